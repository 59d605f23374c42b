import assert from 'node:assert/strict';
import { enter, expectState, expectTabs, focused, press, run, shows, stateOf } from './playing';
import { eventually, workbench } from './support';

/** Runs in the extension host. A thought goes on by timers, so this host can then finish none. */
function stopSidecadesTimers() {
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply: (start, self, args) => {
      const caller = new Error().stack.split('\n')[2];
      return caller.includes('sidecade.sidecade') ? undefined : Reflect.apply(start, self, args);
    },
  });
}

describe('A game', () => {
  it('survives hiding, moving to another group and quitting', async () => {
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    await press('a');
    await workbench.command('workbench.action.moveEditorToFirstGroup');
    await expectTabs([['work.txt', 'Dots']]);
    await focused('dots');
    await press('a');
    await expectState('dots', { moves: 2 });

    await workbench.openFile('work.txt', '');
    await eventually(async () => (await workbench.visibleGames('dots')).length === 0);
    await workbench.page.getByRole('tab', { name: 'Dots' }).click();
    await focused('dots');
    await press('a', 'q');
    await expectTabs([['work.txt']]);

    await run('dots.open');
    const dots = await focused('dots');
    await shows(dots, '.text', /^Player\[0\]\(-3,0\)/);
    await press('u');
    await shows(dots, '.tally', '2 moves');
  });

  it('survives a reload, also in mid-thought, with each panel once and the way back', async () => {
    await workbench.openFile('work.txt', '');
    await workbench.command('workbench.action.splitEditorRight');
    await expectTabs([['work.txt'], ['work.txt']]);
    await enter('sprite', 'showAnimated');
    await enter('dots', 'playPuzzle', { number: 2 });
    await press('d', 's');
    await expectState('dots', { moves: 2 });
    const board = { rows: 19, columns: 19, winLength: 5 };
    await enter('ticTacToe', 'newGame', { ...board, computer: 'O', level: 'best', playerX: 'Ada' });
    const { dots, sprite } = await run('getState');
    try {
      await workbench.inHost(stopSidecadesTimers);
      await press('Enter');
      await shows(await workbench.game('ticTacToe'), '.status', 'Computer (best) is thinking…');
      // Resolves once the game is stored.
      await run('ticTacToe.moveCursor', { dx: 0, dy: 0 });
    } finally {
      await workbench.reload();
    }
    const tabs = [['work.txt'], ['work.txt'], ['Sprite', 'Dots', 'Tic-tac-toe']];
    await shows(await workbench.game('ticTacToe'), '.status', 'Ada as X to move');
    assert.match((await stateOf('ticTacToe')).board.join(''), /^\.*(X\.*O|O\.*X)\.*$/);
    await expectTabs(tabs);
    assert.deepEqual(await stateOf('dots'), dots);
    assert.deepEqual(await stateOf('sprite'), sprite);

    // VS Code has not yet handed over either tab in the background.
    await workbench.page.getByRole('tab', { name: 'Dots' }).click();
    await shows(await focused('dots'), '.tally', /^2 moves/);
    await run('sprite.open');
    await focused('sprite');
    await expectTabs([['work.txt'], ['work.txt'], ['Dots', 'Sprite', 'Tic-tac-toe']]);
    assert.deepEqual(await workbench.notifications(), []);

    await press('q');
    const rightHalf = workbench.page.locator('.editor-group-container').nth(1);
    await rightHalf.locator('.monaco-editor:focus-within').waitFor();
  });
});
