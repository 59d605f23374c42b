import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { assertRefused, discardAll, run } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { atlasOf, BOXES, write } from './sheetFiles';
import { eventually } from './support';

const settings = () => vscode.workspace.getConfiguration('sidecade.companion');
const switches = () => [settings().get('place'), settings().get('reactions')];
const mood = async () => (await run('getState')).companion.mood;
const moodBecomes = (wanted: string) => eventually(async () => assert.equal(await mood(), wanted));

async function openNotes() {
  const editor = await vscode.window.showTextDocument(await write('notes.txt', 'Notes\n'));
  const type = () => editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'a'));
  return { document: editor.document, type };
}

describe('The companion', () => {
  afterEach(async () => {
    for (const key of ['place', 'reactions', 'sheet', 'animations'])
      await settings().update(key, undefined, true);
    await discardAll();
  });

  it('is off and idle until it is asked for, and one command turns all of it on and off', async () => {
    await (await openNotes()).type();
    assert.deepEqual([...switches(), await mood()], ['off', false, 'idle']);
    await run('companion.toggle');
    assert.deepEqual(switches(), ['cursor', true]);
    assert.deepEqual(await run('companion.toggle'), { mood: 'idle' });
    assert.deepEqual(switches(), ['off', false]);
    await Promise.all([run('companion.toggle'), run('companion.toggle')]);
    assert.deepEqual(switches(), ['off', false]);
  });

  it('runs, nods, worries about errors alone, and is relieved @web @oldest', async () => {
    const { document, type } = await openNotes();
    await run('companion.toggle');
    await type();
    assert.equal(await mood(), 'typing');
    await document.save();
    await moodBecomes('saved');

    const problems = vscode.languages.createDiagnosticCollection();
    const report = (severity) =>
      problems.set(document.uri, [
        new vscode.Diagnostic(new vscode.Range(0, 0, 0, 1), '!', severity),
      ]);
    try {
      report(vscode.DiagnosticSeverity.Error);
      await moodBecomes('worried');
      report(vscode.DiagnosticSeverity.Warning);
      await moodBecomes('cheering');
      await moodBecomes('idle');
    } finally {
      problems.dispose();
    }
  });

  it('takes a sheet, matches its animations by name, and lets them be reassigned @web', async () => {
    await write('friend.png', await pngOfBoxes(BOXES));
    const atlas = await write('friend.json', atlasOf('friend.png'));
    const chosen = await run('companion.chooseSheet', atlas);
    assert.deepEqual(chosen.animations, { typing: 'walk', fallen: 'fall' });
    assert.deepEqual(switches(), ['cursor', true]);

    const assign = async (argument) => (await run('companion.setAnimation', argument)).animations;
    assert.equal((await assign({ mood: 'typing', animation: 'fall' })).typing, 'fall');
    assert.deepEqual({ ...settings().get<object>('animations') }, { typing: 'fall' });
    assert.equal((await assign({ mood: 'typing' })).typing, 'walk');
    await assert.rejects(assign({ mood: 'idle', animation: 'fly' }), /has no animation "fly"/);

    await assert.rejects(
      run('companion.chooseSheet', await write('not-art.png', 'Text')),
      /not-art\.png/,
    );
    assert.match(settings().get('sheet'), /friend\.json$/);
    await run('companion.usePanda');
    assert.equal(settings().get('sheet'), '');
  });

  it('refuses what it cannot do', () =>
    assertRefused(
      ['companion.setAnimation', { mood: 'angry' }, /"mood" must be one of "idle"/],
      ['companion.setAnimation', { mood: 'idle' }, /red panda has its own poses/],
      ['companion.chooseSheet', { path: 'https://example.com/a.png' }, /is a URL/],
    ));
});
