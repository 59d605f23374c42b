import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { arrows, enter, expectState, focused, press, run, shows, stateOf } from './playing';
import { workbench } from './support';

/** Clicks cells such as 23, which is row 2, column 3. */
async function click(page: Frame, ...cells: number[]) {
  for (const cell of cells) {
    await page.getByLabel(`Row ${Math.floor(cell / 10)}, column ${cell % 10}:`).click();
  }
}

async function pickAt(title: string, label: string) {
  await workbench.page.locator('.quick-input-title', { hasText: title }).waitFor();
  await workbench.pick(label);
}

describe('Tic-tac-toe', () => {
  it('is played by mouse: turns, a refusal, the winning line, a tie and the score', async () => {
    const page = await enter('ticTacToe', 'newGame', { playerX: 'Ada', playerO: 'Bo' });
    await shows(page, '.status', 'Ada as X to move');
    await click(page, 11, 11);
    await shows(page, '.notice', 'Row 1, column 1 is already taken by X.');
    await shows(page, '.status', 'Bo as O to move');
    await click(page, 21, 12, 22, 13);
    await shows(page, '.status', 'Ada as X wins!');
    await shows(page, '.notice', '');
    assert.equal(await page.getByLabel(/^Row 1.*in the winning line/).count(), 3);
    await page.locator('svg.line').waitFor();
    await click(page, 33);
    await shows(page, '.notice', 'The game is over: X has won.');

    await page.getByRole('button', { name: 'Rematch' }).click();
    await click(page, 11, 22, 33, 12, 32, 31, 13, 23, 21);
    await shows(page, '.status', 'It’s a tie.');
    await shows(page, '.tally', '3 in a row · 1 tie');
    assert.deepEqual(await page.locator('.side b').allInnerTexts(), ['1', '0']);
    assert.deepEqual(await workbench.notifications(), []);
  });

  it('is played by arrows, Enter and Space, also after a click on a button', async () => {
    const page = await enter('ticTacToe', 'newGame', {});
    await press('Enter', ...arrows('UULL'), 'Space', 's', 'Enter');
    await expectState('ticTacToe', { board: ['O..', 'XX.', '...'] });
    await page.getByRole('button', { name: 'Undo' }).click();
    await press('d', 'd', 'Enter');
    await expectState('ticTacToe', { board: ['O..', '.XX', '...'] });
    await press('u', 'u');
    await expectState('ticTacToe', { board: ['...', '.X.', '...'] });
  });

  it('is played from the palette, which offers presets and a custom board', async () => {
    await workbench.palette('Sidecade: Tic-tac-toe: New Game…');
    await workbench.page.getByText('which board?').waitFor();
    const offered = workbench.page.locator('.quick-input-list .label-name');
    await offered.getByText('Custom…').waitFor();
    const presets = ['3×3', '4×4', 'Five in a row on 15×15', 'Custom…'];
    assert.deepEqual((await offered.allInnerTexts()).sort(), presets.sort());
    await pickAt('which board?', 'Five in a row on 15×15');
    await pickAt('against whom?', 'Computer: easy');
    await pickAt('which side?', 'I play O');
    await expectState('ticTacToe', { rows: 15, winLength: 5, computer: 'X', turn: 'O' });

    await run('ticTacToe.open');
    await focused('ticTacToe');
    await press('n');
    await pickAt('which board?', 'Custom…');
    await workbench.page.getByPlaceholder('6 7 4').waitFor();
    await workbench.answer('3 20 3');
    await workbench.page.locator('.quick-input-message', { hasText: 'not 20' }).waitFor();
    await workbench.answer('3x5, 4');
    await pickAt('against whom?', 'Two people');
    await focused('ticTacToe');
    await workbench.palette('Sidecade: Tic-tac-toe: Place Mark…');
    await workbench.page.getByPlaceholder('2 3').waitFor();
    await workbench.answer('3 5');
    await expectState('ticTacToe', { board: ['.....', '.....', '....X'], winLength: 4 });
  });

  it('starts a preset or a custom board from the panel, where names are not keys', async () => {
    const page = await enter('ticTacToe', 'newGame', {});
    await page.getByText('New game', { exact: true }).click();
    await page.getByRole('combobox', { name: 'Board' }).selectOption('4×4');
    await page.getByLabel('Name for X').click();
    await workbench.page.keyboard.type('quo wards hn');
    await press('ArrowLeft', 'Backspace');
    await expectState('ticTacToe', { board: ['...', '...', '...'], cursor: { row: 2, column: 2 } });
    await press('Enter');
    await shows(page, '.status', 'quo wards n as X to move');
    await press('Enter');
    await expectState('ticTacToe', { board: ['....', '.X..', '....', '....'], winLength: 4 });

    await page.getByText('New game', { exact: true }).click();
    await page.getByRole('combobox', { name: 'Board' }).selectOption('Custom');
    await page.getByRole('spinbutton', { name: 'Columns' }).fill('7');
    await page.getByRole('combobox', { name: 'Players' }).selectOption('Computer: best');
    await page.getByRole('button', { name: 'Start' }).click();
    await expectState('ticTacToe', { rows: 4, columns: 7, computer: 'O', level: 'best' });
  });

  it('plays the computer, with a hint, the overlay and the move that lost', async () => {
    const page = await enter('ticTacToe', 'newGame', { computer: 'O', level: 'best', seed: 1 });
    await click(page, 11);
    await expectState('ticTacToe', { board: ['X..', '.O.', '...'] });
    await click(page, 12);
    await expectState('ticTacToe', { board: ['XXO', '.O.', '...'] });
    await press('h');
    await shows(page, '.advice', 'Try row 3, column 1. Best play draws.');
    await page.getByLabel(/^Row 3, column 1: .*hint/).waitFor();
    await press('o');
    await page.locator('.value.draw').waitFor();
    const loss = 'loss in 1';
    assert.deepEqual(await page.locator('.value').allTextContents(), [
      loss,
      loss,
      'draw',
      loss,
      loss,
    ]);
    await press('o');
    await click(page, 33);
    await shows(page, '.status', 'Computer (best) wins!');
    await shows(
      page,
      '.advice',
      'X lost it with row 3, column 3; row 3, column 1 would have held.',
    );
    await page.getByLabel(/^Row 3, column 3: .*the move that lost/).waitFor();
    await shows(page, '.record', /^Against best: .*lost [1-9]/);
    await press('u');
    await shows(page, '.status', 'Player X to move');
    assert.deepEqual((await stateOf('ticTacToe')).board, ['XXO', '.O.', '...']);
  });
});
