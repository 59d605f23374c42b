import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { assertAsks, assertHarmless, assertRefused, run } from './commanding';
import { eventually } from './support';

const gameTerminals = () => vscode.window.terminals.filter(({ name }) => name === 'Tic-tac-toe');

describe('Play in Terminal', () => {
  it("plays in a terminal of its own, and leaves the panel's game alone @web @oldest", () =>
    assertHarmless(async () => {
      let text = '';
      // The first question can come before the command has resolved.
      const listener = vscode.window.onDidOpenTerminal(({ creationOptions }) => {
        listener.dispose();
        const { pty } = creationOptions as vscode.ExtensionTerminalOptions;
        pty.onDidWrite((written) => (text += written));
      });
      assert.deepEqual(await run('ticTacToe.playInTerminal'), (await run('getState')).ticTacToe);
      const [terminal] = gameTerminals();
      await eventually(() => assert.match(text, /Name for X: $/));
      terminal.sendText('Ada\nBo\n1 1\n2,1\n 1  2 \n2 2\n1 3');
      await eventually(() => assert.match(text, /Ada \[X\] wins!/));
      terminal.sendText('');
      await eventually(() => gameTerminals().length === 0);
    }));

  it('opens no terminal for a bad argument or a dismissed prompt', async () => {
    await assertRefused(['ticTacToe.playInTerminal', { rows: 2 }, /rows must be/]);
    await assertAsks('ticTacToe.chooseBoardInTerminal');
    assert.deepEqual(gameTerminals(), []);
  });
});
