import assert from 'node:assert/strict';
import type { CompletionList } from 'vscode';
import { enter, expectState, press, settle, shows } from './playing';
import { eventually, workbench } from './support';

describe('sidecade.controls', () => {
  it('remaps keys and buttons of an open game, and frees a key for keybindings.json', async () => {
    const when = 'sidecade.focus == dots && !inputFocus';
    await workbench.setKeybindings(
      ['q', 'w'].map((key) => ({
        key,
        command: 'sidecade.dots.move',
        args: { dx: -10, dy: 0 },
        when,
      })),
    );
    const dots = await enter('dots', 'newGame');
    const jump = { command: 'sidecade.dots.move', args: { dx: 0, dy: -100 } };
    await workbench.setSettings({
      'sidecade.controls': {
        dots: {
          keys: { q: null, u: null, Z: 'sidecade.dots.undo' },
          buttons: { B: jump, Y: null },
        },
      },
    });
    await shows(dots, '[data-command="dots.undo"] kbd', 'Z');
    // W is still the game's own key, so its keybinding must not run as well.
    await press('w', 'w', 'w', 'z', 'u');
    await workbench.gamepad.press('Y', 'B');
    await shows(dots, '.text', /^Player\[0\]\(0,-102\)/);
    await press('q');
    await shows(dots, '.text', /^Player\[0\]\(-10,-102\)/);
  });

  it('names what is malformed in one message, and applies the rest', async () => {
    await enter('dots', 'newGame');
    const keys = {
      'ctrl+x': 'sidecade.quit',
      x: 'workbench.action.quit',
      j: 'sidecade.dots.moveUp',
    };
    await workbench.setSettings({
      'sidecade.controls': { dots: { keys, buttons: { Z: null } }, chess: {} },
    });
    const [message] = await eventually(async () => {
      const messages = await workbench.notifications();
      assert.equal(messages.length, 1);
      return messages;
    });
    for (const name of ['keys.ctrl+x', '"workbench.action.quit"', 'buttons.Z', 'controls.chess']) {
      assert.ok(message.includes(name), `${name} is not in: ${message}`);
    }
    await settle();
    await press('x', 'j');
    await expectState('dots', { moves: 1 });
  });

  it('is completed in settings.json: games, devices, buttons and commands', async () => {
    const cases = {
      '{ | }': 'ticTacToe',
      '{ "dots": { | } }': 'buttons',
      '{ "dots": { "buttons": { | } } }': 'LB',
      '{ "dots": { "keys": { "x": | } } }': 'sidecade.dots.undo',
    };
    await workbench.openFile('.vscode/settings.json', '{}');
    for (const [value, expected] of Object.entries(cases)) {
      await eventually(async () => {
        const offered = await completions(`{ "sidecade.controls": ${value} }`);
        assert.ok(offered.includes(expected), `${value} offers ${offered.slice(0, 9).join()}`);
      }, 40_000);
    }
  });
});

/** What the active editor suggests at the | in `text`. */
function completions(text: string): Promise<string[]> {
  return workbench.inHost(async ({ window, commands, Range, CompletionItemKind }, text) => {
    const editor = window.activeTextEditor;
    const all = new Range(0, 0, editor.document.lineCount, 0);
    await editor.edit((edit) => edit.replace(all, text.replace('|', '')));
    const { items } = await commands.executeCommand<CompletionList>(
      'vscode.executeCompletionItemProvider',
      editor.document.uri,
      editor.document.positionAt(text.indexOf('|')),
    );
    return items
      .filter(({ kind }) => kind !== CompletionItemKind.Text)
      .map(({ label }) => (typeof label === 'string' ? label : label.label).replaceAll('"', ''));
  }, text);
}
