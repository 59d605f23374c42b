import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, run, tabs } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { MemoryFiles } from './MemoryFiles';
import { atlasOf, BOXES, GREEN, write } from './sheetFiles';
import { eventually, scratchFolder } from './support';

const folder = vscode.Uri.joinPath(scratchFolder, 'codePictures');
const rectangle = ({ x, y, width, height }) => `new Rectangle(${x}, ${y}, ${width}, ${height})`;

/** Lines 4 to 6 are a list, and line 8 is a rectangle on its own. */
async function openSource(stem: string, single = BOXES[3], ending = 'cs', within = folder) {
  const lines = [
    'class Hero {',
    `  Texture2D texture = Content.Load<Texture2D>("${stem}.png");`,
    '  Rectangle[] walkFrames = {',
    ...BOXES.slice(0, 3).map((box) => `    ${rectangle(box)},`),
    '  };',
    `  Rectangle fallSource = ${rectangle(single)};`,
    '}',
  ];
  const uri = await write(`${stem}.${ending}`, lines.join('\n'), within);
  return vscode.window.showTextDocument(uri);
}

async function hoverAt({ document }: vscode.TextEditor, line: number) {
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    document.uri,
    new vscode.Position(line - 1, document.lineAt(line - 1).text.length - 4),
  );
  const markdown = hovers[0]?.contents[0] as vscode.MarkdownString | undefined;
  const text = markdown?.value ?? '';
  const pictures = [...text.matchAll(/\(data:image\/svg\+xml;base64,([^)]+)\)/g)];
  return { markdown, text, pictures: pictures.map(([, svg]) => atob(svg)) };
}

describe('The pictures in source code', () => {
  before(() => run('getState'));
  afterEach(async () => {
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await closeAll();
  });

  it('are in a hover that follows typing and a saved image, and opens nothing @web @oldest', async () => {
    await write('saved.png', await pngOfBoxes(BOXES, GREEN), folder);
    const editor = await openSource('saved');
    const { markdown, text, pictures } = await hoverAt(editor, 5);
    assert.match(text, /^\*\*walkFrames\*\*, 2 of 3 · 17 × 22 at \(25, 4\) on saved/);
    assert.deepEqual(
      pictures.map((svg) => svg.includes('@keyframes')),
      [false, true, false],
    );
    const linked = [...text.matchAll(/\(command:([\w.]+)/g)].map(([, command]) => command);
    assert.deepEqual(markdown.isTrusted, { enabledCommands: linked });
    assert.equal((await hoverAt(editor, 1)).text, '');

    await editor.edit((edit) => edit.replace(new vscode.Range(4, 18, 4, 20), '30'));
    const typed = await hoverAt(editor, 5);
    assert.match(typed.text, /at \(30, 4\)/);
    assert.notEqual(typed.pictures[0], pictures[0]);

    await write('saved.png', await pngOfBoxes(BOXES.slice(2), GREEN), folder);
    await eventually(async () => (await hoverAt(editor, 5)).pictures[0] !== typed.pictures[0]);
    assert.deepEqual(tabs(), [['saved.cs']]);
  });

  it('are there for a new file and its new image, before any watcher has reported them', async () => {
    const files = new MemoryFiles();
    const silent = Object.assign(Object.create(files), {
      onDidChangeFile: () => ({ dispose() {} }),
    });
    const provider = vscode.workspace.registerFileSystemProvider('silent', silent);
    try {
      const within = vscode.Uri.parse('silent:/');
      for (const stem of ['first', 'second']) {
        await write(`${stem}.png`, await pngOfBoxes(BOXES), within);
        const { text } = await hoverAt(await openSource(stem, BOXES[3], 'cs', within), 8);
        assert.match(text, new RegExp(`on ${stem}`));
      }
    } finally {
      await closeAll().finally(() => provider.dispose());
    }
  });

  it("follow a sheet's unsaved corrections", async () => {
    const image = await write('keyed.png', await pngOfBoxes(BOXES, GREEN), folder);
    const editor = await openSource('keyed', { x: 0, y: 0, width: 30, height: 30, page: 0 });
    const [without] = (await hoverAt(editor, 8)).pictures;
    await run('sheet.setBackground', { path: image.path, colours: [] });
    await eventually(async () => (await hoverAt(editor, 8)).pictures[0] !== without);
    await run('sheet.undo', { path: image.path });
    await eventually(async () => (await hoverAt(editor, 8)).pictures[0] === without);
  });

  it('are the same beside a damaged atlas, and in a language that Sidecade does not list', async () => {
    await write('plain.png', await pngOfBoxes(BOXES), folder);
    await write('damaged.png', await pngOfBoxes(BOXES), folder);
    await write('damaged.json', atlasOf('damaged.png').slice(0, -20), folder);
    const { pictures } = await hoverAt(await openSource('plain'), 8);
    assert.equal(pictures.length, 2);
    const editor = await openSource('damaged', BOXES[3], 'txt');
    assert.deepEqual((await hoverAt(editor, 8)).pictures, pictures);
  });

  it("play a list by the hover's link, and leave the keyboard in the code @web", async () => {
    await write('played.png', await pngOfBoxes(BOXES), folder);
    const editor = await openSource('played');
    await run('sprite.showStill');
    const [, query] = /code\.play\?([^)]+)/.exec((await hoverAt(editor, 5)).text);
    const state = await run('code.play', ...JSON.parse(decodeURIComponent(query)));
    assert.equal(state.mode, 'animated');
    const { frames } = state.animations.find(({ name }) => name === state.animation);
    assert.deepEqual(
      frames.map((index) => state.frames[index]),
      BOXES.slice(0, 3),
    );
    await eventually(() => vscode.window.activeTextEditor?.document === editor.document);
    await run('sprite.closeSheet');
  });

  it("are previewed on the selection's own image, whichever sheet plays", async () => {
    await write('own.png', await pngOfBoxes(BOXES), folder);
    await run(
      'sprite.openSheet',
      await write('other.png', await pngOfBoxes(BOXES.slice(0, 2)), folder),
    );
    const editor = await openSource('own');
    editor.selection = new vscode.Selection(7, 0, 8, 0);
    const { sprite } = await run('sheet.previewSelection').then(() => run('getState'));
    assert.deepEqual(sprite.frames.slice(0, BOXES.length), BOXES);
    assert.deepEqual(sprite.flags, []);
    await run('sprite.closeSheet');
  });

  it('are turned off where the setting is decided', async () => {
    const setting = () => vscode.workspace.getConfiguration('sidecade.code');
    await setting().update('thumbnails', true, vscode.ConfigurationTarget.Workspace);
    try {
      assert.deepEqual(await run('code.toggleThumbnails'), { thumbnails: false });
      const { workspaceValue, globalValue } = setting().inspect('thumbnails');
      assert.deepEqual([workspaceValue, globalValue], [false, undefined]);
    } finally {
      await setting().update('thumbnails', undefined, vscode.ConfigurationTarget.Workspace);
    }
  });
});
