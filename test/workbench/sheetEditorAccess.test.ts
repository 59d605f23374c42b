import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type axe from 'axe-core';
import { figure, figureBox, figureSheet, sparkSheet } from './drawnSheets';
import { BLUE, GREEN, Picture, PURPLE, RED, YELLOW } from './Picture';
import { press, SheetEditor } from './SheetEditor';
import { eventually, workbench } from './support';

const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const SHEET = figureSheet([[RED, BLUE, YELLOW, PURPLE]], GREEN);
const FRAMES = [0, 1, 2, 3].map((column) => ({ ...figureBox(column), page: 0 }));

async function violationsOf({ page }: SheetEditor): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ iframes: false, resultTypes: ['violations'] }).then((all) => all.violations)",
  );
  return violations.map(
    ({ id, nodes: [node] }) => `${id} at ${node.target}: ${node.failureSummary}`,
  );
}

/** The controls that are cut off or covered, and anything that scrolls but a list. */
function hiddenIn({ page }: SheetEditor, part: string): Promise<string[]> {
  return page.locator(part).evaluate((root) => {
    const controls = [...root.querySelectorAll('button, input, [role="listbox"], .screen')];
    const isCovered = (control: Element) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const seen = [
        [left + 3, top + 3],
        [right - 3, bottom - 3],
      ].map(([x, y]) => document.elementFromPoint(x, y));
      return control.checkVisibility() && !seen.every((each) => control.contains(each));
    };
    const scrolling = [root, ...root.querySelectorAll('.editor, .side')].filter(
      (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth,
    );
    return [...controls.filter(isCovered), ...scrolling].map(({ outerHTML }) =>
      outerHTML.slice(0, 90),
    );
  });
}

async function fitsAnyWidth(editor: SheetEditor, part = 'html'): Promise<void> {
  const frame = await editor.page.frameElement();
  for (const width of [300, 640, workbench.page.viewportSize().width]) {
    await frame.evaluate((each: HTMLElement, width) => (each.style.maxWidth = `${width}px`), width);
    await eventually(async () => assert.deepEqual(await hiddenIn(editor, part), []));
  }
}

describe('The sheet editor, for everyone', () => {
  it('works by keyboard alone, stands still under reduced motion, and is clean under axe-core', async () => {
    await workbench.setSettings({ 'workbench.reduceMotion': 'on' });
    const editor = await SheetEditor.open('keys.png', SHEET);
    const hear = (words: string) =>
      editor.page.locator('#announcer', { hasText: words }).waitFor({ state: 'attached' });
    await editor.page.getByRole('img', { name: /, paused$/ }).waitFor();
    await editor.shows(figure(RED));
    await editor.page.locator('.sheet:focus').waitFor();

    const timers = await editor.page.evaluateHandle(() => {
      const [delays, original] = [[], window.setTimeout];
      const watched = (wake: () => void, delay: number) =>
        delays.push(delay) && original(wake, delay);
      Object.assign(window, { setTimeout: watched });
      return delays;
    });
    await press('.');
    await editor.shows(figure(BLUE));
    assert.deepEqual(await timers.jsonValue(), []);

    await press('Escape', 'Home', 'Enter', 'Shift+ArrowRight');
    await hear('Selected 2 frames');
    await editor.sheet
      .getByRole('option', { name: 'Frame 1 (32, 6, 16, 24)', selected: true })
      .waitFor();
    await press('j');
    await hear('The sheet has 3 frames');
    await press('Home', 'Enter', 'h');
    await editor.button('Merge 2 frames').waitFor();
    await press('Delete');
    await hear('The sheet has 2 frames');
    await press('Home', 'd', 'ArrowLeft', 'Enter', 'Shift+ArrowLeft', 'Shift+ArrowDown', 'Enter');
    await editor.becomes({
      frames: [{ x: 62, y: 6, width: 9, height: 9, page: 0 }, ...FRAMES.slice(2)],
    });
    await editor.button('Remove frame 0').waitFor();
    await press('n', 'a', 'Enter');
    await editor.page.getByPlaceholder('Rename “a”').waitFor();
    await press('3', 'Home', '1', 'Delete');
    await editor.flags.getByText('"a" has no frames left').waitFor();

    await press('s', 'g');
    assert.deepEqual(await violationsOf(editor), []);
    await press('Escape', 'e', 'PageUp', '?');
    await editor.page.getByRole('dialog', { name: 'Keys' }).getByText('Onion skin').waitFor();
    assert.deepEqual(await violationsOf(editor), []);
    await press('Escape', 'Escape', 'Shift+R');
    await editor.becomes({ removed: [], flags: [] });
  });

  it('shows the other cuts cleanly under axe-core, and in any width', async () => {
    const editor = await SheetEditor.open('offered.png', sparkSheet());
    const cuts = editor.page.getByRole('region', { name: 'Cuts' });
    if (!(await cuts.isVisible())) await editor.button('Other cuts').click();
    await cuts.getByRole('button', { name: '8 frames of 32×32', pressed: true }).waitFor();
    assert.deepEqual(await violationsOf(editor), []);
    await fitsAnyWidth(editor, '.cuts');
  });

  it('shows 10,000 frames in any width, and looking around is no edit and outlasts a covered tab', async () => {
    const image = Picture.of(800, 800, (x, y) => (x % 8 && y % 8 ? RED : 0));
    let editor = await SheetEditor.open('many.png', image);
    await editor.run('setGrid', { width: 8, height: 8 });
    await editor.run('save');
    await editor.page.locator('.save:not(.unsaved)').waitFor();
    await editor.page.getByRole('listbox', { name: 'Animations' }).press('End');
    await press('3', 'End');
    await editor.page.getByRole('option', { name: /^Step 10000: frame 9999/ }).waitFor();
    assert.ok((await editor.page.getByRole('option').count()) < 100);

    await fitsAnyWidth(editor);

    const { page } = workbench;
    const pointer = await editor.locate({ x: 80, y: 160, width: 8, height: 8 });
    const pointsAt = async (frame: number) => {
      await page.mouse.move(pointer.x + 1, pointer.y);
      await page.mouse.move(pointer.x, pointer.y);
      await editor.page.getByText(`Frame ${frame} (`).waitFor();
    };
    await pointsAt(2010);
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -120);
    await editor.page.getByText('400%').waitFor();
    await pointsAt(2010);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(pointer.x + 64, pointer.y);
    await page.mouse.up({ button: 'middle' });
    await pointsAt(2008);
    await page.keyboard.down('Control');
    for (let bit = 0; bit < 5; bit++) await page.mouse.wheel(0, -2);
    await page.keyboard.up('Control');
    await editor.page.getByText('442%').waitFor();
    await editor.button('Onion skin').click();

    await workbench.openFile('cover.txt', '');
    await workbench.command('sidecade.sheet.open', { path: editor.path });
    editor = await SheetEditor.find(editor.path, image);
    await editor.button('Remove frame 9999').waitFor();
    await editor.page.getByRole('button', { name: 'Onion skin', pressed: true }).waitFor();
    await pointsAt(2008);
    await editor.becomes({ unsaved: false });
  });
});
