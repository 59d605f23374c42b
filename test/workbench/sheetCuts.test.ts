import assert from 'node:assert/strict';
import { Random } from '../../src/domain/Random';
import { slice } from '../../src/sheet/slicing/slice';
import { figureBox, figureSheet, sparkSheet } from './drawnSheets';
import { BLUE, CLEAR, GREEN, Picture, PURPLE, RED, YELLOW } from './Picture';
import { press, SheetEditor } from './SheetEditor';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];

const choicesIn = ({ page }: SheetEditor) =>
  page.getByRole('region', { name: 'Cuts' }).getByRole('button', { name: /^\d+ (frame|sprite)/ });

const isDoubtful = (image: Picture): boolean => {
  const { isUnsure, cuts } = slice({ ...image, data: Uint8ClampedArray.from(image.data) });
  return isUnsure === true && cuts.length > 1;
};

/** The first of many sheets of scattered blocks of which the slicer is unsure. */
function doubtfulSheet(): Picture {
  for (let seed = 1; seed < 200; seed++) {
    const sheet = Picture.of(128, 64, () => CLEAR);
    const random = new Random(seed);
    for (let at = 0; at < 16; at++) {
      const block = Picture.of(
        3 + random.integer(12),
        3 + random.integer(12),
        () => COLOURS[at % 4],
      );
      sheet.draw(block, random.integer(112), random.integer(48));
    }
    if (isDoubtful(sheet)) return sheet;
  }
  throw new Error('The slicer is sure of every sheet.');
}

describe("The sheet editor's cuts", () => {
  it('are taken by a click or by keys, undone, and kept over a reload', async () => {
    const image = sparkSheet();
    let editor = await SheetEditor.open('sparks.png', image);
    const { cuts } = await editor.run('read');
    const isInUse = async (index: number) => {
      await editor.becomes({ frames: cuts[index].frames.map((box) => ({ ...box, page: 0 })) });
      await eventually(async () => {
        const marks = await choicesIn(editor).evaluateAll((all) =>
          all.map((each) => each.ariaPressed),
        );
        assert.deepEqual(
          marks,
          cuts.map((_, at) => String(at === index)),
        );
      });
    };
    const open = async () => {
      if (!(await choicesIn(editor).first().isVisible())) await editor.button('Other cuts').click();
    };
    await open();
    await isInUse(0);
    assert.equal(await choicesIn(editor).first().innerText(), '8 frames of 32×32');

    await choicesIn(editor).nth(1).dblclick();
    await isInUse(1);
    await press('ControlOrMeta+z');
    await isInUse(0);
    await editor.becomes({ unsaved: false });

    await choicesIn(editor).first().click();
    await press('ArrowRight', 'Enter');
    await isInUse(1);
    // From the sheet, B first goes to the open bar.
    await press('1', 'b', 'ArrowLeft', 'Enter');
    await isInUse(0);
    await editor.run('mergeFrames', { frames: [0, 1] });
    await editor.page.getByText(`now ${cuts[0].frames.length - 1}`).waitFor();
    await editor.run('undo');

    await press('b');
    await choicesIn(editor).first().waitFor({ state: 'hidden' });
    await press('b', 'ArrowRight', 'Enter');
    await isInUse(1);
    await press('ArrowLeft', 'Enter');
    await isInUse(0);
    // VS Code hands the page the keyboard 50 ms after the palette, which can close the next list.
    await eventually(async () => {
      await workbench.palette('Sidecade: Sheet: Use Another Cut…');
      await workbench.blurIsKnown();
      await workbench.page.getByText('Use which cut?').waitFor({ timeout: 4000 });
    });
    await workbench.pick(await choicesIn(editor).nth(1).innerText());
    await isInUse(1);

    await workbench.reload();
    editor = await SheetEditor.find(editor.path, image);
    await open();
    await isInUse(1);
    await editor.becomes({ unsaved: true });
  });

  it('show by themselves only while the slicer is unsure and nothing is decided', async () => {
    for (const [at, image] of [sparkSheet(RED), figureSheet([COLOURS])].entries()) {
      const isAsked = isDoubtful(image);
      const editor = await SheetEditor.open(`doubt${at}.png`, image);
      await editor.run('play');
      await workbench.command('sidecade.sprite.showStill');
      const sprite = await workbench.game('sprite');
      await sprite.getByRole('heading', { name: `doubt${at}.png` }).waitFor();
      const doubts = [editor.page.getByText('Not sure of'), sprite.getByText('Unsure of the cut')];
      for (const each of [...doubts, choicesIn(editor).first()]) {
        assert.equal(await each.isVisible(), isAsked);
      }
      await editor.run('defineAnimation', { name: 'idle', frames: [0] });
      for (const each of doubts) await each.waitFor({ state: 'hidden' });
      await editor.run('undo');
      await editor.becomes({ unsaved: false });
      await workbench.command('sidecade.sprite.closeSheet');
      await workbench.command('sidecade.quit');
    }
  });

  it('are not asked about again once the first is taken', async () => {
    const image = doubtfulSheet();
    const editor = await SheetEditor.open('confirmed.png', image);
    await editor.page.getByText('Not sure of').waitFor();
    await choicesIn(editor).first().click();
    await editor.page.getByText('Ways to cut').waitFor();
    await editor.becomes({ unsaved: false });
    await workbench.command('workbench.action.closeActiveEditor');
    // A copy has a document of its own, so only what is stored can tell it.
    const copy = await SheetEditor.open('confirmed copy.png', image);
    assert.equal(await choicesIn(copy).first().isVisible(), false);
  });

  it('leave room for the preview and the list in a small column', async () => {
    const size = workbench.page.viewportSize();
    const editor = await SheetEditor.open('small.png', sparkSheet(BLUE));
    try {
      await workbench.page.setViewportSize({ width: 400, height: 560 });
      if (!(await choicesIn(editor).first().isVisible())) await editor.button('Other cuts').click();
      await eventually(async () => {
        assert.ok((await editor.page.locator('.cuts').boundingBox()).width < 560);
        assert.ok((await editor.page.locator('.side').boundingBox()).height >= 84);
      });
      await editor.button('Close the cuts').click();
      await editor.steps.first().waitFor();
    } finally {
      await workbench.page.setViewportSize(size);
    }
  });

  it('of a dragged region come in turn, by key, button and palette', async () => {
    const editor = await SheetEditor.open('regions.png', figureSheet([COLOURS, COLOURS], GREEN));
    const { frames } = await editor.run('read');
    const rest = frames.slice(4);
    const { frames: merged } = await editor.run('mergeFrames', { frames: [0, 1, 2, 3] });
    await editor.page.getByText('The sheet has 5 frames.').waitFor();
    await editor.drag({ x: 135, y: 35 }, { x: 1, y: 1 });
    await press('t');
    await editor.notice.getByText(/^Cut \d of \d: /).waitFor();
    const seen = [(await editor.run('read')).frames];
    assert.notDeepEqual(seen[0], merged);
    for (const again of [
      () => editor.button('Cut region').dblclick(),
      () => workbench.palette('Sidecade: Sheet: Cut Region'),
    ]) {
      await again();
      seen.push(
        await eventually(async () => {
          const now: unknown[] = (await editor.run('read')).frames;
          assert.notDeepEqual(now, seen.at(-1));
          return now;
        }),
      );
      await editor.becomes({});
    }
    for (const each of seen) assert.deepEqual(each.slice(-4), rest);
    assert.ok(seen.some((each) => each.length === 8));
    for (const before of [seen[1], seen[0], merged]) {
      await editor.button('Undo').click();
      await editor.becomes({ frames: before });
    }

    await editor.click(figureBox(0, 1));
    await press('g');
    await editor.type(editor.field('width', 'Grid'), 8);
    await editor.button('Only in the selection').click();
    const half = { ...rest[0], width: 8 };
    await editor.becomes({
      frames: [merged[0], half, { ...half, x: half.x + 8 }, ...rest.slice(1)],
    });
    await editor.notice.getByText(/^Cut into 2 [^.]+\.$/).waitFor();
  });
});
