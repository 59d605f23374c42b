import assert from 'node:assert/strict';
import type { GameName } from '../../src/protocol/games';
import { enter, expectState, focused, press, run, shows } from './playing';
import { resetSprite, SpritePanel } from './SpritePanel';
import { eventually, workbench } from './support';

async function followHints(moves: number) {
  for (let move = 0; move < moves; move++) await run('dots.move', await run('dots.hint'));
}

/** Covers a game's tab with a file, and comes back to the page that then loads. */
async function coverAndReturn(game: GameName, title: string) {
  await workbench.command('workbench.action.files.newUntitledFile');
  await eventually(async () => (await workbench.visibleGames(game)).length === 0);
  await workbench.page.getByRole('tab', { name: title }).click();
  return focused(game);
}

async function pickAt(title: string, label: string) {
  await workbench.page.locator('.quick-input-title', { hasText: title }).waitFor();
  await workbench.pick(label);
}

describe('Nothing in progress is lost', () => {
  it('in Dots, by a key, a tile or the picker', async () => {
    const dots = await enter('dots', 'playPuzzle', { number: 9 });
    await followHints(2);
    await press('c');
    await dots.getByRole('button', { name: 'Resume puzzle 9 (2 moves)' }).dblclick();
    await shows(dots, '.tally', /^2 moves · par/);
    await press('r');
    await shows(dots, '.tally', /^0 moves/);
    await workbench.gamepad.press('LS');
    await shows(dots, '.tally', /^2 moves/);

    await press('t');
    await shows(dots, 'h1', 'Today’s puzzle');
    await followHints(1);
    await press('t', 'g');
    await shows(dots, 'h1', 'Puzzle 9');
    await dots.getByText('All puzzles').click();
    await dots.getByLabel(/^Puzzle 9: /).click();
    await dots.getByTitle(/^Today’s puzzle: .*1 move so far/).click();
    await shows(dots, '.tally', /^1 move /);

    await press('p');
    await workbench.answer('9');
    await shows(dots, 'h1', 'Puzzle 9');
    await shows(dots, '.tally', /^2 moves/);
  });

  it('in tic-tac-toe, by Rematch, Swap Sides or N', async () => {
    const page = await enter('ticTacToe', 'newGame', { playerX: 'Ada', playerO: 'Bo' });
    await press('Enter', 'w', 'Enter', 'r');
    await page.getByRole('button', { name: 'Resume 3×3 (2 moves)' }).waitFor();
    await press('g', 's', 'a', 'Enter', 'w', 'Enter', 's', 'd', 'd', 'Enter');
    await shows(page, '.status', 'Ada as X wins!');
    await page.getByRole('button', { name: 'Swap sides' }).dblclick();
    await shows(page, '.status', 'Bo as X to move');
    assert.deepEqual(await page.locator('.side b').allInnerTexts(), ['0', '1']);

    await page.getByText('New game', { exact: true }).click();
    await press('n');
    await pickAt('which board?', '4×4');
    await pickAt('against whom?', 'Computer: easy');
    await pickAt('which side?', 'I play O');
    await shows(page, '.status', 'Ada as O to move');
    const form = () =>
      page.$$eval('form :is(select, [type=text])', (all) => all.map((e) => e['value']));
    assert.deepEqual(await form(), ['1', 'easy', 'X', 'Bo', 'Ada']);
  });

  it('when a half-typed name is covered', async () => {
    let page = await enter('ticTacToe', 'newGame', {});
    await page.getByText('New game', { exact: true }).click();
    await page.getByRole('combobox', { name: 'Board' }).selectOption('4×4');
    await page.getByLabel('Name for O').pressSequentially('Gra');
    page = await coverAndReturn('ticTacToe', 'Tic-tac-toe');
    assert.equal(await page.getByLabel('Name for O').inputValue(), 'Gra');
    await page.locator('input:focus').waitFor();
    await press('End', 'r');
    await page.getByRole('button', { name: 'Start' }).click();
    await expectState('ticTacToe', { rows: 4, players: { X: 'Player X', O: 'Grar' } });
  });

  it('by a double click whose first half moves the page', async () => {
    const page = await enter('dots', 'playPuzzle', { number: 3 });
    const summary = page.getByText('All puzzles', { exact: true });
    await summary.click();
    const tile = await page.getByRole('button', { name: /^Puzzle 2\b/ }).boundingBox();
    const { mouse } = workbench.page;
    await mouse.move(tile.x + 5, tile.y + 5);
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByText(/^Try /).first().waitFor();
    assert.equal((await run('getState')).dots.puzzle.number, 3);
  });

  it('when a paused sprite is covered', async () => {
    await resetSprite('running');
    await enter('sprite', 'showRunning');
    const panel = await SpritePanel.find();
    const start = await eventually(() => panel.shot());
    await eventually(async () => Math.abs((await panel.shot()).x - start.x) > 40);
    await press('Space');
    await panel.button('Play').waitFor();
    const paused = await panel.shot();
    await press('ArrowRight');
    await eventually(async () => !(await panel.shot()).picture.isEnlarged(paused.picture));
    const stepped = await panel.shot();

    await coverAndReturn('sprite', 'Sprite');
    const back = await (await SpritePanel.find()).shows(stepped.picture);
    assert.ok(Math.abs(back.x - stepped.x) <= 1, `It moved from ${stepped.x} to ${back.x}.`);
    await resetSprite();
  });
});
