import assert from 'node:assert/strict';
import { enter, expectState, focused, press, run, shows } from './playing';
import { discSheet } from './probes/discSheet';
import { eventually, workbench } from './support';

async function winAsX() {
  for (const cell of [11, 21, 12, 22, 13]) {
    await run('ticTacToe.place', { row: Math.floor(cell / 10), column: cell % 10 });
  }
}

describe('Two tabs on one folder', () => {
  it('play one game and correct one sheet, which the stale tab does not overwrite', async () => {
    if (await workbench.inHost(({ env, UIKind }) => env.uiKind === UIKind.Desktop)) {
      return console.log('    Not tried: desktop VS Code opens a folder in only one window.');
    }
    await run('sprite.showStill');
    await run('sprite.openSheet', { path: workbench.writeFile('tabs.png', discSheet(5, 1)) });
    await enter('ticTacToe', 'newGame', { playerX: 'Ada' });
    await workbench.withOtherTab(async (other) => {
      await other.palette('Sidecade: Open Tic-tac-toe');
      const stale = await focused('ticTacToe', other);
      await shows(stale, '.status', 'Ada as X to move');
      await winAsX();
      await run('ticTacToe.rematch');
      await winAsX();
      // No person changes tabs within the half second for which a tab trusts what it has read.
      await other.page.waitForTimeout(500);

      await eventually(async () => {
        await other.page.keyboard.press('ArrowLeft');
        assert.deepEqual(await stale.locator('.side b').allInnerTexts(), ['2', '0']);
      });
      await other.page.keyboard.press('r');
      await shows(stale, '.status', 'Ada as X to move');
      await expectState('ticTacToe', { status: 'playing', score: { X: 2, O: 0, ties: 0 } });

      await other.palette('Sidecade: Open Sprite');
      const stage = await other.game('sprite');
      await stage.getByRole('heading', { name: 'tabs.png' }).waitFor();
      await run('sheet.defineAnimation', { path: 'tabs.png', name: 'first', frames: [1] });
      await other.palette('Sidecade: Sheet: Name Animation…');
      await other.page.getByText('A name for the frames').waitFor();
      await other.answer('second');
      await stage.locator('option', { hasText: 'first' }).waitFor({ state: 'attached' });
      await stage.locator('option', { hasText: 'second' }).waitFor({ state: 'attached' });
    });
    await eventually(async () => {
      const { animations } = await run('sheet.read', { path: 'tabs.png' });
      assert.deepEqual(animations.map(({ name }) => name).slice(1), ['first', 'second']);
    });
    await run('sprite.closeSheet');
    await run('ticTacToe.open');
    await focused('ticTacToe');
    await press('Enter');
    await expectState('ticTacToe', { board: ['...', '.X.', '...'] });
  });
});
