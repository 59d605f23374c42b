import assert from 'node:assert/strict';
import {
  enter,
  expectKeyboardInFile,
  expectKeyboardInTerminal,
  expectState,
  expectTabs,
  focused,
  openEchoTerminal,
  press,
  run,
  settle,
} from './playing';
import { eventually, workbench } from './support';

const keybindings = [
  { key: 'f7', command: 'sidecade.toggle' },
  { key: 'f8', command: 'sidecade.quit' },
];

describe('The keyboard', () => {
  it('stays in the editor when a command shows a game', async () => {
    await workbench.openFile('work.txt', '');
    await run('dots.newGame');
    await (await workbench.game('dots')).getByRole('grid').waitFor();
    await workbench.page.keyboard.type('wasd');
    await workbench.page.locator('.view-line', { hasText: 'wasd' }).waitFor();
    await expectState('dots', { moves: 0 });
  });

  it('types in an editor, the palette and a terminal without reaching a game', async () => {
    await workbench.setKeybindings([
      {
        key: 'j',
        command: 'sidecade.dots.moveLeft',
        when: 'sidecade.focus == dots && !inputFocus',
      },
    ]);
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    const typed = 'jwasdqj';

    await press('F1');
    const palette = workbench.page.locator('.quick-input-box input:focus');
    await palette.waitFor();
    await workbench.page.keyboard.type(typed);
    assert.equal(await palette.inputValue(), `>${typed}`);
    await press('Escape');
    await focused('dots');

    await openEchoTerminal();
    await workbench.page.keyboard.type(typed);
    await eventually(async () => assert.equal(await workbench.terminalText(), `> ${typed}`));

    await run('dots.open');
    await focused('dots');
    await workbench.page.locator('.editor-instance .view-lines').click();
    await workbench.page.keyboard.type(typed);
    await workbench.page.locator('.view-line', { hasText: typed }).waitFor();

    await run('dots.open');
    await focused('dots');
    await press('j');
    await expectState('dots', { moves: 1, player: { x: -1, y: 0, collectedDots: 0 } });
  });

  for (const isSameGroup of [false, true]) {
    const where = isSameGroup ? 'the same group' : 'another group';
    it(`goes back to the file by toggle and quit, from a game in ${where}`, async () => {
      await workbench.setKeybindings(keybindings);
      for (const name of ['first.txt', 'work.txt', 'last.txt', 'work.txt']) {
        await workbench.openFile(name, '');
      }
      const open = async () => {
        await enter('dots', 'newGame');
        if (!isSameGroup) return;
        await workbench.command('workbench.action.moveEditorToFirstGroup');
        await workbench.command('moveActiveEditor', { to: 'last' });
        await expectTabs([['first.txt', 'work.txt', 'last.txt', 'Dots']]);
        await focused('dots');
      };

      await open();
      const toggle = 'Sidecade: Toggle Between Game and Code';
      for (const toggleBy of [() => press('F7'), () => workbench.palette(toggle)]) {
        await toggleBy();
        await expectKeyboardInFile('work.txt');
        await settle();
        await toggleBy();
        await focused('dots');
      }
      await run('quit');
      await expectKeyboardInFile('work.txt');
      const quits = [
        () => press('q'),
        () => press('F8'),
        () => workbench.palette('Sidecade: Quit'),
      ];
      for (const quit of quits) {
        await open();
        await quit();
        await expectTabs([['first.txt', 'work.txt', 'last.txt']]);
        await expectKeyboardInFile('work.txt');
      }
    });
  }

  it('goes back to the terminal that a toggle came from', async () => {
    await workbench.setKeybindings([
      ...keybindings,
      { key: 'f7', command: 'sidecade.toggle', args: { from: 'terminal' }, when: 'terminalFocus' },
    ]);
    // A terminal keeps the key of any command that this setting does not list.
    await workbench.setSettings({ 'terminal.integrated.commandsToSkipShell': ['sidecade.toggle'] });
    await workbench.openFile('work.txt', '');
    await run('dots.newGame');
    await openEchoTerminal();
    for (const leave of ['F7', 'q']) {
      await press('F7');
      await focused('dots');
      await press(leave);
      await expectKeyboardInTerminal();
      await settle();
    }
    await expectTabs([['work.txt']]);
    await workbench.page.keyboard.type('back');
    await eventually(async () => assert.equal(await workbench.terminalText(), '> back'));
  });

  it('stays in a terminal from which a game is quit', async () => {
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    await openEchoTerminal();
    await settle();
    await run('quit');
    await expectTabs([['work.txt']]);
    await settle();
    await expectKeyboardInTerminal();
  });
});
