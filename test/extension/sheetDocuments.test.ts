import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, discardAll, run, settle, tabs } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { MemoryFiles } from './MemoryFiles';
import { atlasOf, BOXES, fileNamed, folder, GREEN, readText, write } from './sheetFiles';
import { eventually } from './support';

const { fs } = vscode.workspace;
const execute = vscode.commands.executeCommand;
const sheet = (verb: string, name: string, fields = {}) =>
  run(`sheet.${verb}`, { path: fileNamed(name).path, ...fields });
const read = (name: string) => run('sheet.read', fileNamed(name));
const define = (name: string, animation: string, frames: number[]) =>
  sheet('defineAnimation', name, { name: animation, frames });
const named = ({ animations }) =>
  animations.map(({ name }) => name).filter((name) => !/^(row|all)/.test(name));
const filesOf = async (stem: string) =>
  (await fs.readDirectory(folder))
    .map(([name]) => name)
    .filter((name) => name.startsWith(stem))
    .sort();
const activeTab = () => vscode.window.tabGroups.activeTabGroup.activeTab;
const markBecomes = (isDirty: boolean) => eventually(() => activeTab()?.isDirty === isDirty);

let pictures = 0;

/** Each differs a little, as a lost image's corrections go to any image with its pixels. */
async function image(name: string, boxes = BOXES) {
  return write(name, await pngOfBoxes(boxes, GREEN + (++pictures << 8)));
}

async function rename(from: string, to: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(fileNamed(from), fileNamed(to));
  assert.ok(await vscode.workspace.applyEdit(edit));
}

describe('a sheet as a document', () => {
  before(async () => {
    await fs.createDirectory(folder);
    await run('sprite.showStill');
    await run('sprite.closeSheet');
    await closeAll();
  });

  afterEach(async () => {
    await run('sprite.closeSheet');
    await discardAll();
  });

  it('is read with nothing opened, many at once @web @oldest', async () => {
    const names = Array.from({ length: 12 }, (_, at) => `many${at}.png`);
    for (const [at, name] of names.entries()) await image(name, BOXES.slice(at % 3));
    const sheets = await Promise.all(names.map(read));
    sheets.forEach(({ frames }, at) => assert.deepEqual(frames, BOXES.slice(at % 3)));
    assert.deepEqual(sheets[0].animations[1], {
      name: 'row 2',
      frames: [3, 4],
      durations: [100, 100],
    });
    assert.deepEqual(sheets[0].cuts[0].frames[0], { x: 3, y: 6, width: 14, height: 20 });
    assert.deepEqual(tabs(), [[]]);
  });

  it('writes nothing until it is saved, and then travels with its file @web @oldest', async () => {
    const uri = await image('travel.png');
    await run('sprite.openSheet', uri);
    await run('sheet.adjustFrame', { frame: 1, x: 24, width: 19 });
    const edited = await run('sheet.defineAnimation', {
      name: 'hop',
      frames: [1, 4, 1],
      durations: [50, 70, 90],
    });
    assert.deepEqual(
      [edited.unsaved, await read('travel.png'), await filesOf('travel')],
      [true, edited, ['travel.png']],
    );
    assert.deepEqual(edited.animations.at(-1), {
      name: 'hop',
      frames: [1, 4, 1],
      durations: [50, 70, 90],
    });
    assert.deepEqual(named((await run('getState')).sprite), ['hop']);

    const saved = await run('sheet.save');
    assert.deepEqual(saved, { ...edited, unsaved: false });
    for (const name of await filesOf('travel'))
      await fs.copy(fileNamed(name), fileNamed(`moved/${name}`));
    assert.deepEqual(await read('moved/travel.png'), saved);
  });

  it('keeps unsaved work while many other sheets are read', async () => {
    await image('patient.png');
    const edited = await define('patient.png', 'wait', [2]);
    for (let at = 0; at < 10; at++) await run('sheet.read', await image(`other${at}.png`));
    assert.deepEqual(await read('patient.png'), edited);
  });

  it('is one sheet by its image and by its atlas, saved beside the one named', async () => {
    await image('pair.png');
    await write('pair.json', atlasOf('pair.png'));
    await sheet('renameAnimation', 'pair.png', { animation: 'walk', name: 'stroll' });
    const saved = await sheet('save', 'pair.json');
    assert.deepEqual(
      [named(saved), saved.cuts, await read('pair.png')],
      [['stroll', 'fall'], [], saved],
    );
    assert.deepEqual(await filesOf('pair'), ['pair.json', 'pair.json.sidecade', 'pair.png']);
  });

  it('is never decided by an atlas that it has exported', async () => {
    await write('export.png', await pngOfBoxes(BOXES));
    await define('export.png', 'first', [0]);
    await sheet('saveAtlas', 'export.png');
    const later = await define('export.png', 'later', [1]);
    const atlas = await readText('export.json');
    for (const text of [
      atlas.replaceAll('\n', '\r\n') + '\n',
      atlas.replace('first', 'pulled'),
      atlas.slice(0, -40),
    ]) {
      await write('export.json', text);
      assert.deepEqual(await read('export.png'), later);
    }
  });

  it('keeps the animations of an atlas that the first release saved, by its image too', async () => {
    await image('first.png');
    const atlas = JSON.parse(atlasOf('first.png'));
    await write(
      'first.json',
      JSON.stringify({
        ...atlas,
        meta: { ...atlas.meta, app: 'Sidecade', sidecade: { notes: {} } },
      }),
    );
    await define('first.png', 'extra', [0]);
    await sheet('save', 'first.png');
    for (const name of await filesOf('first'))
      await fs.copy(fileNamed(name), fileNamed(`clone/${name}`));
    assert.deepEqual(named(await read('clone/first.png')), ['walk', 'fall', 'extra']);
  });

  it('follows its pixels when a row is inserted', async () => {
    const row = BOXES.slice(0, 3).map((box) => ({ ...box, height: box.height - 10 }));
    await image('grown.png', row);
    await define('grown.png', 'run', [2, 0]);
    await sheet('save', 'grown.png');
    const moved = row.map((box) => ({ ...box, y: box.y + 30 }));
    await image('grown.png', [...row.map((box) => ({ ...box, width: 12 })), ...moved]);
    const { frames, animations, flags, unsaved } = await read('grown.png');
    assert.deepEqual(
      [animations.at(-1).frames.map((at) => frames[at]), flags, unsaved],
      [[moved[2], moved[0]], [], false],
    );
  });

  it('erases enclosed background, and takes that back', async () => {
    const ring = [
      [10, 10, 20, 4],
      [10, 26, 20, 4],
      [10, 10, 4, 20],
      [26, 10, 4, 20],
    ].map(([x, y, width, height]) => ({ x, y, width, height, page: 0 }));
    await write('ring.png', await pngOfBoxes(ring, 0xffffffff));
    await sheet('eraseBackground', 'ring.png', { x: 20, y: 20 });
    await assert.rejects(
      sheet('eraseBackground', 'ring.png', { x: 21, y: 20 }),
      /nothing to erase at \(21, 20\)/,
    );
    await sheet('save', 'ring.png');
    assert.match(await readText('ring.png.sidecade'), /"x": 20, "y": 20, "colour": "#ffffff"/);
    await sheet('undo', 'ring.png');
    assert.equal((await sheet('eraseBackground', 'ring.png', { x: 21, y: 20 })).unsaved, true);
  });

  it('refuses a bad argument by its cause, and changes nothing', async () => {
    await image('strict.png');
    const before = await read('strict.png');
    for (const [verb, fields, cause] of [
      ['defineAnimation', { name: 'x', frames: [5] }, /no frame 5/],
      [
        'defineAnimation',
        { name: 'x', frames: [0], durations: [0] },
        /"durations" must be a number of milliseconds/,
      ],
      ['defineAnimation', { name: 'x', frames: Array(10_001).fill(0) }, /at most 10000/],
      ['setGrid', { width: 500, height: 500 }, /No cell/],
      ['read', { pth: 1 }, /unknown field "pth"/],
      ['read', { path: 7 }, /"path" must be text/],
      ['open', { path: fileNamed('absent.png').path }, /absent\.png.*does not exist/],
    ] as const) {
      await assert.rejects(sheet(verb, 'strict.png', fields), cause);
    }
    await assert.rejects(run('sheet.save'), /No sheet is open/);
    assert.deepEqual([await read('strict.png'), tabs()], [before, [[]]]);
  });

  describe('whose file changes underneath', () => {
    it('takes it, and merges it with unsaved work', async () => {
      await image('team.png');
      await define('team.png', 'ours', [0]);
      await sheet('save', 'team.png');
      const text = await readText('team.png.sidecade');
      await write('team.png.sidecade', text.replace('"ours"', '"pulled"').replaceAll('\n', '\r\n'));
      const pulled = await read('team.png');
      assert.deepEqual([named(pulled), pulled.unsaved], [['pulled'], false]);

      await define('team.png', 'mine', [1]);
      await write('team.png.sidecade', text.replace('"ours"', '"theirs"'));
      assert.deepEqual(named(await sheet('save', 'team.png')), ['theirs', 'mine']);
      assert.match(await readText('team.png.sidecade'), /"mine"[^]*"theirs"/);
      assert.deepEqual(named(await sheet('undo', 'team.png')), ['theirs']);
    });

    it("takes one that appears under the atlas's name", async () => {
      await image('late.png');
      await write('late.json', atlasOf('late.png'));
      await define('late.png', 'mine', [1]);
      await write('late.json.sidecade', '{ "version": 1, "deletedTags": ["fall"] }');
      assert.deepEqual(named(await sheet('save', 'late.png')), ['walk', 'mine']);
      assert.deepEqual(await filesOf('late'), ['late.json', 'late.json.sidecade', 'late.png']);
      await write('late.png.sidecade', '{ "version": 1 }');
      assert.match((await read('late.png')).flags[0], /late\.png\.sidecade is for this sheet too/);
    });

    it('names one that is damaged, conflicted or newer, leaves it, and keeps the work', async () => {
      await image('broken.png');
      await define('broken.png', 'mine', [1]);
      for (const [text, cause] of [
        ['{ "version": 1, "anim', /cut short/],
        ['{\n<<<<<<< HEAD\n=======\n>>>>>>> main\n}', /merge conflict/],
        ['{ "version": 7 }', /newer Sidecade/],
      ] as const) {
        await write('broken.png.sidecade', text);
        for (const verb of ['read', 'save']) {
          await assert.rejects(sheet(verb, 'broken.png'), {
            message: new RegExp(`^broken\\.png\\.sidecade: .*${cause.source}`),
          });
        }
        assert.equal(await readText('broken.png.sidecade'), text);
      }
      await write('broken.png.sidecade', '{ "version": 1, "faces": "left" }');
      assert.deepEqual(named(await sheet('save', 'broken.png')), ['mine']);
      assert.match(await readText('broken.png.sidecade'), /"left"[^]*"mine"/);
    });
  });

  describe('that is renamed', () => {
    it('takes saved and unsaved work along and plays on, and leaves nothing to its old name @oldest', async () => {
      await run('sprite.openSheet', await image('art/old.png'));
      await define('art/old.png', 'saved', [0]);
      await sheet('save', 'art/old.png');
      await define('art/old.png', 'unsaved', [1]);
      await run('sprite.setAnimation', { name: 'unsaved' });
      await rename('art/old.png', 'art/new.png');
      await rename('art', 'sprites');

      assert.deepEqual(named(await read('sprites/new.png')), ['saved', 'unsaved']);
      assert.deepEqual(
        (await fs.readDirectory(fileNamed('sprites'))).map(([name]) => name).sort(),
        ['new.png', 'new.png.sidecade'],
      );
      assert.deepEqual(named(await run('sheet.read', await image('art/old.png'))), []);
      await image('sprites/new.png', BOXES.slice(0, 4));
      await eventually(async () => {
        const { frames, animation } = (await run('getState')).sprite;
        assert.deepEqual([frames.length, animation], [4, 'unsaved']);
      });
    });

    for (const isSaved of [true, false]) {
      it(`by another program finds its ${isSaved ? 'saved' : 'unsaved'} work again`, async () => {
        const [from, to] = [`lost-${isSaved}.png`, `found/${isSaved}.png`];
        await image(from);
        await define(from, 'mine', [3]);
        if (isSaved) await sheet('save', from);
        await fs.createDirectory(fileNamed('found'));
        await fs.rename(fileNamed(from), fileNamed(to));
        const found = await read(to);
        assert.deepEqual([named(found), found.unsaved], [['mine'], true]);
        assert.deepEqual(named(await run('sheet.read', await image(from, BOXES.slice(1)))), []);
      });
    }

    it('by another program finds its work, though a new image has taken its name', async () => {
      await image('heir.png');
      await define('heir.png', 'mine', [0]);
      await sheet('save', 'heir.png');
      await fs.rename(fileNamed('heir.png'), fileNamed('heir2.png'));
      await image(
        'heir.png',
        BOXES.map((box) => ({ ...box, height: 9 })),
      );
      assert.deepEqual(
        [named(await read('heir2.png')), named(await read('heir.png'))],
        [['mine'], []],
      );
    });
  });

  describe('in its editor', () => {
    const becomes = async (command: string, names: string[], isDirty: boolean) => {
      await execute(command);
      await eventually(async () => assert.deepEqual(named(await run('sheet.read')), names));
      await markBecomes(isDirty);
    };

    it("is marked, undone and saved by VS Code's own commands @web @oldest", async () => {
      await image('edited.png');
      await run('sprite.openSheet', fileNamed('edited.png'));
      await run('sheet.defineAnimation', { name: 'before', frames: [0] });
      await run('sheet.open');
      await run('sprite.closeSheet');
      await run('quit');
      assert.equal((activeTab().input as vscode.TabInputCustom).viewType, 'sidecade.sheet');
      await markBecomes(true);
      await run('sheet.pickFrame', { frame: 2 });
      assert.deepEqual(named(await run('sheet.nameAnimation', { name: 'after' })), [
        'before',
        'after',
      ]);

      await becomes('undo', ['before'], true);
      await becomes('undo', [], false);
      await becomes('redo', ['before'], true);
      await becomes('workbench.action.files.save', ['before'], false);
      assert.match(await readText('edited.png.sidecade'), /"before"/);
      await becomes('redo', ['before', 'after'], true);
      await becomes('sidecade.sheet.save', ['before', 'after'], false);
      await run('sheet.reset');
      await markBecomes(true);
      await becomes('workbench.action.files.revert', ['before', 'after'], false);
    });

    it('keeps its undo steps when a redo overtakes a save @web @oldest', async () => {
      const files = new MemoryFiles();
      const provider = vscode.workspace.registerFileSystemProvider('slow', files);
      try {
        const uri = vscode.Uri.parse('slow:/overtaken.png');
        files.writeFile(uri, await pngOfBoxes(BOXES, GREEN + (++pictures << 8)));
        await run('sheet.open', uri);
        for (const name of ['a', 'b', 'c'])
          await run('sheet.defineAnimation', { name, frames: [0] });
        await becomes('undo', ['a', 'b'], true);
        await becomes('undo', ['a'], true);

        let release: () => void;
        files.writeFile = async (...args) => {
          await new Promise<void>((resolve) => (release = resolve));
          MemoryFiles.prototype.writeFile.apply(files, args);
        };
        const saving = execute('workbench.action.files.save');
        await eventually(() => release !== undefined);
        const redoing = execute('redo');
        await settle();
        release();
        await Promise.all([saving, redoing]);

        // VS Code has taken the mark off, though "b" is not in the file.
        await markBecomes(true);
        await becomes('redo', ['a', 'b', 'c'], true);
        await becomes('undo', ['a', 'b'], true);
        await becomes('undo', ['a'], false);
      } finally {
        await discardAll().finally(() => provider.dispose());
      }
    });

    it('takes over the frames that were picked before it had loaded', async () => {
      await image('picked.png');
      await sheet('pickFrame', 'picked.png', { frame: 2 });
      await sheet('open', 'picked.png');
      const { animations } = await run('sheet.nameAnimation', { name: 'mine' });
      assert.deepEqual(animations.at(-1), { name: 'mine', frames: [2], durations: [100] });
    });

    it('keeps unsaved work through a rename, without a question or a file @oldest', async () => {
      await image('tab.png');
      await sheet('open', 'tab.png');
      for (const name of ['mine', 'undone'])
        await run('sheet.defineAnimation', { name, frames: [0] });
      await markBecomes(true);
      await rename('tab.png', 'tab2.png');
      await eventually(() =>
        assert.deepEqual([tabs(), activeTab().isDirty], [[['tab2.png']], true]),
      );
      await execute('undo');
      await eventually(async () => named(await run('sheet.read')).length === 1);
      assert.deepEqual(
        [named(await run('sheet.read')), await filesOf('tab')],
        [['mine'], ['tab2.png']],
      );
      await execute('workbench.action.revertAndCloseActiveEditor');
      await eventually(async () => assert.deepEqual(named(await read('tab2.png')), []));
    });

    it('moves to the name that another program gives the image', async () => {
      await image('outside.png');
      await sheet('open', 'outside.png');
      await run('sheet.defineAnimation', { name: 'mine', frames: [0] });
      // VS Code would see a rename that an extension makes.
      await fs.copy(fileNamed('outside.png'), fileNamed('outside2.png'));
      await fs.delete(fileNamed('outside.png'));
      await eventually(() =>
        assert.deepEqual([tabs(), activeTab().isDirty], [[['outside2.png']], true]),
      );
      await execute('workbench.action.files.save');
      await markBecomes(false);
      assert.deepEqual(await filesOf('outside2'), ['outside2.png', 'outside2.png.sidecade']);
    });

    it('is never what opens an image by default', async () => {
      await execute('vscode.open', await image('default.png'));
      assert.notEqual((activeTab().input as vscode.TabInputCustom)?.viewType, 'sidecade.sheet');
    });
  });
});
