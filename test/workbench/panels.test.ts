import assert from 'node:assert/strict';
import { figureSheet } from './drawnSheets';
import { BLUE, RED } from './Picture';
import { enter, expectState, focused, press, run, settle, shows } from './playing';
import { playFromExplorer, resetSprite } from './SpritePanel';
import { eventually, workbench } from './support';

/** The titles that the palette lists for "Sidecade: " and more, in alphabetical order. */
async function palette(entry: string) {
  await press('F1');
  await workbench.page.locator('.quick-input-box input:focus').fill(`>Sidecade: ${entry}`);
  const rows = workbench.page.locator('.quick-input-list .label-name');
  const titles = await eventually(async () => {
    const all = await rows.allInnerTexts();
    assert.ok(all[0]?.includes(entry));
    return all.filter((title) => title.startsWith(`Sidecade: ${entry}`));
  });
  await press('Escape');
  return titles.map((title) => title.replace(`Sidecade: ${entry}`, '').trim()).sort();
}

describe('The panels', () => {
  it("go on taking the game's keys after a dropdown", async () => {
    await resetSprite();
    const page = await enter('sprite', 'showAnimated');
    await page.getByText('Speed and look').click();
    const backdrop = page.getByLabel('Backdrop');
    await backdrop.focus();
    await press('ArrowDown', 'w', 'b');
    await expectState('sprite', { mode: 'still' });
    assert.equal(await backdrop.inputValue(), 'checkers');

    // Playwright cannot click in an open dropdown, so this is a click and then the choice.
    await backdrop.dispatchEvent('pointerdown');
    await backdrop.selectOption('sky');
    await press('t', 'Space');
    await expectState('sprite', { mode: 'running', paused: true });
    await resetSprite();
  });

  it('have the keyboard after Play in Sidecade', async () => {
    await resetSprite();
    workbench.writeFile('keys.png', figureSheet([[RED, BLUE]]).png());
    await playFromExplorer('keys.png');
    await workbench.webview('body.has-sheet');
    await focused('sprite');
    await press('r');
    await expectState('sprite', { mode: 'floating' });
    await resetSprite();
  });

  it('show every remapped key and button', async () => {
    const page = await enter('sprite', 'showStill');
    const slow = { command: 'sidecade.sprite.setLook', args: { speed: 0.5 } };
    await workbench.setSettings({
      'sidecade.controls': {
        sprite: {
          keys: { 1: 'sidecade.sprite.showStill', 2: slow, q: null },
          buttons: { LB: 'sidecade.sprite.nextMode' },
        },
      },
    });
    await shows(page, '[data-command="sprite.showStill"] .caps', 'W1');
    await shows(page, '.legend', /step\n2 set speed, .* \(speed 0\.5\)\nLB next mode$/);
  });

  it('name a gamepad that has no standard mapping, and do not act on it', async () => {
    const dots = await enter('dots', 'newGame');
    await dots.evaluate(() => {
      const buttons = Array(17).fill({ pressed: true });
      const pad = { id: 'Retro <b>Stick</b>', mapping: '', buttons, axes: [1, 0] };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      window.dispatchEvent(new Event('gamepadconnected'));
    });
    await shows(dots, '.pad-notice', /“Retro <b>Stick<\/b>” has no standard button mapping/);
    await settle();
    await expectState('dots', { moves: 0, text: 'Player[0](0,0) Dot(1,1) Dot(2,2) Dot(3,3)' });
  });

  it('move the cursor to a hint, take a double click once, and keep records by board', async () => {
    const large = { rows: 15, columns: 15, computer: 'O', level: 'best' };
    const page = await enter('ticTacToe', 'newGame', { ...large, winLength: 5 });
    await press('w', 'w', 'h');
    await shows(page, '.advice', 'Thinking of a hint…');
    const hinted = await page.locator('.hinted').boundingBox();
    assert.deepEqual(await page.locator('.cursor').boundingBox(), hinted);

    await run('ticTacToe.newGame', { ...large, winLength: 3 });
    await page.getByLabel('Row 8, column 8:').dblclick();
    await shows(page, '.status', 'Player X to move');
    await page.locator('.taken').nth(1).waitFor();
    await shows(page, '.notice', '');
    for (let move = 0; move < 2; move++) {
      await run('ticTacToe.hint');
      await run('ticTacToe.placeAtCursor');
    }
    await shows(page, '.record', /won 1, tied 0, lost 0 on this board\.[^]*first result counts/);
    await run('ticTacToe.newGame', { ...large, winLength: 5 });
    await shows(page, '.record', /^Against best: no games yet on this board/);
  });

  it("fit long puzzle numbers, come back to the board, and show today's stars", async () => {
    const dots = await enter('dots', 'playPuzzle', { number: 88_888_888 });
    await dots.getByText('All puzzles').click();
    await dots.getByLabel('Puzzle 88888888: ').waitFor();
    const clipped = await dots.$$eval('.tiles button', (tiles) =>
      tiles.filter((tile) => tile.firstElementChild.scrollWidth > tile.clientWidth),
    );
    assert.equal(clipped.length, 0);
    await eventually(() => dots.evaluate(() => scrollY > 0));
    await dots.getByTitle(/^Today’s puzzle: /).click();
    await eventually(() => dots.evaluate(() => scrollY === 0));

    await shows(dots, 'h1', 'Today’s puzzle');
    let state = await run('dots.restart');
    while (!state.won) state = await run('dots.move', await run('dots.hint'));
    await shows(dots, '[data-command="dots.dailyPuzzle"] .stars', '★★★');

    await press('p');
    await workbench.answer('0');
    await workbench.page.getByText('Puzzles run from 1 to 99,999,999.').waitFor();
    await workbench.answer('1');
    await shows(dots, 'h1', 'Puzzle 1');
  });

  it("put a game's lesser commands in the palette only while it is open", async () => {
    const moves = ['Move By…', 'Move Down', 'Move Left', 'Move Right', 'Move Up'];
    await run('quit');
    await settle();
    assert.deepEqual(await palette('Dots:'), moves);
    await enter('dots', 'newGame');
    assert.deepEqual(await palette('Dots: Undo'), ['']);
  });
});
