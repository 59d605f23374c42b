import assert from 'node:assert/strict';
import { expectKeyboardInTerminal, expectTabs, press, run } from './playing';
import { eventually, workbench } from './support';

async function expectEnding(ending: RegExp): Promise<string> {
  return eventually(async () => {
    const text = await workbench.terminalText();
    assert.match(text, ending);
    return text;
  });
}

async function expectPrompt(prompt: string) {
  await workbench.page.locator('.xterm-rows', { hasText: prompt }).waitFor();
  await expectKeyboardInTerminal();
}

async function expectNoTerminal() {
  await eventually(() => workbench.inHost(({ window }) => window.terminals.length === 0));
}

describe('Play in a terminal', () => {
  it('plays to a win with backspace and paste, and explains each bad entry', async () => {
    await workbench.palette('Sidecade: Tic-tac-toe: Play in Terminal');
    await expectPrompt('Name for X:');
    await workbench.page.keyboard.type('Aax');
    await press('Backspace', 'ArrowLeft', 'd', 'Enter');
    await workbench.page.keyboard.type('Bo\n1 1\nmiddle\n4 1\n1,1\n');
    await expectEnding(/taken by X\.\nBo \[O\], row and column:$/);
    await workbench.setSettings({ 'terminal.integrated.enableMultiLinePasteWarning': 'never' });
    await workbench.setClipboard('2,1\r\n  1   2 \n2 2\n1 3\n');
    await workbench.command('workbench.action.terminal.paste');
    const text = await expectEnding(/Ada \[X\] wins!\nPress Enter to close\.$/);
    assert.match(text, /^Name for X: Ada$/m);
    assert.match(text, /"middle" is not two whole numbers/);
    assert.match(text, /Row 4, column 1 is off the board/);
    await expectTabs([[]]);
    await press('Enter');
    await expectNoTerminal();
  });

  it('plays the computer, keeps what is typed ahead, and ends on Ctrl+C', async () => {
    await run('ticTacToe.playInTerminal');
    await expectPrompt('Name for X:');
    await workbench.page.keyboard.type('Ada\ncomputer best\n1 1\n1 2\n');
    const text = await expectEnding(/plays 1 3\.[^]*Ada \[X\], row and column:$/);
    assert.match(text, /Computer \(best\) \[O\] plays 2 2\./);
    await press('Control+c');
    await expectNoTerminal();
  });
});
