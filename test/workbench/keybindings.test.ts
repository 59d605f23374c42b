import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths.mjs';
import {
  enter,
  expectKeyboardInFile,
  expectState,
  focused,
  press,
  run,
  settle,
  shows,
} from './playing';
import { workbench } from './support';

const readme = readFileSync(join(root, 'README.md'), 'utf8');
const examples = [...readme.matchAll(/^```json\r?\n([^]*?)^```/gm)].map(([, json]) =>
  JSON.parse(json),
);

describe("The README's example", () => {
  it('of keybindings.json works', async () => {
    const bindings = examples.filter((example) => Array.isArray(example)).flat();
    const keys = bindings.map(({ key }) => key);
    assert.deepEqual(keys, ['ctrl+alt+g', 'j', 'ctrl+alt+t'], 'Each one needs trying below.');
    await workbench.setKeybindings(bindings);
    await workbench.openFile('work.txt', '');
    await run('dots.newGame');
    await press('Control+Alt+g');
    const dots = await focused('dots');
    await press('j');
    await shows(dots, '.text', 'Player[1](2,2) Dot(1,1) Dot(-,-) Dot(3,3)');
    await press('Control+Alt+g');
    await expectKeyboardInFile('work.txt');
    await press('j', 'Control+Alt+t');
    await expectState('ticTacToe', { rows: 15, winLength: 5, computer: 'O', level: 'best' });
    await workbench.page.locator('.view-line', { hasText: 'j' }).waitFor();
    await expectState('dots', { moves: 1 });
  });

  it('of settings.json works', async () => {
    const settings = examples.filter((example) => !Array.isArray(example));
    await workbench.setSettings(Object.assign({}, ...settings));
    await enter('sprite', 'showRunning');
    await press('q', '1');
    await expectState('sprite', { mode: 'still' });
    await workbench.gamepad.press('LB');
    await expectState('sprite', { mode: 'animated' });
    assert.deepEqual(await workbench.notifications(), []);
  });
});

describe('A keybinding', () => {
  it('does in each game what sidecade.focus says, and nothing once the game has gone', async () => {
    const bind = (game, name, args) => ({
      key: 'k',
      command: `sidecade.${game}.${name}`,
      args,
      when: `sidecade.focus == ${game}`,
    });
    await workbench.setKeybindings([
      bind('dots', 'move', { dx: 1, dy: 1 }),
      bind('ticTacToe', 'place', { row: 1, column: 3 }),
      bind('sprite', 'setMode', { mode: 'floating' }),
    ]);
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    await press('k');
    await expectState('dots', { moves: 1 });
    const ticTacToe = await enter('ticTacToe', 'newGame', {});
    await ticTacToe.getByText('New game', { exact: true }).click();
    await ticTacToe.getByLabel('Name for X').click();
    await press('k');
    await settle();
    await expectState('ticTacToe', { board: ['...', '...', '...'] });
    await press('Enter');
    await shows(ticTacToe, '.status', 'k as X to move');
    await press('k');
    await expectState('ticTacToe', { board: ['..X', '...', '...'] });
    await enter('sprite', 'showStill');
    await press('k');
    await expectState('sprite', { mode: 'floating' });

    await workbench.command('workbench.action.closeEditorsInGroup');
    await expectKeyboardInFile('work.txt');
    await settle();
    await press('k');
    await workbench.page.locator('.view-line', { hasText: 'k' }).waitFor();
    await expectState('dots', { moves: 1 });
  });
});
