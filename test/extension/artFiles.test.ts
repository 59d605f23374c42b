import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { discardAll, expectTabs, run } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { block, encodeAseprite } from './encodeAseprite';
import { BOXES, write } from './sheetFiles';
import { eventually, scratchFolder } from './support';

const folder = vscode.Uri.joinPath(scratchFolder, 'art');
const at = (name: string) => vscode.Uri.joinPath(folder, name);
const listed = ({ animations }) =>
  animations.map(({ name, frames }) => `${name} ${frames.join('')}`);

/** Only the hat tells its frames apart. */
function hero(frameCount: number, { red = 200, firstOfRun = 0 } = {}) {
  const frames = Array.from({ length: frameCount }, (_, index) => ({
    duration: 50 + index,
    cels: [block(0, [9, 9, 9, 255], 2, 4, 4, 4), block(1, [red, 0, 0, 255], index, 1)],
  }));
  const layers = [{ name: 'Body' }, { name: 'Hat' }];
  const tags = [{ name: 'run', from: firstOfRun, to: frameCount - 1 }];
  return encodeAseprite({ width: 8, height: 8, layers, frames, tags });
}

describe('art as artists save it', () => {
  before(() => run('sprite.showStill').then(discardAll));
  afterEach(async () => {
    await run('sprite.closeSheet');
    await discardAll();
  });

  it('opens an Aseprite file in the sheet editor by default, and follows its saves @web @oldest', async () => {
    const uri = await write('hero.aseprite', hero(2), folder);
    await vscode.commands.executeCommand('vscode.open', uri);
    await expectTabs([['hero.aseprite']]);
    const { input } = vscode.window.tabGroups.activeTabGroup.activeTab;
    assert.equal((input as vscode.TabInputCustom).viewType, 'sidecade.sheet');
    const { animations } = await run('sheet.read', uri);
    assert.deepEqual(animations, [{ name: 'run', frames: [0, 1], durations: [50, 51] }]);
    await write('hero.aseprite', hero(3), folder);
    await eventually(async () => assert.deepEqual(listed(await run('sheet.read')), ['run 012']));
  });

  it('hides a layer as a correction, which disturbs no other', async () => {
    const { fsPath: path } = await write('layered.ase', hero(3), folder);
    await run('sheet.removeFrames', { path, frames: [1] });
    await run('sheet.defineAnimation', { path, name: 'mine', frames: [1, 0] });
    const hidden = await run('sheet.showLayer', { path, layer: 'Hat' });
    assert.deepEqual(hidden.layers, [
      { path: 'Body', shown: true },
      { path: 'Hat', shown: false },
    ]);
    assert.deepEqual([listed(hidden), hidden.flags], [['run 01', 'mine 10'], []]);

    await run('sheet.save', { path });
    await vscode.workspace.fs.copy(at('layered.ase.sidecade'), at('twin.ase.sidecade'));
    assert.deepEqual(await run('sheet.read', await write('twin.ase', hero(3), folder)), {
      ...hidden,
      unsaved: false,
    });
    assert.equal((await run('sheet.undo', { path })).layers[1].shown, true);
    await assert.rejects(run('sheet.showLayer', { path, layer: 'Cape' }), /has "Body", "Hat"/);
  });

  it('keeps a named animation when the art is repainted and tagged anew in one save', async () => {
    const { fsPath: path } = await write('redone.aseprite', hero(5), folder);
    await run('sheet.defineAnimation', { path, name: 'mine', frames: [2, 3] });
    await write('redone.aseprite', hero(5, { red: 90, firstOfRun: 2 }), folder);
    await eventually(async () => {
      const sheet = await run('sheet.read', { path });
      assert.deepEqual([listed(sheet), sheet.flags], [['run 234', 'untagged 01', 'mine 23'], []]);
    });
  });

  it('is the image of code for which its folder is chosen', async () => {
    for (const index of [1, 2]) {
      await write(`chosen/cat/${index}.png`, await pngOfBoxes([BOXES[index]]), folder);
    }
    const source = await write(
      'chosen/Cat.cs',
      'Rectangle source = new Rectangle(145, 4, 17, 22);',
      folder,
    );
    const [place] = await run('code.chooseSheet', {
      path: source.fsPath,
      image: at('chosen/cat').fsPath,
    });
    await vscode.workspace.getConfiguration('sidecade.code').update('sheets', undefined);
    assert.match(place.image, /chosen.cat$/);
  });

  it('saves an atlas with a picture of the frames, which opens to the same', async () => {
    const uri = await write('saved.aseprite', hero(3), folder);
    assert.match(await run('sheet.saveAtlas', uri), /saved-transparent\.json$/);
    const [own, copy] = [
      await run('sheet.read', uri),
      await run('sheet.read', at('saved-transparent.png')),
    ];
    assert.deepEqual([copy.frames, copy.animations], [own.frames, own.animations]);
    const code = await run('sheet.copyFrames', { path: uri.fsPath, format: 'json' });
    assert.deepEqual(JSON.parse(code).images, ['saved-transparent.png']);
  });

  it('is the image of code that names it, but not a rival of its export', async () => {
    await write('named/art/cat.aseprite', hero(2), folder);
    await write('named/art/cat.png', await pngOfBoxes(BOXES), folder);
    const imageOf = async (loaded: string) => {
      const text = `sheet = Content.Load<Texture2D>("${loaded}");\nDraw(sheet, at, new Rectangle(8, 0, 8, 8), c);`;
      const [place] = await run('code.find', await write('named/Cat.cs', text, folder));
      return place.image.replace(/.*[\\/]/, '');
    };
    assert.deepEqual(
      [await imageOf('cat.aseprite'), await imageOf('cat')],
      ['cat.aseprite', 'cat.png'],
    );
  });

  it('refuses a damaged Aseprite file, and another kind of .ase, by name and cause', async () => {
    await assert.rejects(
      run('sheet.read', await write('half.aseprite', hero(2).slice(0, -9), folder)),
      /half\.aseprite: The file is cut short/,
    );
    await assert.rejects(
      run('sheet.read', await write('colours.ase', 'ASEF\0\x01\0\0', folder)),
      /colours\.ase: The file is not an Aseprite document\. It is a set of Adobe colour swatches/,
    );
  });

  it('plays a folder, follows new frames and subfolders, and saves beside it @oldest', async () => {
    const frame = (name: string, index: number) =>
      pngOfBoxes([BOXES[index]]).then((bytes) => write(`frames/${name}.png`, bytes, folder));
    await Promise.all([frame('run_2', 0), frame('run_10', 1)]);
    assert.deepEqual(listed(await run('sprite.openSheet', at('frames'))), ['run 01']);
    await run('sheet.defineAnimation', { name: 'last', frames: [1] });
    await run('sheet.save');
    await vscode.workspace.fs.stat(at('frames.sidecade'));

    const becomes = (...expected: string[]) =>
      eventually(async () => assert.deepEqual(listed((await run('getState')).sprite), expected));
    await frame('run_3', 2);
    await becomes('run 012', 'last 2');
    await Promise.all([frame('walk/1', 3), frame('walk/2', 4)]);
    await becomes('run 012', 'walk 34', 'last 2');
  });

  it('leads from one numbered file to its folder @web', async () => {
    for (const [index, name] of ['idle1', 'idle2', 'run1', 'run2'].entries()) {
      await write(`poses/${name}.png`, await pngOfBoxes([BOXES[index]]), folder);
    }
    await run('sheet.openSiblings', at('poses/run2.png'));
    await expectTabs([['poses']]);
    assert.deepEqual(listed(await run('sheet.read', at('poses'))), ['idle 01', 'run 23']);
  });
});
