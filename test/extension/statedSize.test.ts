import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, discardAll, run, tabs } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { atlasOf, BOXES, GREEN, write } from './sheetFiles';
import { eventually, scratchFolder } from './support';

/** Cells of 40 × 35 hold one each, and so do those of 60 × 35, which the pixels alone do not give. */
const SPRITES = [
  [3, 3, 34, 20],
  [83, 5, 25, 21],
  [12, 41, 22, 18],
  [62, 45, 16, 20],
].map(([x, y, width, height]) => ({ x, y, width, height, page: 0 }));

const phaser = (width: number) =>
  `this.load.spritesheet('hero', 'art/hero.png', { frameWidth: ${width}, frameHeight: 35 });`;
const sizesOf = ({ frames }) => [...new Set(frames.map((each) => `${each.width}x${each.height}`))];
const played = ({ frames, animations }) => {
  const { frames: steps, durations } = animations.find(({ name }) => name === 'run');
  return [steps.map((index) => frames[index]), durations];
};

let projects = 0;

/** A repository of its own. Each image differs, as lost corrections go to any with their pixels. */
async function projectWith(files: Record<string, string>) {
  const folder = vscode.Uri.joinPath(scratchFolder, `stated-${++projects}`);
  const put = (name: string, contents: string | Uint8Array) => write(name, contents, folder);
  for (const [name, text] of Object.entries({ '.hg': '', ...files })) await put(name, text);
  const background = GREEN + (projects << 16);
  const image = await put('art/hero.png', await pngOfBoxes(SPRITES, background));
  const sheet = (verb: string, fields = {}) =>
    run(`sheet.${verb}`, { path: image.path, ...fields });
  return { folder, image, background, put, sheet, read: () => run('sheet.read', image) };
}

describe('a frame size that code states', () => {
  before(async () => {
    await run('sprite.showStill');
    await closeAll();
  });

  afterEach(async () => {
    await run('sprite.closeSheet');
    await discardAll();
  });

  it('is in the first result, with nothing opened or marked unsaved @web @oldest', async () => {
    const { read } = await projectWith({ 'src/game.js': phaser(60) });
    const sheet = await read();
    assert.deepEqual([sizesOf(sheet), sheet.frames.length], [['60x35'], 4]);
    assert.deepEqual(sizesOf(sheet.cuts[0]), ['60x35']);
    assert.deepEqual([sheet.unsaved, sheet.flags, tabs()], [false, [], [[]]]);
  });

  it('is none where two files differ, or it does not fit, and comes once it does', async () => {
    const { read, put } = await projectWith({});
    const unaided = (await read()).frames;
    assert.notDeepEqual(sizesOf({ frames: unaided }), ['60x35']);
    await put('game.js', phaser(47));
    assert.deepEqual((await read()).frames, unaided);
    await put('game.js', `${phaser(60)}\n`);
    assert.deepEqual(sizesOf(await read()), ['60x35']);
    await put('menu.js', phaser(47));
    assert.deepEqual((await read()).frames, unaided);
  });

  it("gives way to the user's grid and to an atlas, and is never saved", async () => {
    const { sheet, put, image } = await projectWith({ 'game.js': phaser(60) });
    assert.deepEqual(sizesOf(await sheet('setGrid', { width: 40, height: 35 })), ['40x35']);
    assert.deepEqual(sizesOf(await sheet('read')), ['40x35']);
    assert.deepEqual(sizesOf(await sheet('detectFrames')), ['60x35']);
    assert.deepEqual(sizesOf(await sheet('eraseBackground', { x: 5, y: 5 })), ['60x35']);
    await sheet('save');
    const saved = await vscode.workspace.fs.readFile(
      image.with({ path: `${image.path}.sidecade` }),
    );
    assert.doesNotMatch(new TextDecoder().decode(saved), /grid|stated/);
    await put('art/hero.json', atlasOf('hero.png'));
    assert.deepEqual((await sheet('read')).frames, BOXES);
  });

  it("follows a new export where the code gives Godot's counts", async () => {
    const { read, put, background } = await projectWith({
      'project.godot': '',
      'hero.tscn':
        '[ext_resource path="res://art/hero.png" type="Texture2D" id="1"]\n[node name="Hero" type="Sprite2D"]\ntexture = ExtResource("1")\nhframes = 2\nvframes = 2\n',
    });
    assert.deepEqual(sizesOf(await read()), ['60x35']);
    const spread = SPRITES.map((each) => ({ ...each, x: each.x < 60 ? each.x : each.x + 40 }));
    await put('art/hero.png', await pngOfBoxes(spread, background, 180));
    assert.deepEqual(sizesOf(await read()), ['90x35']);
  });

  it('leaves a saved animation and a saved atlas their rectangles', async () => {
    const { sheet, put, folder } = await projectWith({});
    await sheet('defineAnimation', { name: 'run', frames: [2, 0], durations: [70, 250] });
    const before = await sheet('save');
    const atlas = vscode.Uri.joinPath(folder, 'art/hero.json');
    await sheet('saveAtlas');
    const exported = await run('sheet.read', atlas);

    await put('game.js', phaser(60));
    const after = await sheet('read');
    assert.ok(sizesOf(after).includes('60x35'));
    assert.deepEqual([played(after), after.flags, after.unsaved], [played(before), [], false]);
    assert.deepEqual(await run('sheet.read', atlas), exported);
    assert.deepEqual(played(exported), played(before));
  });

  it('is followed by the sheet that plays, when the code is saved', async () => {
    const { image, folder } = await projectWith({ 'game.js': phaser(60) });
    await run('sprite.openSheet', image);
    // Without a path, a command takes the sheet as it is.
    assert.deepEqual(sizesOf(await run('sheet.read')), ['60x35']);
    const code = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder, 'game.js'));
    const edit = new vscode.WorkspaceEdit();
    edit.replace(code.uri, code.lineAt(0).range, phaser(40));
    await vscode.workspace.applyEdit(edit);
    await code.save();
    await eventually(async () => assert.deepEqual(sizesOf(await run('sheet.read')), ['40x35']));
  });
});
