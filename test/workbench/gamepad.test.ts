import assert from 'node:assert/strict';
import {
  enter,
  expectKeyboardInFile,
  expectState,
  expectTabs,
  focused,
  press,
  run,
  settle,
  shows,
  stateOf,
} from './playing';
import { eventually, workbench } from './support';

describe('The gamepad', () => {
  it('plays Dots by d-pad and stick, with undo, restart, puzzles and a hint', async () => {
    const { gamepad } = workbench;
    const dots = await enter('dots', 'newGame');
    await gamepad.press('Left', 'Up', 'Right', 'Down', 'Right', 'Down');
    await gamepad.flick(0.2, -0.2);
    await gamepad.flick(0.9, 0.4);
    await gamepad.flick(0, 1);
    await shows(dots, '.text', 'Player[2](2,2) Dot(-,-) Dot(-,-) Dot(3,3)');
    await gamepad.press('B');
    await shows(dots, '.tally', '7 moves');
    await gamepad.press('Y');
    await shows(dots, '.tally', '0 moves');
    await run('dots.playPuzzle', { number: 2 });
    await gamepad.press('RB', 'X');
    await shows(dots, 'h1', 'Puzzle 3');
    await shows(dots, '.status', 'Try right.');
    await gamepad.press('Right', 'Up', 'Left', 'Down');
    await shows(dots, '.status', /That’s par!/);
  });

  it('repeats a held direction or stick, but not a held button', async () => {
    const { gamepad } = workbench;
    await enter('dots', 'newGame');
    await gamepad.hold('Left');
    await eventually(async () => (await stateOf('dots')).player.x <= -3);
    await gamepad.release('Left');
    await settle();
    const { x } = (await stateOf('dots')).player;
    // Undo is held all the while that the stick takes to repeat.
    await gamepad.hold('B');
    await gamepad.axes(0, -1);
    await eventually(async () => (await stateOf('dots')).player.y <= -4);
    await gamepad.axes(0, 0);
    assert.equal((await stateOf('dots')).player.x, x + 1);
  });

  it('plays tic-tac-toe, and chooses its board and opponent', async () => {
    const { gamepad } = workbench;
    await enter('ticTacToe', 'newGame', {});
    await gamepad.press('A', 'Up', 'A', 'Left', 'A', 'B');
    await expectState('ticTacToe', { board: ['.O.', '.X.', '...'] });
    await gamepad.press('Y');
    await expectState('ticTacToe', { board: ['...', '...', '...'] });
    await gamepad.press('LB', 'RB', 'RT');
    await expectState('ticTacToe', { rows: 4, computer: 'X', level: 'easy', turn: 'O' });
  });

  it('chooses the modes of the sprite, and Start quits', async () => {
    await workbench.openFile('work.txt', '');
    await enter('sprite', 'showRunning');
    const modes = { A: 'still', B: 'animated', X: 'floating', Y: 'running' };
    for (const button of ['A', 'B', 'X', 'Y'] as const) {
      await workbench.gamepad.press(button);
      await expectState('sprite', { mode: modes[button] });
    }
    await workbench.gamepad.press('Start');
    await expectTabs([['work.txt']]);
    await expectKeyboardInFile('work.txt');
  });

  it('acts only on the panel that has the keyboard', async () => {
    await enter('dots', 'newGame');
    await run('ticTacToe.newGame', {});
    await expectTabs([['Dots'], ['Tic-tac-toe']]);
    await shows(await workbench.game('ticTacToe'), '.status', 'Player X to move');
    await workbench.gamepad.press('Left');
    await press('F1');
    await workbench.page.locator('.quick-input-box input:focus').waitFor();
    await workbench.gamepad.press('Left');
    await press('Escape');
    await run('ticTacToe.open');
    await focused('ticTacToe');
    await workbench.gamepad.press('Up');
    await expectState('ticTacToe', { cursor: { row: 1, column: 2 } });
    await expectState('dots', { moves: 1 });
  });

  it('goes one game on for each press of Back, however long', async () => {
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    for (const game of ['ticTacToe', 'sprite', 'dots'] as const) {
      await workbench.gamepad.hold('Back');
      await focused(game);
      await workbench.gamepad.release('Back');
    }
    await workbench.gamepad.press('Left');
    await expectState('dots', { moves: 1 });
    await expectTabs([['work.txt'], ['Dots', 'Tic-tac-toe', 'Sprite']]);
  });
});
