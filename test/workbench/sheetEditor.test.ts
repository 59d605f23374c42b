import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { asepriteAtlas, figure, figureBox, figureSheet } from './drawnSheets';
import { greenCharacterSheet, greenSheetPoses, POSES } from './drawnSheets';
import { BLUE, CLEAR, GREEN, Picture, PURPLE, RED, YELLOW } from './Picture';
import { press, SheetEditor } from './SheetEditor';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];
const SHEET = figureSheet([COLOURS], GREEN);
const FRAMES = COLOURS.map((_, column) => ({ ...figureBox(column), page: 0 }));
const pixel = (x: number, y: number) => ({ x, y, width: 1, height: 1 });

describe('The sheet editor', () => {
  it('takes three sprites of 80 poses from a right-click to pasted code', async () => {
    const [hero, poses] = [greenCharacterSheet(), greenSheetPoses()];
    const path = workbench.writeFile('poses.png', hero);
    await workbench.openFile('Poses.cs', '');
    await workbench.command('workbench.action.newGroupRight');
    await workbench.inHost(
      ({ commands, Uri }, path) => commands.executeCommand('revealInExplorer', Uri.file(path)),
      path,
    );
    const { page } = workbench;
    await page.getByRole('treeitem', { name: 'poses.png', exact: true }).click({ button: 'right' });
    // A menu ignores clicks for its first moments, but not keys.
    await page.getByRole('menuitem', { name: 'Open in Sheet Editor' }).hover();
    await press('Enter');
    const editor = await SheetEditor.find(path, Picture.fromPng(hero));
    await editor.becomes({ frames: poses.map(({ box }) => ({ ...box, page: 0 })) });

    await editor.click(poses[POSES.stand].box);
    await editor.name('frame 0', 'stand');
    await editor.shows(poses[POSES.stand].art);
    await editor.click(poses[POSES.run[0]].box);
    await editor.click(poses[POSES.run.at(-1)].box, 'Shift');
    await editor.name('8 frames', 'run');
    for (const index of POSES.run.slice(0, 2)) await editor.shows(poses[index].art);
    await press('Home', 'ArrowDown', 'ArrowDown', ...Array(7).fill('ArrowRight'), 'Enter');
    await editor.name('frame 27', 'fallen');
    await editor.shows(poses[POSES.fallen].art);

    await editor.button('Export…').click();
    await workbench.pick('Copy frames…');
    const suggested = page.locator('.quick-input-list .monaco-list-row.focused');
    await suggested.filter({ hasText: /MonoGame.*suits the open editor/ }).waitFor();
    await press('Enter');
    await editor.notice.getByText('Copied 3 animations for MonoGame').waitFor();

    // What is selected is what a command from the palette acts on, in the order of the clicks.
    for (const index of [25, 3, 14, 3, 8]) await editor.click(poses[index].box, 'ControlOrMeta');
    await press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
    await editor.name('6 frames', 'mixed');
    await editor.animationBecomes('mixed', [25, 14, 8, 9, 10, 11]);
    await press('Enter', 'Escape', 'End', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Shift+Enter');
    await editor.button('Merge 3 frames').waitFor();
    await workbench.command('sidecade.sheet.nameAnimation', { name: 'last' });
    await editor.animationBecomes('last', [79, 78, 77]);

    await workbench.openFile('Poses.cs', '');
    await press('ControlOrMeta+v');
    const code = await eventually(async () => {
      const text = await workbench.inHost(({ window }) =>
        window.activeTextEditor.document.getText(),
      );
      assert.match(text, /class PosesFrames[^]*\bStand\b[^]*\bRun\b[^]*\bFallen\b/);
      return text;
    });
    const wanted = [POSES.stand, ...POSES.run, POSES.fallen].map((index) => poses[index].box);
    assert.deepEqual(
      code.match(/(?<=\()\d+, \d+, \d+, \d+(?=\))/g),
      wanted.map(({ x, y, width, height }) => [x, y, width, height].join(', ')),
    );
    assert.deepEqual(readFileSync(path), hero);
  });

  it('corrects frames by field, drag and key, each as one step to undo', async () => {
    const editor = await SheetEditor.open('tools.png', SHEET);
    const originIs = (x: number, y: number) =>
      eventually(async () => {
        const { animations } = JSON.parse(await editor.run('copyFrames', { format: 'json' }));
        assert.deepEqual(animations['row 1'][1].origin, { x, y });
      });
    await editor.button('Pause').click();
    await editor.click(FRAMES[1]);
    await editor.shows(figure(BLUE));
    const shown = ['x', 'y', 'width', 'height', 'origin y'].map((name) => editor.field(name));
    const values = await Promise.all(shown.map((field) => field.inputValue()));
    assert.deepEqual(values.map(Number), [32, 6, 16, 24, 24]);
    await editor.type(editor.field('height'), 12);
    await editor.shows(figure(BLUE).cropped({ x: 0, y: 0, width: 16, height: 12 }));
    await editor.type(editor.field('origin x'), 3);
    await originIs(3, 24);
    await editor.type(editor.field('width'), 500);
    await editor.notice.getByText('leaves the image').waitFor();
    assert.equal(await editor.field('width').inputValue(), '16');

    await editor.drag({ x: 35, y: 30 }, { x: 40, y: 28 });
    await originIs(8, 22);
    await editor.drag({ x: 48, y: 18 }, { x: 52, y: 30 });
    await editor.drag({ x: 40, y: 12 }, { x: 38, y: 13 });
    const dragged = FRAMES.with(1, { x: 30, y: 7, width: 20, height: 24, page: 0 });
    await editor.becomes({ frames: dragged });
    await press('m');
    for (let repeat = 0; repeat < 3; repeat++) await workbench.page.keyboard.down('ArrowRight');
    await workbench.page.keyboard.up('ArrowRight');
    await editor.becomes({ frames: dragged.with(1, { ...dragged[1], x: 33 }) });
    await press('Escape', 'ControlOrMeta+z');
    await editor.becomes({ frames: dragged });
    await editor.button('Reset frame 1').click();
    await editor.becomes({ frames: FRAMES });

    await editor.drag({ x: 2, y: 2 }, { x: 40, y: 20 });
    await editor.button('Merge 2 frames').dblclick();
    const merged = [{ ...FRAMES[0], width: 43 }, FRAMES[2], FRAMES[3]];
    await editor.becomes({ frames: merged });
    await editor.shows(new Picture(43, 24).draw(figure(RED), 0, 0).draw(figure(BLUE), 27, 0));
    await editor.button('Split at a line').click();
    await editor.click(pixel(25, 12));
    const parts = [
      { ...FRAMES[0], width: 20 },
      { ...FRAMES[0], x: 25, width: 23 },
    ];
    await editor.becomes({ frames: [...parts, ...merged.slice(1)] });
    await editor.button('Undo').click();
    await editor.page.getByText('The sheet has 3 frames').waitFor({ state: 'attached' });
    await press('Escape');
    await editor.click(merged[0]);
    await editor.button('Remove frame 0').dblclick();
    await editor.becomes({ frames: merged.slice(1), removed: [merged[0]] });

    await editor.button('Draw a frame').click();
    await editor.drag(pixel(3, 4), pixel(23, 32));
    const drawn = [{ x: 3, y: 4, width: 21, height: 29, page: 0 }, ...merged.slice(1)];
    await editor.becomes({ frames: drawn });
    await editor.shows(figure(RED));
    // In a field, undo takes back the typing and nothing else.
    await press('n', 'x', 'ControlOrMeta+z');
    assert.equal(await editor.page.getByPlaceholder('Name frame 0').inputValue(), '');
    await press('Escape', 'ControlOrMeta+z');
    await editor.becomes({ frames: merged.slice(1) });
    await editor.button('Redo').click();
    await editor.becomes({ frames: drawn });
    await editor.click(FRAMES[1]);
    await editor.button('Restore this frame').click();
    await editor.becomes({ removed: [] });
    await editor.page.locator('.save.unsaved').click();
    await editor.becomes({ unsaved: false });
  });

  it("reorders, retimes, renames and deletes an atlas's animation", async () => {
    workbench.writeFile('strip.json', asepriteAtlas('strip.png', { hop: [0, 2], rest: [3, 3] }));
    const editor = await SheetEditor.open('strip.png', figureSheet([COLOURS]));
    await editor.steps.first().dragTo(editor.steps.last(), { targetPosition: { x: 50, y: 20 } });
    await editor.animationBecomes('hop', [1, 2, 0]);
    await press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Enter', 'End', 'Delete');
    await editor.animationBecomes('hop', [0, 0, 1]);
    await editor.click(FRAMES[3]);
    await editor.button('Add frame 3').click();
    await editor.type(editor.page.getByLabel('Step 4 hold in ms'), 300);
    await editor.type(editor.page.getByLabel('Frames per second'), 20);
    await editor.button('Reverse').click();
    await editor.button('Ping-pong').click();
    await editor.animationBecomes('hop', [3, 1, 0, 0, 0, 1], [150, 50, 50, 50, 50, 50]);
    await editor.button('Ping-pong').click();
    await editor.animationBecomes('hop', [3, 1, 0, 0]);

    await editor.steps.first().click();
    await editor.button('Pause').click();
    await editor.shows(figure(PURPLE));
    await editor.button('Next step').click();
    await editor.shows(figure(BLUE));
    await editor.name('frame 1', '<b>pose</b>');
    await editor.animationBecomes('<b>pose</b>', [1]);

    await editor.animations.filter({ hasText: 'hop' }).dblclick();
    await workbench.page.keyboard.type('leap\n');
    await editor.animationBecomes('leap', [3, 1, 0, 0], [150, 50, 50, 50]);
    await editor.animations.filter({ hasText: 'rest' }).click();
    await editor.button('Delete “rest”').dblclick();
    await eventually(async () => {
      assert.deepEqual(await editor.animations.locator('span').allTextContents(), [
        'leap',
        '<b>pose</b>',
      ]);
    });
  });

  it('removes a picked colour and enclosed background, and sets a grid', async () => {
    const hole = Picture.of(4, 4, () => GREEN);
    const shadow = Picture.of(16, 3, () => PURPLE);
    const image = figureSheet([[RED, BLUE, YELLOW]], GREEN)
      .draw(shadow, 5, 30)
      .draw(hole, 11, 16);
    const editor = await SheetEditor.open('shadow.png', image);
    const holed = (colour: number) =>
      Picture.of(16, 24, (x, y) =>
        x >= 6 && x < 10 && y >= 10 && y < 14 ? colour : figure(RED).at(x, y),
      );
    const shadowed = new Picture(16, 27).draw(holed(GREEN), 0, 0).draw(shadow, 0, 24);
    await editor.button('Pause').click();
    await editor.click(FRAMES[0]);
    await editor.shows(shadowed);
    await editor.button('Erase background').click();
    await editor.click(pixel(12, 17));
    await editor.shows(new Picture(16, 27).draw(holed(CLEAR), 0, 0).draw(shadow, 0, 24));
    await editor.button('Undo').click();
    await editor.shows(shadowed);

    await editor.button('Grid and background').click();
    await editor.button('Pick on the sheet').click();
    await editor.click(pixel(16, 31));
    await editor.shows(holed(GREEN));
    await editor.button('Grid and background').click();
    await editor.button('Stop removing #9020c0').waitFor();
    const grid = { width: 60, height: 40, left: 0, top: 0, 'gap x': 0, 'gap y': 0 };
    for (const [name, value] of Object.entries(grid))
      await editor.field(name, 'Grid').fill(String(value));
    await editor.button('Set grid').click();
    const cells = [0, 60, 120].map((x) => ({ x, y: 0, width: 60, height: 40, page: 0 }));
    await editor.becomes({ frames: cells.slice(0, 2) });
    const grown = Picture.of(180, 40, () => GREEN)
      .draw(image, 0, 0)
      .draw(figure(RED), 150, 6);
    workbench.writeFile('shadow.png', grown.png());
    await editor.becomes({ frames: cells });
    await editor.button('Detect frames').click();
    await eventually(async () => (await editor.run('read')).frames.length === 4);
  });
});
