import assert from 'node:assert/strict';
import { asepriteAtlas, figure, figureBox, figureSheet } from './drawnSheets';
import { BLUE, CLEAR, GREEN, Picture, PURPLE, RED, YELLOW } from './Picture';
import { resetSprite, sprite, SpritePanel, spriteState, stateBecomes } from './SpritePanel';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];
const SHEET = figureSheet([COLOURS], GREEN);
const FRAMES = COLOURS.map((_, column) => ({ ...figureBox(column), page: 0 }));
const pixel = (x: number, y: number) => ({ x, y, width: 1, height: 1 });

async function type(field: ReturnType<SpritePanel['field']>, value: number) {
  await field.fill(String(value));
  await field.press('Tab');
}

describe('correcting a sheet', () => {
  beforeEach(() => resetSprite('still'));
  after(() => resetSprite());

  it("shows and edits the chosen frame's rectangle and origin", async () => {
    const panel = await SpritePanel.playing('fields.png', SHEET.png());
    await panel.clickMap(SHEET, FRAMES[1]);
    await panel.shows(figure(BLUE));
    const shown = ['x', 'y', 'width', 'height', 'origin y'].map((name) => panel.field(name));
    const values = await Promise.all(shown.map((field) => field.inputValue()));
    assert.deepEqual(values.map(Number), [32, 6, 16, 24, 24]);

    await type(panel.field('height'), 12);
    await panel.shows(figure(BLUE).cropped({ x: 0, y: 0, width: 16, height: 12 }));
    await type(panel.field('origin x'), 3);
    await eventually(async () => {
      assert.match(await sprite('copyFrames', { format: 'json' }), /"origin": ?\{\s*"x": ?3,/);
    });
    await type(panel.field('width'), 500);
    await panel.notice.getByText('leaves the image').waitFor();
    await eventually(async () => (await panel.field('width').inputValue()) === '16');
  });

  it('draws, merges and removes frames, and undoes each', async () => {
    const panel = await SpritePanel.playing('tools.png', SHEET.png());
    await panel.clickMap(SHEET, FRAMES[0]);
    await panel.clickMap(SHEET, FRAMES[1]);
    await panel.page.getByText('2 picked').waitFor();
    await panel.button('Merge').click();
    const merged = [{ ...FRAMES[0], width: 43 }, FRAMES[2], FRAMES[3]];
    await stateBecomes({ frames: merged });
    await panel.shows(new Picture(43, 24).draw(figure(RED), 0, 0).draw(figure(BLUE), 27, 0));
    await panel.button('Remove').click();
    await stateBecomes({ frames: merged.slice(1) });

    await panel.button('Draw').click();
    const [from, to] = [pixel(3, 4), pixel(23, 32)];
    await panel.dragOnMap(await panel.onMap(SHEET, from), await panel.onMap(SHEET, to));
    const drawn = { x: 3, y: 4, width: 21, height: 29, page: 0 };
    await stateBecomes({ frames: [...merged.slice(1), drawn] });
    await panel.shows(figure(RED));

    // Redo's keys are not undo's.
    await workbench.page.keyboard.press('ControlOrMeta+Shift+z');
    await workbench.page.keyboard.press('ControlOrMeta+z');
    await stateBecomes({ frames: merged.slice(1) });
    await panel.map.press('ControlOrMeta+z');
    await stateBecomes({ frames: merged });
    await panel.button('Undo').click();
    await stateBecomes({ frames: FRAMES });
  });

  it('removes a background colour that is picked on the sheet', async () => {
    const shadow = Picture.of(16, 3, () => PURPLE);
    const sheet = figureSheet([[RED, BLUE, YELLOW]], GREEN).draw(shadow, 5, 30);
    const panel = await SpritePanel.playing('shadow.png', sheet.png());
    const shadowed = new Picture(16, 27).draw(figure(RED), 0, 0).draw(shadow, 0, 24);
    await panel.shows(shadowed);
    await panel.unfold('Grid and background');
    await panel.button('Pick on the sheet').click();
    await panel.page.getByText('Click the colour to remove.').waitFor();
    await panel.clickMap(sheet, pixel(16, 31));
    await panel.shows(figure(RED));
    await panel.button('Stop removing #9020c0').waitFor();
    await panel.button('Undo').click();
    await panel.shows(shadowed);
  });

  it('keeps a grid as its cell size when the image grows', async () => {
    const strip = (cells: number) =>
      Picture.of(20 * cells, 30, (x, y) => (y > 2 && x % 20 > 2 ? COLOURS[(x / 40) | 0] : CLEAR));
    const cells = (count: number) =>
      Array.from({ length: count }, (_, at) => ({
        x: 40 * at,
        y: 0,
        width: 40,
        height: 30,
        page: 0,
      }));
    const panel = await SpritePanel.playing('grid.png', strip(4).png());
    await panel.unfold('Grid and background');
    const grid = { width: 40, height: 30, left: 0, top: 0, 'gap x': 0, 'gap y': 0 };
    for (const [name, value] of Object.entries(grid)) await type(panel.field(name, 'Grid'), value);
    await panel.button('Set grid').click();
    await stateBecomes({ frames: cells(2) });
    workbench.writeFile('grid.png', strip(6).png());
    await stateBecomes({ frames: cells(3) });
    await panel.button('Detect frames').click();
    await eventually(async () => (await spriteState()).frames.length === 6);
  });

  it("lets an atlas's fresh tag win over the user's of that name", async () => {
    workbench.writeFile('tags.json', asepriteAtlas('tags.png', { hop: [0, 1] }));
    const panel = await SpritePanel.playing('tags.png', figureSheet([COLOURS]).png());
    await panel.clickMap(SHEET, FRAMES[3]);
    await panel.nameFrames('hop');
    await panel.shows(figure(PURPLE));
    workbench.writeFile('tags.json', asepriteAtlas('tags.png', { hop: [2, 3] }));
    await panel.shows(figure(YELLOW));
  });

  it('is back after a reload, and flags what a re-export leaves unfitting', async () => {
    await SpritePanel.playing('kept.png', SHEET.png());
    await sprite('adjustFrame', { frame: 3, width: 30 });
    await sprite('removeFrames', { frames: [0] });
    for (const frame of [2, 0]) await sprite('pickFrame', { frame });
    await sprite('nameAnimation', { name: 'mine' });
    await sprite('showAnimated');
    const corrected = await sprite('setAnimation', { name: 'mine' });

    await workbench.reload();
    const panel = await SpritePanel.find();
    await panel.plays([figure(PURPLE), figure(BLUE)]);
    assert.deepEqual(await spriteState(), corrected);
    assert.equal((await workbench.visibleGames('sprite')).length, 1);

    const repainted = figureSheet([[BLUE, RED, PURPLE, YELLOW]], GREEN);
    workbench.writeFile('kept.png', repainted.png());
    await panel.plays([figure(YELLOW), figure(RED)]);
    assert.deepEqual(await spriteState(), corrected);

    workbench.writeFile('kept.png', SHEET.cropped({ x: 0, y: 0, width: 120, height: 40 }).png());
    await panel.flags.getByText('(99, 6, 30, 24) no longer fits').waitFor();
    workbench.writeFile('kept.png', SHEET.png());
    await stateBecomes(corrected);
  });
});
