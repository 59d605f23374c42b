import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { probeImage } from '../../src/sheet/sources/image/probeImage';
import { discardAll, run, tabs } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { MemoryFiles } from './MemoryFiles';
import { BOXES, GREEN, write } from './sheetFiles';
import { scratchFolder } from './support';

const { fs } = vscode.workspace;
const root = vscode.Uri.joinPath(scratchFolder, 'exports');
const RUN = { name: 'run [fast]', frames: [1, 0, 1], durations: [50, 120, 200] };

const at = (path: string) => vscode.Uri.joinPath(root, path);
const list = async (path: string) =>
  (await fs.readDirectory(at(path))).map(([name]) => name).sort();
const probe = async (path: string) => probeImage(await fs.readFile(at(path)));

/** Opens `hero.png` in a new folder, with an animation that is not saved. */
async function openHero(folder: vscode.Uri) {
  await run('sheet.open', await write('hero.png', await pngOfBoxes(BOXES, GREEN), folder));
  await run('sheet.defineAnimation', RUN);
}

describe('sheet.export', () => {
  afterEach(discardAll);

  it('writes each format beside the sheet, with its unsaved work @web', async () => {
    await openHero(at('each'));
    const animation = RUN.name;
    const path = await run('sheet.export', { format: 'gif', animation, scale: 2 });
    assert.match(path, /each[/\\]hero-run-fast\.gif$/);
    const { height, durations } = await probe('each/hero-run-fast.gif');
    assert.deepEqual([height, durations], [44, RUN.durations]);
    assert.match(
      await vscode.env.clipboard.readText(),
      /^!\[run \\\[fast\\\]\]\(.*hero-run-fast\.gif\)$/,
    );

    await run('sheet.export', { format: 'apng', animation });
    for (const format of ['frames', 'packed', 'godot']) await run('sheet.export', { format });
    assert.deepEqual(await list('each'), [
      ...['hero-frames', 'hero-packed.json', 'hero-packed.png', 'hero-run-fast.gif'],
      ...['hero-run-fast.png', 'hero-transparent.png', 'hero.png', 'hero.tres'],
    ]);
    assert.deepEqual(await list('each/hero-frames'), ['0.png', '1.png', '2.png', '3.png', '4.png']);
    for (const name of ['hero-packed.json', 'hero-packed.png']) {
      assert.deepEqual((await run('sheet.read', at(`each/${name}`))).animations, [RUN]);
    }
  });

  it('makes missing folders, and links from the open Markdown file', async () => {
    await vscode.window.showTextDocument(await write('linked/docs/a.md', '', root));
    await vscode.commands.executeCommand('workbench.action.newGroupRight');
    await openHero(at('linked'));
    const to = at('linked/new/art/a (1).gif').fsPath;
    assert.equal(await run('sheet.export', { format: 'gif', animation: 'row 1', to }), to);
    assert.equal(await vscode.env.clipboard.readText(), '![row 1](../new/art/a%20%281%29.gif)');
    assert.deepEqual(await list('linked/new/art'), ['a (1).gif']);
    assert.deepEqual(tabs(), [['a.md'], ['hero.png']]);
  });

  it('refuses a bad argument with its cause, and changes nothing', async () => {
    await openHero(at('bad'));
    const gif = { format: 'gif', animation: RUN.name };
    for (const [argument, cause] of [
      [{ format: 'mp4' }, /"format" must be one of "gif"/],
      [{ ...gif, scale: 1.5 }, /"scale" must be a whole number from 1 to 64/],
      [{ ...gif, animation: 'fly' }, /no animation "fly"\. The sheet has .*"row 1"/],
      [{ ...gif, padding: 2 }, /"padding" does not apply/],
      [{ ...gif, to: at('bad').fsPath }, /it is a folder/],
      [{ ...gif, to: at('bad/hero.png/a.gif').fsPath }, /cannot be written/],
      [{ ...gif, to: at('bad/hero.png').fsPath }, /sheet is read from this file/],
      [{ format: 'packed', to: at('bad/hero.json').fsPath }, /sheet is read from this file/],
    ] as const) {
      await assert.rejects(run('sheet.export', argument), cause);
    }
    assert.deepEqual(await list('bad'), ['hero.png']);
  });

  it('writes to a file system that can neither rename nor delete', async () => {
    const files = new MemoryFiles();
    const registration = vscode.workspace.registerFileSystemProvider('plain', files);
    try {
      await openHero(vscode.Uri.parse('plain:/'));
      assert.equal(await run('sheet.export', { format: 'packed' }), 'plain:/hero-packed.json');
      assert.deepEqual(
        files.readDirectory().map(([name]) => name),
        ['hero.png', 'hero-packed.png', 'hero-packed.json'],
      );
      await discardAll();
    } finally {
      registration.dispose();
    }
  });
});
