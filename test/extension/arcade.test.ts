import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { assertHarmless, assertHas, assertRefused, closeAll } from './commanding';
import { expectTabs, run, settle, tabs } from './commanding';
import { eventually, extension, scratchFolder } from './support';

const titles = { dots: 'Dots', ticTacToe: 'Tic-tac-toe', sprite: 'Sprite' };

async function openWork(name = 'work.txt') {
  const uri = vscode.Uri.joinPath(scratchFolder, name);
  await vscode.workspace.fs.writeFile(uri, new Uint8Array());
  await vscode.window.showTextDocument(uri, { preview: false });
}

async function expectActive(label: string) {
  await settle();
  await eventually(() =>
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, label),
  );
}

describe('The arcade', () => {
  // A running sprite would cost a whole core whenever it shows.
  before(() => run('sprite.showStill'));
  beforeEach(closeAll);
  after(closeAll);

  it('registers just the commands that package.json declares @web @oldest', async () => {
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    // VS Code adds commands of its own for a view.
    const isOwn = (id: string) => /^sidecade\.(?!spriteView\.)/.test(id);
    const registered = (await vscode.commands.getCommands()).filter(isOwn);
    assert.deepEqual(registered.sort(), declared.sort());
  });

  it('gives the state of all three games, and opens nothing', () =>
    assertHarmless(async () => {
      assert.deepEqual(Object.keys(await run('getState')), [...Object.keys(titles), 'companion']);
    }));

  it('opens each game beside the editor, with focus, and resolves to its state @web @oldest', async () => {
    await openWork();
    for (const [game, title] of Object.entries(titles)) {
      assert.deepEqual(await run(`${game}.open`), (await run('getState'))[game]);
      await expectActive(title);
    }
    await expectTabs([['work.txt'], Object.values(titles)]);
  });

  it('shows a closed or covered game without taking focus @oldest', async () => {
    await openWork();
    for (const [command, title] of [
      ['dots.restart', 'Dots'],
      ['ticTacToe.rematch', 'Tic-tac-toe'],
      ['sprite.showStill', 'Sprite'],
      ['dots.undo', 'Dots'],
    ]) {
      await run(command);
      await eventually(() => assert.equal(vscode.window.tabGroups.all[1].activeTab.label, title));
      await expectActive('work.txt');
    }
    assert.equal(tabs().length, 2);
  });

  it('opens one panel for commands that run at once, and keeps their order @oldest', async () => {
    await openWork();
    const names = ['newGame', 'moveLeft', 'open', 'moveUp', 'open'];
    const results = await Promise.all(names.map((name) => run(`dots.${name}`)));
    assert.deepEqual([results[0].moves, results[1].moves, results[3].moves], [0, 1, 2]);
    await settle();
    await expectTabs([['work.txt'], ['Dots']]);
  });

  it('puts different games that are shown at once in one group @oldest', async () => {
    await openWork();
    await Promise.all(['dots.undo', 'ticTacToe.undo', 'sprite.showStill'].map((name) => run(name)));
    await eventually(() => tabs().flat().length === 4);
    assert.equal(tabs().length, 2);
    await expectActive('work.txt');
  });

  it('brings games out from behind the editor, losing none and doubling none @oldest', async () => {
    await openWork();
    for (const game of Object.keys(titles)) await run(`${game}.open`);
    await vscode.commands.executeCommand('workbench.action.joinAllGroups');
    await openWork();
    await expectActive('work.txt');

    await run('dots.undo');
    await eventually(() => assert.deepEqual(tabs()[1], ['Dots']));
    await run('ticTacToe.undo');
    await expectActive('work.txt');
    await Promise.all([run('sprite.open'), run('sprite.open')]);
    await expectTabs([['work.txt'], Object.values(titles)]);
    await expectActive('Sprite');
  });

  it('adds no column when a file has covered the games in theirs @oldest', async () => {
    await openWork();
    await run('dots.open');
    await expectActive('Dots');
    await openWork('over.txt');
    await expectActive('over.txt');
    await run('toggle');
    await expectActive('Dots');
    await expectTabs([['work.txt'], ['Dots', 'over.txt']]);

    await openWork('over.txt');
    await expectActive('over.txt');
    await run('dots.undo');
    await expectTabs([['work.txt', 'Dots'], ['over.txt']]);
    await expectActive('over.txt');
  });

  it('toggles into the last game played and back @oldest', async () => {
    await openWork();
    await run('ticTacToe.newGame', {});
    await run('quit');
    assert.deepEqual(await run('toggle'), await run('getState'));
    await expectActive('Tic-tac-toe');
    assert.deepEqual(await run('toggle'), await run('getState'));
    await expectActive('work.txt');
    await expectTabs([['work.txt'], ['Tic-tac-toe']]);
  });

  it('quits one game or all, and keeps them @oldest', async () => {
    await openWork();
    await run('dots.newGame', { x: 7, y: 8 });
    for (const game of Object.keys(titles)) await run(`${game}.open`);
    const before = await run('getState');
    assert.deepEqual(await run('quit', { game: 'ticTacToe' }), before);
    await expectTabs([['work.txt'], ['Dots', 'Sprite']]);
    assert.deepEqual(await run('quit'), before);
    await expectTabs([['work.txt']]);
    assertHas((await run('dots.open')).player, { x: 7, y: 8 });
  });

  it('refuses bad arguments by name', () =>
    assertRefused(
      ['quit', { game: 'chess' }, /"game" must be one of "dots", .*not "chess"/],
      ['quit', 'dots', /must be an object/],
      ['toggle', { from: 'moon' }, /"from" must be .*"terminal"/],
    ));
});
