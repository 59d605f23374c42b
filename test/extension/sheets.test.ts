import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { FORMATS } from '../../src/sheet/code/formats';
import { MASCOT } from '../../src/domain/sprite/mascot';
import type { SpriteState } from '../../src/protocol/sprite';
import { settle, tabs } from './commanding';
import { atlasOf, BOXES, fileNamed, folder, GREEN, readText, TAGS, write } from './sheetFiles';
import { pngFrom, pngOfBoxes } from './drawnPng';
import { MemoryFiles } from './MemoryFiles';
import { environment, eventually } from './support';

const ROWS = [
  { name: 'row 1', frames: [0, 1, 2] },
  { name: 'row 2', frames: [3, 4] },
  { name: 'all frames', frames: [0, 1, 2, 3, 4] },
];

const { fs } = vscode.workspace;
const run = async <Result = SpriteState>(name: string, argument?: unknown) =>
  vscode.commands.executeCommand<Result>(`sidecade.sprite.${name}`, argument);
const state = async () =>
  (await vscode.commands.executeCommand<{ sprite: SpriteState }>('sidecade.getState')).sprite;
const playing = ({ frames, animations, animation }: SpriteState) =>
  animations.find(({ name }) => name === animation).frames.map((index) => frames[index]);
const read = async (uri: vscode.Uri) => [...(await fs.readFile(uri))];

async function openGreen(name: string) {
  const uri = await write(name, await pngOfBoxes(BOXES, GREEN));
  await run('openSheet', uri);
  return uri;
}

async function nameFrames(name: string, frames: number[]) {
  for (const frame of frames) await run('pickFrame', { frame });
  return run('nameAnimation', { name });
}

async function preview(name: string, text: string) {
  const editor = await vscode.window.showTextDocument(await write(name, text), { viewColumn: 1 });
  editor.selection = new vscode.Selection(0, 0, editor.document.lineCount, 0);
  return run('previewSelection');
}

describe('sheets', () => {
  before(async () => {
    await fs.createDirectory(folder);
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await vscode.window.showTextDocument(await write('code.txt', ''));
    await run('showAnimated');
  });

  after(async () => {
    await run('closeSheet');
    await run('showRunning');
    await vscode.commands.executeCommand('sidecade.quit');
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
  });

  describe('opening', () => {
    it('finds the frames and rows of an image, given its Uri @web @oldest', async () => {
      const opened = await run('openSheet', await write('plain.png', await pngOfBoxes(BOXES)));
      assert.deepEqual([opened.frames, opened.animations], [BOXES, ROWS]);
      assert.equal(opened.mode, 'animated');
    });

    it('takes a path from the workspace folder or an absolute one @web @oldest', async () => {
      const uri = await write('by päth.PNG', await pngOfBoxes(BOXES.slice(0, 3), GREEN));
      const relative = { path: 'sheets/by päth.PNG' };
      if (!environment.folder) {
        return assert.rejects(run('openSheet', relative), /by päth\.PNG.*No folder is open/);
      }
      for (const given of [relative, { path: uri.fsPath }]) {
        await run('closeSheet');
        assert.deepEqual((await run('openSheet', given)).frames, BOXES.slice(0, 3));
      }
    });

    it('finds the atlas from the image, and the image from the atlas @web @oldest', async () => {
      const image = await write('tagged.png', await pngOfBoxes(BOXES));
      for (const uri of [image, await write('tagged.json', `\ufeff${atlasOf('tagged.png')}`)]) {
        await run('closeSheet');
        const opened = await run('openSheet', uri);
        assert.deepEqual([opened.frames, opened.animations], [BOXES, TAGS]);
      }
    });

    it('passes over a JSON file of the same name that is no atlas', async () => {
      await write('stats.json', '{ "health": 3 }');
      await openGreen('stats.png');
      assert.deepEqual((await state()).animations, ROWS);
    });

    it('opens an image of one plain colour as one frame', async () => {
      const { frames } = await run('openSheet', await write('a.png', await pngOfBoxes([], GREEN)));
      assert.deepEqual(frames, [{ x: 0, y: 0, width: 120, height: 70, page: 0 }]);
    });

    it('opens, follows and saves a sheet on a virtual file system @web @oldest', async () => {
      const registration = vscode.workspace.registerFileSystemProvider('memory', new MemoryFiles());
      const root = vscode.Uri.parse('memory:/');
      try {
        const image = await write('far.png', await pngOfBoxes(BOXES.slice(0, 3)), root);
        assert.deepEqual((await run('openSheet', image)).frames, BOXES.slice(0, 3));
        await write('far.png', await pngOfBoxes(BOXES), root);
        await eventually(async () => assert.deepEqual((await state()).frames, BOXES));
        assert.equal(await run<string>('saveAtlas'), 'memory:/far.json');
        await run('closeSheet');
        const reopened = await run('openSheet', vscode.Uri.joinPath(root, 'far.json'));
        assert.deepEqual([reopened.frames, reopened.animations], [BOXES, ROWS]);
      } finally {
        await run('closeSheet');
        registration.dispose();
      }
    });

    it('goes back to the mascot, whose frames are not for copying', async () => {
      await openGreen('closed.png');
      assert.deepEqual((await run('closeSheet')).animations, MASCOT.animations);
      for (const name of ['copyFrames', 'previewSelection', 'saveAtlas', 'saveTransparentCopy']) {
        await assert.rejects(run(name, { format: 'json' }), /No sheet is open/);
      }
    });
  });

  describe('choosing', () => {
    it('keeps an animation for each mode and each sheet', async () => {
      const uri = await openGreen('modes.png');
      assert.equal((await run('setAnimation', { name: 'row 2' })).animation, 'row 2');
      assert.equal((await run('showRunning')).animation, 'row 1');
      assert.equal((await run('showAnimated')).animation, 'row 2');
      await openGreen('another.png');
      assert.equal((await state()).animation, 'row 1');
      assert.equal((await run('openSheet', uri)).animation, 'row 2');
    });

    it('keeps the chosen animation when the animated mode follows', async () => {
      await openGreen('kept.png');
      await run('setAnimation', { name: 'all frames' });
      await run('showStill');
      await run('setAnimation', { name: 'row 2' });
      assert.equal((await run('showAnimated')).animation, 'row 2');
    });

    it('names a pose that was stepped to, and not its row', async () => {
      await openGreen('pose.png');
      await run('showStill');
      await run('stepForward');
      const { animations } = await run('nameAnimation', { name: 'stand' });
      await run('showAnimated');
      assert.deepEqual(animations.at(-1), { name: 'stand', frames: [1] });
    });

    it('merges what is picked now, and undoes edits but not looking around', async () => {
      await openGreen('merging.png');
      for (const pair of [
        [0, 1],
        [2, 3],
      ]) {
        for (const frame of pair) await run('pickFrame', { frame });
        await run('mergeFrames');
      }
      assert.deepEqual(
        (await run('setAnimation', { name: 'row 2' })).frames.map(({ x }) => x),
        [3, 71, 12],
      );
      await assert.rejects(run('removeFrames'), /Pick the frames/);
      // Given at once, they still act in order.
      const [, { frames, animation }] = await Promise.all([
        run('undo'),
        run('removeFrames', { frames: [0] }),
      ]);
      assert.deepEqual([frames, animation], [BOXES.slice(2), 'row 2']);
    });

    it('refuses an animation or a format that does not exist', async () => {
      await openGreen('refusing.png');
      const before = await state();
      await assert.rejects(run('setAnimation', { name: 'swim' }), /swim.*row 1/);
      await assert.rejects(run('copyFrames', { format: 'unity' }), /format/);
      await assert.rejects(preview('prose.txt', 'no numbers here'), /no rectangle/);
      assert.deepEqual(await state(), before);
    });
  });

  describe('code and files', () => {
    for (const format of FORMATS) {
      const marks = format === 'json' ? ' @web @oldest' : '';
      it(`copies ${format} that previews to the same frames${marks}`, async () => {
        await openGreen(`${format}.png`);
        await nameFrames('run "fast" 2', [4, 0, 2]);
        const code = await run<string>('copyFrames', { format });
        assert.equal(await vscode.env.clipboard.readText(), code);
        await run('setAnimation', { name: 'row 2' });
        const previewed = await preview(`${format}.txt`, code);
        assert.deepEqual(playing(previewed), [BOXES[4], BOXES[0], BOXES[2]]);
        assert.deepEqual([previewed.frames, previewed.flags], [BOXES, []]);
      });
    }

    it('names an image for Godot from the nearest project.godot @web @oldest', async () => {
      await write('games/project.godot', '');
      await write('games/jump/project.godot', '');
      await openGreen('games/jump/art/hero/run.png');
      const code = await run<string>('copyFrames', { format: 'godot' });
      assert.ok(code.includes('preload("res://art/hero/run-transparent.png")'), code);
    });

    it('names an image in SpriteFrames from the project of that file', async () => {
      await write('levels/one/project.godot', '');
      await write('levels/two/project.godot', '');
      await openGreen('levels/one/art/run.png');
      for (const [name, image] of [
        ['levels/one/scenes/run.tres', 'res://art/run-transparent.png'],
        ['levels/two/run.tres', '../one/art/run-transparent.png'],
        [
          'levels/run.tres',
          `res://${vscode.workspace.asRelativePath(folder)}/levels/one/art/run-transparent.png`,
        ],
      ]) {
        const to = fileNamed(name).fsPath;
        await vscode.commands.executeCommand('sidecade.sheet.export', { format: 'godot', to });
        assert.equal(/path="(.*?)"/.exec(await readText(name))[1], image);
      }
    });

    it('names a PNG for LÖVE where the file holds a GIF, whatever it is called', async () => {
      // Two pixels, of which the first is white and the second clear.
      const gif = atob('R0lGODlhAgABAIAAAP///wAAACH5BAEAAAEALAAAAAACAAEAAAICRAoAOw==');
      await run(
        'openSheet',
        await write(
          'still.png',
          Uint8Array.from(gif, (byte) => byte.charCodeAt(0)),
        ),
      );
      await run('setGrid', { width: 1, height: 1 });
      assert.match(await run<string>('copyFrames', { format: 'love' }), /"still-transparent\.png"/);
      assert.match(await run<string>('copyFrames', { format: 'pygame' }), /"still\.png"/);
    });

    it('lets a quit outrank the slow work of commands given just before it', async () => {
      await openGreen('outranked.png');
      await preview('outranked.txt', '(3, 6, 14, 20)');
      for (const name of ['previewSelection', 'saveAtlas']) {
        await Promise.all([run(name), vscode.commands.executeCommand('sidecade.quit')]);
        await settle();
        await eventually(() => assert.ok(!tabs().flat().includes('Sprite')));
      }
    });

    it('saves an atlas that reopens the same, also where nothing is remembered @web @oldest', async () => {
      const image = await openGreen('saved.png');
      await run('adjustFrame', { frame: 1, x: 24, width: 19 });
      const { frames, animations } = await nameFrames('zigzag', [3, 1, 4]);
      assert.match(await run<string>('saveAtlas'), /sheets[/\\]saved\.json$/);

      await fs.copy(image, fileNamed('elsewhere/saved.png'));
      await fs.copy(fileNamed('saved.json'), fileNamed('elsewhere/saved.json'));
      for (const name of [
        'saved.json',
        'saved-transparent.png',
        'elsewhere/saved.json',
        'saved.png',
      ]) {
        await run('closeSheet');
        const opened = await run('openSheet', fileNamed(name));
        const wanted = name === 'saved.png' ? animations : animations.slice(-1);
        assert.deepEqual([opened.frames, opened.animations, opened.flags], [frames, wanted, []]);
      }
    });

    it('exports neither picks nor a preview, nor rows beside a named animation', async () => {
      await openGreen('chosen.png');
      await nameFrames('hop', [1, 0]);
      await preview('chosen.txt', '(5, 6, 14, 20)');
      await run('showRunning');
      await run('pickFrame', { frame: 3 });
      await run('showAnimated');
      const { animations } = JSON.parse(await run<string>('copyFrames', { format: 'json' }));
      assert.deepEqual(Object.keys(animations), ['hop']);
      await run('saveAtlas');
      const saved = await run('openSheet', fileNamed('chosen.json'));
      assert.deepEqual(
        [saved.frames, saved.animations],
        [BOXES, [{ name: 'hop', frames: [1, 0] }]],
      );
    });

    it('saves a transparent copy, and leaves the original alone @web @oldest', async () => {
      const image = await openGreen('keyed.png');
      const original = await read(image);
      assert.match(await run<string>('saveTransparentCopy'), /keyed-transparent\.png$/);
      assert.deepEqual(await read(image), original);
      await run('openSheet', fileNamed('keyed-transparent.png'));
      // With no colour removed, only transparency can still part the frames.
      assert.deepEqual((await run('setBackground', { colours: [] })).frames, BOXES);
    });

    it('says in plain words that a folder is in the way of the copy', async () => {
      await openGreen('blocked.png');
      await fs.createDirectory(fileNamed('blocked-transparent.png'));
      await assert.rejects(run('saveTransparentCopy'), {
        message: /^blocked-transparent\.png: The file cannot be written \(it is a folder\)\.$/,
      });
    });
  });

  describe('a bad file is refused with its name and the cause, and the sprite plays on', () => {
    const manyFrames = Array.from({ length: 10_001 }, () => BOXES[0]);
    const outside = BOXES.map((box) => ({ ...box, x: box.x + 100 }));
    const cases: [string, RegExp, () => string | Uint8Array | Promise<Uint8Array>][] = [
      ['empty.png', /is empty/, () => ''],
      ['words.png', /not a PNG/, () => 'Not found'],
      ['half.png', /cut short/, async () => (await pngOfBoxes(BOXES)).slice(0, 80)],
      ['garbled.png', /damaged/, () => pngFrom(8, 8, [1, 2, 3, 4, 5, 6])],
      ['clear.png', /blank/, () => pngOfBoxes([])],
      ['vast.png', /9000×9000.*8192×8192/, () => pngFrom(9000, 9000, [0])],
      ['long.png', /limit for a side/, () => pngFrom(20_000, 1, [0])],
      ['settings.json', /not an .* atlas/, () => '{ "volume": 3 }'],
      ['half.json', /JSON/, () => atlasOf('good.png').slice(0, 90)],
      ['lonely.json', /gone\.png.* not beside it/, () => atlasOf('gone.png')],
      ['remote.json', /URL/, () => atlasOf('https://sheets.invalid/good.png')],
      ['outside.json', /good\.png/, () => atlasOf('good.png', outside)],
      ['crowded.json', /more frames than the limit/, () => atlasOf('good.png', manyFrames)],
    ];
    let undisturbed: SpriteState;

    before(async () => {
      await openGreen('good.png');
      undisturbed = await run('setAnimation', { name: 'row 2' });
    });

    async function assertRefused(uri: vscode.Uri, name: string, cause: RegExp) {
      await assert.rejects(run('openSheet', uri), ({ message }: Error) => {
        assert.ok(message.includes(name), message);
        assert.match(message, cause);
        return true;
      });
      assert.deepEqual(await state(), undisturbed);
    }

    for (const [name, cause, contents] of cases) {
      it(name, async () =>
        assertRefused(await write(name, await contents()), name, cause).finally(() =>
          fs.delete(fileNamed(name)),
        ),
      );
    }

    it('a missing file @web @oldest', () =>
      assertRefused(fileNamed('no.png'), 'no.png', /does not exist/));

    it('a file over 64 MB, which is not read', async () => {
      const files = Object.assign(new MemoryFiles(), {
        stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 65 * 2 ** 20 }),
      });
      const registration = vscode.workspace.registerFileSystemProvider('heavy', files);
      const uri = vscode.Uri.parse('heavy:/heavy.png');
      await assertRefused(uri, 'heavy.png', /65 MB.*64 MB/).finally(() => registration.dispose());
    });
  });
});
