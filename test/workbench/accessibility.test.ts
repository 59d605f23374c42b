import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type axe from 'axe-core';
import type { Frame } from 'playwright-core';
import { discSheet } from './probes/discSheet';
import { eventually, workbench } from './support';
import { paint, recordThemes } from './themes';

const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const run = (name: string, argument?: unknown) => workbench.command(`sidecade.${name}`, argument);
const press = (key: string) => workbench.page.keyboard.press(key);

async function open(game: string): Promise<Frame> {
  await run(`${game}.open`);
  const page = await workbench.webview(`[data-game="${game}"] main:not([hidden])`);
  await eventually(() => page.evaluate(() => document.hasFocus()));
  return page;
}

async function unfold(page: Frame): Promise<void> {
  await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
}

async function place(...cells: number[][]): Promise<void> {
  for (const [row, column] of cells) await run('ticTacToe.place', { row, column });
}

/** Each page in each of its looks, one after another. */
async function* scenes(): AsyncGenerator<[string, Frame]> {
  await run('dots.newGame');
  const dots = await open('dots');
  yield ['classic Dots', dots];
  await run('dots.playPuzzle', { number: 30 });
  await run('dots.hint');
  await unfold(dots);
  await dots.getByText(/^Try /).first().waitFor();
  yield ['a puzzle and the picker', dots];

  await run('ticTacToe.newGame', {});
  const table = await open('ticTacToe');
  await place([1, 1], [2, 1], [1, 2], [2, 2]);
  await assert.rejects(place([1, 1]));
  await run('ticTacToe.toggleOverlay');
  await table.locator('.value').first().waitFor();
  await unfold(table);
  await table.getByLabel(/^Board/).selectOption('Custom');
  yield ['the overlay and the form', table];
  await run('ticTacToe.toggleOverlay');
  await place([1, 3]);
  await table.locator('.lost').waitFor();
  await assert.rejects(place([3, 3]));
  await table.locator('.notice.error').waitFor();
  yield ['a won game and a refusal', table];

  await run('sprite.closeSheet');
  await run('sprite.showStill');
  const sprite = await open('sprite');
  await unfold(sprite);
  yield ['the mascot', sprite];
  await run('sprite.openSheet', { path: workbench.writeFile('axe.png', discSheet(4, 2)) });
  await workbench.openFile('axe.txt', '(30, 10, 64, 40)');
  await run('sprite.previewSelection');
  const desk = await open('sprite');
  await desk.locator('.flags li').first().waitFor();
  await unfold(desk);
  yield ['a sheet with a flag', desk];
  await run('sprite.clearPicks');
  await run('sprite.closeSheet');

  await run('sprite.openInSideBar');
  yield ['the side bar', await workbench.webview('[data-place="sideBar"] main:not([hidden])')];
  await run('quit');
}

/** By all of axe's rules, or by just those that a theme's colours can break. */
async function violationsOf(page: Frame, onlyColours: boolean): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource);
  await eventually(() => page.evaluate(() => document.getAnimations().length === 0));
  const runOnly = onlyColours ? ['color-contrast', 'link-in-text-block'] : undefined;
  const options = { iframes: false, resultTypes: ['violations'], runOnly };
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then((all) => all.violations)`,
  );
  return violations.map(
    ({ id, nodes }) => `${nodes.length} × ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`,
  );
}

/** Tabs from the first control to the last, and names those that are missed or show no focus. */
async function tabFaultsOf(page: Frame): Promise<string[]> {
  const watch = await page.evaluateHandle(() => {
    const all = document.querySelectorAll<HTMLElement>(
      'button, input, select, summary, [tabindex]',
    );
    const controls = [...all].filter((control) => control.checkVisibility());
    const marked = new Set<Element>();
    const note = () => {
      const focused = document.activeElement;
      const ring = getComputedStyle(focused.closest('.field') ?? focused);
      const isClear = /^rgba.*, 0\)$/.test(ring.outlineColor);
      if (ring.outlineStyle !== 'none' && parseFloat(ring.outlineWidth) > 0 && !isClear) {
        marked.add(focused);
      }
    };
    document.addEventListener('keyup', note);
    controls[1].focus();
    return { controls, marked };
  });
  await press('Shift+Tab');
  const count = await watch.evaluate(({ controls }) => controls.length);
  for (let step = 1; step < count; step++) await press('Tab');
  return watch.evaluate(({ controls, marked }) =>
    controls.filter((each) => !marked.has(each)).map(({ outerHTML }) => outerHTML.slice(0, 120)),
  );
}

/** Waits until a live region says this. */
async function hear(page: Frame, words: RegExp): Promise<void> {
  await eventually(async () => {
    assert.match((await page.getByRole('status').allTextContents()).join(' '), words);
  });
}

describe('Accessibility', () => {
  it('gives axe-core nothing to find in any kind of theme, and lets Tab reach every control', async () => {
    const themes = await recordThemes(await open('dots'));
    const faults = [];
    for await (const [name, page] of scenes()) {
      for (const theme of themes) {
        await paint(page, theme);
        const violations = await violationsOf(page, theme !== themes[0]);
        faults.push(...violations.map((each) => `${name}, ${theme.kind}: ${each}`));
      }
      await paint(page, themes[0]);
      faults.push(...(await tabFaultsOf(page)).map((each) => `${name}, Tab: ${each}`));
    }
    assert.deepEqual(faults, []);
  });

  it('labels the Dots grid, and announces moves, dots, the win and a wall', async () => {
    await run('dots.newGame', { x: 0, y: 1 });
    const dots = await open('dots');
    const grid = dots.getByRole('grid', { name: 'The field around the player' });
    await grid.getByRole('gridcell', { name: 'x 2, y 2: dot' }).waitFor();
    await press('ArrowRight');
    await hear(dots, /You are at x 1, y 1\. Dot collected\. 2 dots to go\./);
    const current = dots.locator(`#${await grid.getAttribute('aria-activedescendant')}`);
    assert.equal(await current.getAttribute('aria-label'), 'x 1, y 1: you');
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown']) await press(key);
    await hear(dots, /You win! All three dots in 5 moves\./);

    const { puzzle } = await run('dots.playPuzzle', { number: 1 });
    await dots.getByRole('grid', { name: 'Puzzle 1' }).waitFor();
    await hear(dots, /Puzzle 1\. You are at .* Dots at /);
    for (let step = 0; step < puzzle.terrain.length; step++) await press('ArrowUp');
    await hear(dots, /Blocked going up\./);
  });

  it('labels the tic-tac-toe grid, and announces moves, refusals and the result', async () => {
    await run('ticTacToe.newGame', { playerX: 'Ada' });
    const table = await open('ticTacToe');
    const grid = table.getByRole('grid', { name: '3 by 3 board, 3 in a row wins' });
    assert.equal(await grid.getByRole('row').count(), 3);
    assert.equal(await grid.getByRole('gridcell', { name: /: empty/ }).count(), 9);
    await press('Enter');
    await hear(table, /X on row 2, column 2\. Player O to move/);
    await grid.getByRole('gridcell', { name: 'Row 2, column 2: X' }).waitFor();
    await press('Enter');
    await hear(table, /Row 2, column 2 is already taken by X\./);
    await place([1, 1], [2, 1], [1, 2], [2, 3]);
    await hear(table, /Ada as X wins!/);
    assert.equal(await grid.getByRole('gridcell', { name: /in the winning line/ }).count(), 3);
  });

  it('describes the sprite and announces its mode', async () => {
    await run('sprite.closeSheet');
    await run('sprite.showStill');
    const sprite = await open('sprite');
    await press('r');
    await hear(sprite, /Mode: floating\./);
    await sprite.getByRole('img', { name: /red panda.*floating/ }).waitFor();
  });

  describe('with reduced motion', () => {
    const reduceMotion = async (page: Frame, isOn: boolean) => {
      await workbench.setSettings({ 'workbench.reduceMotion': isOn ? 'on' : 'off' });
      await page
        .locator(`body${isOn ? '' : ':not('}.vscode-reduce-motion${isOn ? '' : ')'}`)
        .waitFor();
    };

    for (const [game, start, key] of [
      ['dots', { x: 0, y: 1 }, 'ArrowRight'],
      ['ticTacToe', {}, 'Enter'],
    ] as const) {
      it(`plays ${game} without decoration`, async () => {
        const page = await open(game);
        const animationsOfAMove = async (isReduced: boolean) => {
          await reduceMotion(page, isReduced);
          await run(`${game}.newGame`, start);
          await page.locator('[data-command$=".undo"][aria-disabled]').waitFor();
          await eventually(() => page.evaluate(() => document.getAnimations().length === 0));
          // Counted as soon as the page has drawn the move, however short they are.
          const next = await page.evaluateHandle(() => ({
            count: new Promise<number>((resolve) => {
              const undo = document.querySelector('[data-command$=".undo"]');
              const count = () => resolve(document.getAnimations().length);
              new MutationObserver(count).observe(undo, { attributeFilter: ['aria-disabled'] });
            }),
          }));
          await press(key);
          return next.evaluate(({ count }) => count);
        };
        assert.equal(await animationsOfAMove(true), 0);
        assert.ok((await animationsOfAMove(false)) > 0);
      });
    }

    it('starts the sprite paused, and plays when asked', async () => {
      if ((await run('sprite.showRunning')).paused) await run('sprite.togglePause');
      await run('quit');
      await workbench.setSettings({ 'workbench.reduceMotion': 'on' });
      const sprite = await open('sprite');
      const picture = () => sprite.$eval('.stage canvas', (c: HTMLCanvasElement) => c.toDataURL());
      await sprite.getByRole('img', { name: /, paused$/ }).waitFor();
      await sprite.getByRole('button', { name: 'Play', exact: true }).press('Enter');
      await sprite.getByRole('img', { name: /running$/ }).waitFor();
      const first = await picture();
      await eventually(async () => (await picture()) !== first);
      await reduceMotion(sprite, false);
    });
  });
});
