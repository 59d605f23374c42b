import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { figure } from './drawnSheets';
import { CLEAR, GREEN, Picture } from './Picture';
import { eventually, workbench } from './support';

const sourceWith = (x: number | string) => `class Knight {
  Texture2D sheet = Content.Load<Texture2D>("knight-poses.png");
  Rectangle[] sourceFrames = { new Rectangle(5, 4, 16, 24), new Rectangle(${x}, 4, 16, 24) };
  void Draw() { batch.Draw(sheet, position, sourceFrames[step], Color.White); }
}
`;

describe('Problems in code', () => {
  after(() => rmSync(join(workbench.folder, 'Knight.cs'), { force: true }));

  it('leads from the check to a hint, and fixes it by the keyboard', async () => {
    const { page } = workbench;
    const sheet = Picture.of(100, 32, () => CLEAR);
    for (const x of [5, 32, 71]) sheet.draw(figure(GREEN), x, 4);
    workbench.writeFile('knight-poses.png', sheet.png());
    workbench.writeFile('Knight.cs', sourceWith(35));

    await workbench.palette('Sidecade: Code: Check Sprites in the Workspace');
    await page.getByRole('button', { name: 'Show List' }).click();
    await workbench.pick('(35, 4, 16, 24) cuts through a sprite of knight-poses.png.');
    await page.locator('.monaco-editor.focused .squiggly-hint').waitFor();

    await workbench.command('cursorMove', { to: 'right', value: 16 });
    await workbench.command('editor.action.showHover');
    await page.locator('.monaco-hover').getByText('cuts through a sprite').waitFor();
    await page.keyboard.press('Escape');

    const fix = page.locator('.action-widget').getByText('Change to (32, 4, 16, 24)');
    // VS Code drops the request if its own, after a move of the cursor, overtakes it.
    const openFixes = () =>
      eventually(async () => {
        if (!(await fix.isVisible())) await page.keyboard.press('ControlOrMeta+.');
        await fix.waitFor({ timeout: 1000 });
      });
    await openFixes();
    // Its ranges would be wrong after a change from elsewhere.
    await workbench.inHost(({ window, Position }) =>
      window.activeTextEditor.edit((edit) => edit.insert(new Position(0, 0), '\n')),
    );
    await fix.waitFor({ state: 'detached' });

    await openFixes();
    await page.keyboard.press('Enter');
    await page.locator('.squiggly-hint').waitFor({ state: 'detached' });
    const text = await workbench.inHost(({ window }) => window.activeTextEditor.document.getText());
    assert.equal(text, `\n${sourceWith(32)}`);
  });

  it('says what a preview skipped, also when that opens the panel', async () => {
    workbench.writeFile(
      'knight-poses.png',
      Picture.of(100, 32, () => CLEAR)
        .draw(figure(GREEN), 5, 4)
        .png(),
    );
    await workbench.openFile('Knight.cs', sourceWith('GetX()'));
    await workbench.command('editor.action.selectAll');
    await workbench.command('sidecade.sheet.previewSelection');
    await (
      await workbench.game('sprite')
    )
      .getByText(/Skipped .*GetX\(\)/)
      .first()
      .waitFor();
    await workbench.command('sidecade.sprite.closeSheet');
  });
});
