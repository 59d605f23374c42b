import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, run, tabs } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { BOXES, GREEN, write } from './sheetFiles';
import { environment, eventually, scratchFolder } from './support';

const FRAMES = BOXES.slice(0, 3).map(({ x, y, width, height }) => ({ x, y, width, height }));
const LIST = [
  'Rectangle[] runFrames = {',
  ...FRAMES.map((box) => `  new Rectangle(${Object.values(box).join(', ')}),`),
  '};',
].join('\r\n');

const setting = () => vscode.workspace.getConfiguration('sidecade.code');
const stemOf = (path?: string) => path?.replace(/.*[\\/]|\.png$/g, '') ?? '-';
const imagesOf = async (source: vscode.Uri) =>
  (await run('code.find', source)).map(({ image }) => stemOf(image)).join();

/** A repository of its own, whose source file has the list. `twin` fits as well as `hero`. */
async function projectNamed(name: string, images: string[]) {
  const folder = vscode.Uri.joinPath(scratchFolder, `finding-${name}`);
  await write('.hg', '', folder);
  for (const image of images) {
    await write(
      `Content/${image}.png`,
      await pngOfBoxes(BOXES, image === 'twin' ? GREEN : 0),
      folder,
    );
  }
  const at = (path: string) => vscode.Uri.joinPath(folder, path);
  return { folder, at, source: await write('src/Sprites.cs', LIST, folder) };
}

describe('finding the image of source code', () => {
  after(async () => {
    await closeAll();
    if (environment.folder) await setting().update('sheets', undefined);
  });

  it('gives the places of a closed file, and opens nothing @web @oldest', async () => {
    const { source, folder, at } = await projectNamed('fit', ['hero']);
    await closeAll();
    const [first, ...others] = await run('code.find', source);
    const { image, ...rest } = first;
    const span = { line: 2, column: 3, endLine: 2, endColumn: 30 };
    assert.deepEqual(rest, { ...span, name: 'runFrames', frames: [FRAMES[0]] });
    assert.ok(image.replaceAll('\\', '/').endsWith('/finding-fit/Content/hero.png'));
    assert.equal(others.length, 2);
    assert.deepEqual(tabs(), [[]]);

    await write('Content/other.png', await pngOfBoxes([BOXES[4]]), folder);
    await write(
      'src/Sprites.cs',
      `sheet = Content.Load<Texture2D>("OTHER");\nDraw(sheet, at, new Rectangle(1, 2, 3, 4), c);`,
      folder,
    );
    assert.equal(await imagesOf(source), 'other');
    await vscode.workspace.fs.delete(at('Content/other.png'));
    assert.equal(await imagesOf(source), '-');
  });

  it('refuses what it cannot use, and changes nothing', async () => {
    const { source, at } = await projectNamed('refusals', ['hero']);
    const path = source.fsPath;
    await assert.rejects(run('code.find', at('no.cs')), /no\.cs: .*does not exist/);
    await assert.rejects(run('code.find', at('src')), /it is a folder/);
    await assert.rejects(run('code.find', { path: 3 }), /path/);
    await assert.rejects(run('code.chooseSheet', { path, image: 'no.png' }), /no\.png: /);
    await assert.rejects(run('code.chooseSheet', { path, image: path }), /Sprites\.cs: .*not a/);
    assert.deepEqual(setting().get('sheets'), {});
  });

  it('offers Choose Sheet once, and takes the pick @web @oldest', async () => {
    const { source } = await projectNamed('offer', ['hero', 'twin']);
    await vscode.window.showTextDocument(source);
    const lenses = () =>
      vscode.commands.executeCommand<vscode.CodeLens[]>('vscode.executeCodeLensProvider', source);
    await eventually(async () => (await lenses()).length === 1);
    assert.equal(await imagesOf(source), '-,-,-');

    let isWaiting = true;
    const choosing = run('code.chooseSheet', source).finally(() => (isWaiting = false));
    await eventually(async () => {
      await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      return !isWaiting;
    });
    await choosing;
    assert.match(await imagesOf(source), /^(hero|twin),\1,\1$/);
    assert.deepEqual(await lenses(), []);
  });

  it('keeps a choice in the settings, through renames @oldest', async () => {
    const { source, at } = await projectNamed('choice', ['hero', 'twin']);
    const [path, image] = ['finding-choice/src/Sprites.cs', 'finding-choice/Content/twin.png'];
    await run('code.chooseSheet', { path, image });
    assert.equal(await imagesOf(source), 'twin,twin,twin');
    assert.equal(setting().inspect('sheets').workspaceValue[path], image);

    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(at('Content/twin.png'), at('Content/luigi.png'));
    edit.renameFile(at('src'), at('code'));
    await vscode.workspace.applyEdit(edit);
    const moved = 'finding-choice/code/Sprites.cs';
    await eventually(() => setting().get('sheets')[moved] === 'finding-choice/Content/luigi.png');
    assert.equal(await imagesOf(at('code/Sprites.cs')), 'luigi,luigi,luigi');

    await setting().update('sheets', { [moved]: [], other: 3 });
    assert.equal(await imagesOf(at('code/Sprites.cs')), '');
  });

  it('follows an image that appears, unasked', async () => {
    const { source, folder } = await projectNamed('watch', []);
    await vscode.window.showTextDocument(source);
    const countLenses = async () =>
      (await vscode.commands.executeCommand<unknown[]>('vscode.executeCodeLensProvider', source))
        .length;
    await eventually(async () => (await countLenses()) === 1);
    await write('art/hero.png', await pngOfBoxes(BOXES), folder);
    await eventually(async () => (await countLenses()) === 0);
  });
});
