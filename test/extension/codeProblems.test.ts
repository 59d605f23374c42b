import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { run } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { BOXES, GREEN, write } from './sheetFiles';
import { eventually, scratchFolder } from './support';

const { Warning, Hint } = vscode.DiagnosticSeverity;
const [RIGHT, CUT, LEAVING] = ['3, 6, 14, 20', '27, 4, 17, 22', '49, 55, 16, 20'];
const FIRST_LINE = 3;
let folder: vscode.Uri;
let made = 0;

const sourceOf = (...rectangles: string[]) =>
  [
    'class Hero {',
    '  Texture2D sheet = Content.Load<Texture2D>("marked.png");',
    '  Rectangle[] sourceFrames = {',
    ...rectangles.map((numbers) => `    new Rectangle(${numbers}),`),
    '  };',
    '  void Draw() { batch.Draw(sheet, position, sourceFrames[step], Color.White); }',
    '}',
  ].join('\n');

const problemsOf = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Sidecade');

/** Each is a rectangle's place in the list, and a severity. */
const expectProblems = (uri: vscode.Uri, expected: number[][]) =>
  eventually(() => {
    const found = problemsOf(uri).map(({ range, severity }) => [
      range.start.line - FIRST_LINE,
      severity,
    ]);
    assert.deepEqual(found, expected);
  });

async function show(...rectangles: string[]) {
  const uri = await write('Hero.cs', sourceOf(...rectangles), folder);
  return vscode.window.showTextDocument(uri);
}

async function fixesAt({ uri }: vscode.TextDocument, line: number) {
  const range = new vscode.Range(line, 10, line, 10);
  return vscode.commands.executeCommand<vscode.CodeAction[]>(
    'vscode.executeCodeActionProvider',
    uri,
    range,
    'quickfix',
  );
}

const setLevel = (level?: string) =>
  vscode.workspace.getConfiguration().update('sidecade.code.problems', level, true);

describe('problems in code', () => {
  beforeEach(async () => {
    folder = vscode.Uri.joinPath(scratchFolder, `problems-${++made}`);
    await write('marked.png', await pngOfBoxes(BOXES), folder);
  });

  afterEach(async () => {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await vscode.commands.executeCommand('notifications.clearAll');
    await vscode.workspace.fs.delete(folder, { recursive: true });
  });

  it("marks a slip in MonoGame's XML, although that file is the image's atlas", async () => {
    const xml = `<TextureAtlas>
      <Texture>marked</Texture>
      <Regions>
        <Region name="right" x="3" y="6" width="14" height="20" />
        <Region name="cut" x="27" y="4" width="17" height="22" />
      </Regions>
    </TextureAtlas>`;
    const { document } = await vscode.window.showTextDocument(await write('all.xml', xml, folder));
    await expectProblems(document.uri, [[1, Hint]]);
  });

  it('marks, and fixes the text as it is now @web @oldest', async () => {
    const editor = await show(RIGHT, CUT, LEAVING);
    const { document } = editor;
    await expectProblems(document.uri, [
      [1, Hint],
      [2, Warning],
    ]);

    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '// Moved down\n'));
    const [fix] = await fixesAt(document, FIRST_LINE + 2);
    assert.equal(fix.title, 'Change to (25, 4, 17, 22)');
    await vscode.workspace.applyEdit(fix.edit);
    assert.equal(document.getText(), `// Moved down\n${sourceOf(RIGHT, '25, 4, 17, 22', LEAVING)}`);
    await expectProblems(document.uri, [[3, Warning]]);

    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await expectProblems(document.uri, []);
  });

  it('follows a saved image, a comment and the setting', async () => {
    const editor = await show(CUT, LEAVING, '71, 5, 15, 19');
    const { uri } = editor.document;
    await expectProblems(uri, [
      [0, Hint],
      [1, Warning],
      [2, Hint],
    ]);
    await write('marked.png', await pngOfBoxes(BOXES.with(1, { ...BOXES[1], x: 27 })), folder);
    await expectProblems(uri, [
      [1, Warning],
      [2, Hint],
    ]);
    try {
      await setLevel('off');
      await expectProblems(uri, []);
      await setLevel('warnings');
      await expectProblems(uri, [[1, Warning]]);
    } finally {
      await setLevel();
    }
    const { end } = editor.document.lineAt(FIRST_LINE + 1).range;
    await editor.edit((edit) => edit.insert(end, ' // sidecade-ignore'));
    await expectProblems(uri, [[2, Hint]]);
  });

  it('follows a correction that is not yet saved', async () => {
    const image = await write('marked.png', await pngOfBoxes(BOXES, GREEN), folder);
    const { uri } = (await show('96, 48, 16, 16')).document;
    await expectProblems(uri, [[0, Hint]]);
    await run('sheet.setBackground', { path: image.fsPath, colours: [] });
    await expectProblems(uri, []);
    await run('sheet.undo', { path: image.fsPath });
    await expectProblems(uri, [[0, Hint]]);
  });

  it('asks once whether the sheet is wrong', async () => {
    const { document } = await show(
      ...Array.from({ length: 8 }, (_, at) => `${at * 40}, 90, 16, 16`),
    );
    await expectProblems(document.uri, [[0, Warning]]);
    assert.match(problemsOf(document.uri)[0].message, /^Wrong sheet\? 8 of 8 .*marked\.png/);
    const [{ command }] = await fixesAt(document, FIRST_LINE);
    assert.equal(command.command, 'sidecade.code.chooseSheet');
  });

  it('checks the open files, with or without a folder @web @oldest', async () => {
    const before = await run('code.check');
    const { document } = await show(RIGHT, CUT, RIGHT);
    await expectProblems(document.uri, [[1, Hint]]);
    const expected = { fine: before.fine + 2, suspect: before.suspect + 1 };
    assert.deepEqual(await Promise.all([run('code.check'), run('code.check')]), [
      expected,
      expected,
    ]);
  });

  it('checks files that are not open, past a damaged image, and keeps them current', async () => {
    const before = await run('code.check');
    await write('damaged.png', 'not an image', folder);
    await write('Damaged.cs', sourceOf(CUT).replace('marked', 'damaged'), folder);
    const uri = await write('Hero.cs', sourceOf(RIGHT, CUT, LEAVING), folder);
    assert.deepEqual(await run('code.check'), {
      fine: before.fine + 1,
      suspect: before.suspect + 2,
    });
    assert.equal(problemsOf(uri).length, 2);

    await write('marked.png', await pngOfBoxes(BOXES.with(1, { ...BOXES[1], x: 27 })), folder);
    await expectProblems(uri, [[2, Warning]]);
    await write('Hero.cs', sourceOf(LEAVING), folder);
    await expectProblems(uri, [[0, Warning]]);

    const renamed = vscode.Uri.joinPath(folder, 'Renamed.cs');
    const rename = new vscode.WorkspaceEdit();
    rename.renameFile(uri, renamed);
    await vscode.workspace.applyEdit(rename);
    await expectProblems(renamed, [[0, Warning]]);
    await expectProblems(uri, []);
    await vscode.workspace.fs.delete(renamed);
    await expectProblems(renamed, []);
  });
});
