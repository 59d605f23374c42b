import assert from 'node:assert/strict';
import { figureBox, figureSheet } from './drawnSheets';
import { BLUE, PURPLE, RED, YELLOW } from './Picture';
import { press, SheetEditor } from './SheetEditor';
import { eventually, workbench } from './support';

const SHEET = figureSheet([[RED, BLUE, YELLOW, PURPLE]]);
const rectangle = (column: number) => `new Rectangle(${figureBox(column).x}, 6, 16, 24)`;
const codeWith = (image: string, column: number) =>
  `var sheet = Content.Load<Texture2D>("${image}");\nRectangle[] idleFrames = { ${rectangle(column)} };\n`;

/** The text of the editor that has the keyboard, and its cursor's line. */
function activeCode() {
  return workbench.inHost(({ window: { activeTextEditor: editor } }) => ({
    text: editor?.document.getText(),
    line: editor?.selection.active.line,
  }));
}

describe('The sheet editor and the code', () => {
  afterEach(() => workbench.command('workbench.action.files.saveAll'));

  it('replaces a rectangle by a click or by keys, wherever it has moved meanwhile', async () => {
    const path = workbench.writeFile('picked.png', SHEET.png());
    await workbench.openFile('Picked.cs', codeWith('picked', 0));
    await workbench.command('sidecade.code.pickOnSheet', { line: 2 });
    const editor = await SheetEditor.find(path, SHEET);
    const question = editor.page.locator('.picking');
    await question.getByText('Pick a frame for Picked.cs:2').waitFor();
    await workbench.inHost(({ window, Position }) =>
      window.visibleTextEditors[0].edit((edit) => edit.insert(new Position(0, 0), '// Knight\n')),
    );
    await editor.click(figureBox(2));
    const becomes = (column: number) =>
      eventually(async () =>
        assert.deepEqual(await activeCode(), {
          text: `// Knight\n${codeWith('picked', column)}`,
          line: 2,
        }),
      );
    await becomes(2);

    for (const keys of [
      ['ArrowRight', 'Enter'],
      ['ArrowLeft', 'Escape'],
    ]) {
      await question.waitFor({ state: 'hidden' });
      await workbench.command('sidecade.code.pickOnSheet');
      await question.waitFor();
      await eventually(() =>
        editor.sheet.evaluate((sheet) => document.hasFocus() && sheet.matches(':focus')),
      );
      await press(...keys);
      await becomes(3);
    }

    await workbench.command('sidecade.code.pickOnSheet');
    await question.waitFor();
    await workbench.inHost(({ window, Range }) =>
      window.visibleTextEditors[0].edit((edit) => edit.delete(new Range(2, 0, 3, 0))),
    );
    await editor.notice.getByText('The pick is cancelled. Its rectangle is no longer').waitFor();
    await question.waitFor({ state: 'hidden' });
  });

  it('finds the uses in a closed file, jumps to one, and follows what is inserted there', async () => {
    workbench.writeFile('Used.cs', codeWith('used', 1));
    const editor = await SheetEditor.open('used.png', SHEET);
    await editor.button('1 use in code').waitFor();
    await editor.click(figureBox(1));
    await editor.page
      .getByRole('option', { name: /^Frame 1 .*, used in Used.cs:2$/ })
      .waitFor({ state: 'attached' });
    await editor.button('Go to Used.cs:2').click();
    await eventually(async () => assert.equal((await activeCode()).line, 1));

    await workbench.command('cursorBottom');
    await editor.button('Insert frames in the code').click();
    const list = `Rectangle[] row1Frames = { ${[0, 1, 2, 3].map(rectangle).join(', ')} };`;
    await eventually(async () =>
      assert.equal((await activeCode()).text, codeWith('used', 1) + list),
    );
    await editor.button('Go to Used.cs:3').waitFor();
    await editor.click(figureBox(1));
    await press('u');
    await workbench.pick('Used.cs:2');
    await eventually(async () => assert.equal((await activeCode()).line, 1));
  });
});
