import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import {
  asepriteAtlas,
  bmpOf,
  figure,
  figureSheet,
  gifOf,
  greenCharacterSheet,
  greenSheetPoses,
} from './drawnSheets';
import { BLUE, CLEAR, GREEN, Picture, PURPLE, RED, YELLOW } from './Picture';
import {
  playFromExplorer,
  resetSprite,
  sprite,
  SpritePanel,
  spriteState,
  stateBecomes,
} from './SpritePanel';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];
const figures = (...colours: number[]) => colours.map(figure);

async function encodedByBrowser(picture: Picture, type: string, quality: number) {
  const url = await workbench.page.evaluate(
    async ({ png, type, quality }) => {
      const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const { width, height } = image;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL(type, quality);
    },
    { png: picture.png().toString('base64'), type, quality },
  );
  assert.ok(url.startsWith(`data:${type}`));
  return Buffer.from(url.split(',')[1], 'base64');
}

describe('a sheet on disk', () => {
  beforeEach(() => resetSprite());
  after(() => resetSprite());

  it('says why a file from the menu is refused, though no panel is open', async () => {
    workbench.writeFile('fake.png', 'Not found');
    await workbench.command('sidecade.quit');
    await playFromExplorer('fake.png');
    await eventually(async () => (await workbench.notifications()).length > 0);
    const [message, ...others] = await workbench.notifications();
    assert.match(message, /fake\.png.*not a PNG/);
    assert.deepEqual([others, (await workbench.visibleGames('sprite')).length], [[], 0]);
  });

  it('plays from the menu though the sprite was paused behind a maximised editor', async () => {
    workbench.writeFile('behind.png', figureSheet([[RED, BLUE]]).png());
    await workbench.command('sidecade.quit');
    await workbench.openFile('work.txt', '');
    await sprite('togglePause');
    await SpritePanel.find();
    await workbench.command('workbench.action.toggleMaximizeEditorGroup');
    const group = workbench.page.locator('.editor-group-container').nth(1);
    await group.waitFor({ state: 'hidden' });
    await playFromExplorer('behind.png');
    await group.waitFor();
    await (await SpritePanel.find()).plays(figures(RED, BLUE));
  });

  it('goes from a right-click to moving pixels, and follows an edit', async () => {
    const draw = (...second: number[]) => figureSheet([[RED, BLUE], second], GREEN).png();
    workbench.writeFile('my héro.png', draw(YELLOW, BLUE));
    await sprite('showRunning');
    await workbench.command('sidecade.quit');
    const panel = await SpritePanel.fromExplorer('my héro.png');
    const [{ x }] = await panel.plays(figures(RED, BLUE));
    await eventually(async () => (await panel.shot()).x !== x);

    await panel.button('Animated').click();
    await panel.page.getByLabel('Animation', { exact: true }).selectOption('row 2');
    await panel.plays(figures(YELLOW, BLUE));
    workbench.writeFile('my héro.png', draw(PURPLE, RED, YELLOW));
    await panel.plays(figures(PURPLE, RED, YELLOW));
    await stateBecomes({ mode: 'animated', animation: 'row 2' });
  });

  it('plays on while the image is half written or missing', async () => {
    const panel = await SpritePanel.playing('shaky.png', figureSheet([[RED, BLUE]]).png());
    const next = figureSheet([[YELLOW, PURPLE]]).png();
    const path = workbench.writeFile('shaky.png', next.subarray(0, next.length >> 1));
    await panel.flags.getByText(/shaky\.png.*cut short.*plays on/).waitFor();
    await panel.plays(figures(RED, BLUE));
    rmSync(path);
    await panel.flags.getByText(/shaky\.png.*does not exist/).waitFor();
    await panel.plays(figures(RED, BLUE));
    workbench.writeFile('shaky.png', next);
    await panel.plays(figures(YELLOW, PURPLE));
    await panel.flags.waitFor({ state: 'detached' });
  });

  for (const opened of ['image', 'atlas']) {
    it(`plays on while the atlas is half written or missing, opened by its ${opened}`, async () => {
      const [image, atlas] = [`by-${opened}.png`, `by-${opened}.json`];
      const path = workbench.writeFile(atlas, asepriteAtlas(image, { a: [0, 0], hop: [1, 2] }));
      workbench.writeFile(image, figureSheet([COLOURS]).png());
      await sprite('openSheet', { path: { image, atlas }[opened] });
      await sprite('setAnimation', { name: 'hop' });
      const panel = await SpritePanel.find();

      const next = asepriteAtlas(image, { a: [0, 1], hop: [2, 3] });
      workbench.writeFile(atlas, next.slice(0, 200));
      await panel.flags.getByText(atlas).waitFor();
      await panel.plays(figures(BLUE, YELLOW));
      rmSync(path);
      await panel.plays(figures(BLUE, YELLOW));
      workbench.writeFile(atlas, next);
      await panel.plays(figures(YELLOW, PURPLE));
      await stateBecomes({ animation: 'hop' });
    });
  }

  it('plays a PNG with stray bytes, a WebP and a BMP without their background', async () => {
    const sheet = (colour: number) => figureSheet([[colour, RED]], GREEN);
    const files = [
      ['stray.png', BLUE, Buffer.concat([sheet(BLUE).png(), Buffer.from('<html>stray')])],
      ['lossless.webp', YELLOW, await encodedByBrowser(sheet(YELLOW), 'image/webp', 1)],
      ['PAINT.BMP', PURPLE, bmpOf(sheet(PURPLE))],
    ] as const;
    for (const [name, colour, bytes] of files) {
      await (await SpritePanel.playing(name, bytes)).plays(figures(colour, RED));
    }
  });

  it('finds 80 poses in the noise of a JPEG', async () => {
    const sheet = Picture.fromPng(greenCharacterSheet());
    const bytes = await encodedByBrowser(sheet, 'image/jpeg', 0.9);
    await sprite('showStill');
    const panel = await SpritePanel.playing('photo.jpg', bytes);
    const { frames } = await spriteState();
    assert.equal(frames.length, 80);
    greenSheetPoses().forEach(({ box }, index) => {
      for (const [side, exact] of Object.entries(box)) {
        assert.ok(Math.abs(frames[index][side] - exact) <= 2, `Frame ${index}: ${side}`);
      }
    });
    await eventually(async () => {
      const { picture } = await panel.shot();
      assert.ok(
        Math.abs(picture.width / picture.height - frames[0].width / frames[0].height) < 0.1,
      );
      assert.equal(picture.at(0, 0), CLEAR);
    });
  });

  it("plays a GIF's frames with their timing", async () => {
    const gif = gifOf([
      [RED, 150],
      [BLUE, 700],
      [YELLOW, 200],
    ]);
    const panel = await SpritePanel.playing('film.gif', gif);
    await panel.plays(figures(RED, BLUE, YELLOW));
    await eventually(async () => (await panel.nextSleep()) > 500);
    const code = await sprite('copyFrames', { format: 'json' });
    assert.deepEqual(code.match(/(?<="duration": ?)\d+/g), ['150', '700', '200']);
  });

  it('stands the turned and trimmed frames of a two-page atlas upright and steady', async () => {
    const turned = figure(BLUE).turnedClockwise();
    workbench.writeFile('pack-0.png', new Picture(40, 40).draw(figure(RED), 3, 5).png());
    workbench.writeFile('pack-1.png', new Picture(40, 40).draw(turned, 7, 2).png());
    const page = (index: number, x: number, y: number, trim: object) => ({
      image: `pack-${index}.png`,
      frames: [
        {
          filename: `hop_${index}.png`,
          frame: { x, y, w: 16, h: 24 },
          rotated: index === 1,
          trimmed: true,
          spriteSourceSize: { ...trim, w: 16, h: 24 },
          sourceSize: { w: 32, h: 32 },
        },
      ],
    });
    const textures = [page(0, 3, 5, { x: 8, y: 8 }), page(1, 7, 2, { x: 10, y: 3 })];
    await sprite('setLook', { scale: 2 });
    const panel = await SpritePanel.playing('pack.json', JSON.stringify({ textures }));
    const [first, second] = await panel.plays(figures(RED, BLUE));
    assert.deepEqual([second.x - first.x, second.y - first.y], [2 * 2, 2 * -5]);
  });

  it('shows names with markup as text', async () => {
    const [tag, frame] = ['<img src=x> & <b>run</b>', '<i id=odd>pose</i>'];
    workbench.writeFile('marked.png', figureSheet([COLOURS]).png());
    const atlas = asepriteAtlas('marked.png', { [tag]: [0, 3] }).replace('pose 0', frame);
    const panel = await SpritePanel.playing('marked.json', atlas);
    await panel.page
      .locator('option:checked', { hasText: `${tag} (4)` })
      .waitFor({ state: 'attached' });
    assert.equal(await panel.page.locator('img, b, #odd').count(), 0);
  });

  it('says why a wrong file cannot play, and the sprite plays on', async () => {
    const panel = await SpritePanel.playing('right.png', figureSheet([[RED, BLUE]]).png());
    workbench.writeFile('wrong.png', 'Not found');
    await SpritePanel.fromExplorer('wrong.png');
    await panel.notice.getByText(/wrong\.png: The file is not a PNG/).waitFor();
    await panel.plays(figures(RED, BLUE));
  });
});
