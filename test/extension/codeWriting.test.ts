import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { pathOf } from '../../src/host/sheet/sheetFiles';
import { closeAll, expectTabs, run } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { BOXES, write } from './sheetFiles';
import { eventually, scratchFolder } from './support';

const folder = vscode.Uri.joinPath(scratchFolder, 'writing');
const CODE = `var sheet = Content.Load<Texture2D>("knight");
Rectangle[] idleFrames = { new Rectangle(3, 6, 14, 20) };

`;
const { commands, window, workspace } = vscode;
let sheet: vscode.Uri;

async function open(name: string, text: string, line: number, column = 0) {
  const editor = await window.showTextDocument(await write(name, text, folder));
  editor.selection = new vscode.Selection(line, column, line, column);
  return editor.document;
}

const insert = (animation: string) => run('code.insertFrames', { path: pathOf(sheet), animation });
const setTemplate = (value: unknown) =>
  workspace.getConfiguration().update('sidecade.code.template', value, true);

describe('Writing into code', () => {
  before(async () => {
    await workspace.fs.createDirectory(folder);
    sheet = await write('knight.png', await pngOfBoxes(BOXES), folder);
    await closeAll();
  });
  afterEach(async () => {
    await workspace.saveAll();
    await closeAll();
  });

  it('inserts a detected row as its neighbour is declared, in one undo step @oldest', async () => {
    const document = await open('Insert.cs', CODE, 2);
    await insert('row 2');
    assert.equal(
      document.lineAt(2).text,
      'Rectangle[] row2Frames = { new Rectangle(12, 41, 22, 18), new Rectangle(49, 39, 16, 20) };',
    );
    await commands.executeCommand('undo');
    await eventually(() => assert.equal(document.getText(), CODE));
  });

  it('writes into the code that a sheet editor covers, from that sheet @web', async () => {
    const document = await open('Covered.cs', CODE, 1, 54);
    await run('sheet.open', sheet);
    await eventually(() => window.visibleTextEditors.length === 0);
    await run('code.insertFrames', { animation: 'row 2' });
    assert.match(document.lineAt(1).text, /14, 20\), new Rectangle\(12, 41, .*16, 20\) };$/);
  });

  it('follows a template, and refuses a bad one or an unknown animation with the cause', async () => {
    const document = await open('template.js', '', 0);
    await assert.rejects(insert('walk'), /no animation "walk". The sheet has "row 1", "row 2"/);
    try {
      await setTemplate({ separator: ' ' });
      await assert.rejects(insert('row 2'), /sidecade.code.template lacks "frame"/);
      assert.equal(document.getText(), '');
      await setTemplate({
        frame: 'add(${quotedName}, ${x}, ${bottom}, ${duration}); // $1',
        separator: '\n',
      });
      await insert('row 2');
    } finally {
      await setTemplate(undefined);
    }
    const lines = ['add("row 2", 12, 59, 100); // $1', 'add("row 2", 49, 59, 100); // $1'];
    assert.deepEqual(document.getText().split(/\r?\n/), lines);
  });

  it('offers Pick on Sheet, which resolves once the sheet is beside the code @oldest', async () => {
    const { uri } = await open('Pick.cs', CODE, 1, 40);
    const at = new vscode.Range(1, 40, 1, 40);
    const { command } = await eventually(async () => {
      const actions = await commands.executeCommand<vscode.CodeAction[]>(
        'vscode.executeCodeActionProvider',
        uri,
        at,
        'refactor',
      );
      assert.deepEqual(
        actions.map(({ title }) => title),
        ['Pick on Sheet'],
      );
      return { command: actions[0].command };
    });
    await commands.executeCommand(command.command, ...command.arguments);
    await expectTabs([['Pick.cs'], ['knight.png']]);
    await run('code.showOnSheet', { line: 2 });
    await expectTabs([['Pick.cs'], ['knight.png']]);
  });

  it('says that the numbers of a loop cannot be replaced, and opens nothing', async () => {
    const loop = 'for (int i = 0; i < 3; i++) frames.Add(new Rectangle(i * 16, 6, 14, 20));';
    await open('Loop.cs', CODE + loop, 3, 50);
    await assert.rejects(run('code.pickOnSheet'), /Loop.cs:4 come from a loop/);
    await expectTabs([['Loop.cs']]);
  });
});
