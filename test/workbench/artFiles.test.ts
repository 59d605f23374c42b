import assert from 'node:assert/strict';
import { block, encodeAseprite } from '../extension/encodeAseprite';
import { BLUE, CLEAR, Picture, RED } from './Picture';
import { press, SheetEditor } from './SheetEditor';
import { eventually, workbench } from './support';

describe('Art as artists save it', () => {
  it('has its layers shown and hidden by key and by click, and undone', async () => {
    const layers = [
      { name: 'Body' },
      { name: 'Gear', is: ['group' as const] },
      { name: '<b>Hat</b>', depth: 1 },
    ];
    const cels = [block(0, [0, 0, 255, 255], 0, 8, 16, 8), block(2, [255, 0, 0, 255], 0, 0, 16, 8)];
    const size = { width: 16, height: 16 };
    const file = encodeAseprite({ ...size, layers, frames: [{ cels }] });
    const path = workbench.writeFile('layers.aseprite', file);
    await workbench.command('sidecade.sheet.open', { path });
    const editor = await SheetEditor.find(path, size);
    const previewHasHat = () =>
      editor.page.locator('.screen canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xff0000ff);
      });
    await eventually(previewHasHat);

    await editor.sheet.focus();
    await press('l');
    const panel = editor.page.getByRole('dialog', { name: 'Layers' });
    assert.deepEqual(await panel.locator('label').allInnerTexts(), ['Gear', '<b>Hat</b>', 'Body']);
    await panel.getByLabel('Gear').click();
    await eventually(async () => !(await previewHasHat()));
    await editor.page.getByRole('button', { name: 'Undo' }).click();
    await eventually(previewHasHat);
    await eventually(() => panel.getByLabel('Gear').isChecked());
  });

  it('keeps a saved atlas in step with the picture that an export for Godot renews', async () => {
    const save = (count: number) => {
      const frames = Array.from({ length: count }, (_, x) => ({
        cels: [block(0, [9, 9, 9, 255], x)],
      }));
      return workbench.writeFile('grown.aseprite', encodeAseprite({ width: 8, height: 8, frames }));
    };
    await workbench.command('sidecade.sheet.saveAtlas', { path: save(2) });
    const exporting = workbench.command('sidecade.sheet.export', {
      path: save(4),
      format: 'godot',
    });
    await workbench.page.getByRole('button', { name: 'Replace' }).click();
    await exporting;
    const saved = await workbench.command('sidecade.sheet.read', {
      path: 'grown-transparent.json',
    });
    assert.equal(saved.frames.length, 4);
  });

  it('offers the rest of a numbered sequence, in the editor and on the stage', async () => {
    const pose = (colour: number) =>
      Picture.of(20, 20, (x, y) => (Math.hypot(x - 10, y - 10) < 7 ? colour : CLEAR));
    for (const name of ['idle_1', 'idle_2', 'run_1', 'run_2'])
      workbench.writeFile(`poses/${name}.png`, pose(RED).png());
    const editor = await SheetEditor.open('poses/run_10.png', pose(BLUE));
    await editor.page.getByText('This is one of 3 numbered frames.').waitFor();
    await editor.page.getByRole('button', { name: 'Open them all' }).click();
    await eventually(
      async () => (await workbench.command('sidecade.sheet.read')).frames.length === 5,
    );
    const folder = await SheetEditor.find('poses', { width: 60, height: 40 });
    await eventually(async () => (await folder.steps.count()) === 3);

    await workbench.command('sidecade.sprite.showStill');
    await workbench.command('sidecade.sprite.openSheet', { path: 'poses/run_1.png' });
    await workbench.page.getByRole('button', { name: 'Play Them All' }).click();
    await eventually(async () => {
      const { sprite } = await workbench.command('sidecade.getState');
      assert.deepEqual([sprite.frames.length, sprite.animation], [5, 'run']);
    });
    await workbench.command('sidecade.sprite.closeSheet');
  });
});
