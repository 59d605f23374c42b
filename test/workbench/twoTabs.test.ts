import assert from 'node:assert/strict';
import { enter, expectState, focused, press, run, shows } from './playing';
import { eventually, workbench } from './support';

async function winAsX() {
  for (const cell of [11, 21, 12, 22, 13]) {
    await run('ticTacToe.place', { row: Math.floor(cell / 10), column: cell % 10 });
  }
}

describe('Two tabs on one folder', () => {
  it('play one game, which a key in the stale tab does not overwrite', async () => {
    if (await workbench.inHost(({ env, UIKind }) => env.uiKind === UIKind.Desktop)) {
      return console.log('    Not tried: desktop VS Code opens a folder in only one window.');
    }
    await enter('ticTacToe', 'newGame', { playerX: 'Ada' });
    await workbench.withOtherTab(async (other) => {
      await other.palette('Sidecade: Open Tic-tac-toe');
      const stale = await focused('ticTacToe', other);
      await shows(stale, '.status', 'Ada as X to move');
      await winAsX();
      await run('ticTacToe.rematch');
      await winAsX();

      await eventually(async () => {
        await other.page.keyboard.press('ArrowLeft');
        assert.deepEqual(await stale.locator('.side b').allInnerTexts(), ['2', '0']);
      });
      await other.page.keyboard.press('r');
      await shows(stale, '.status', 'Ada as X to move');
      await expectState('ticTacToe', { status: 'playing', score: { X: 2, O: 0, ties: 0 } });
    });
    await focused('ticTacToe');
    await press('Enter');
    await expectState('ticTacToe', { board: ['...', '.X.', '...'] });
  });
});
