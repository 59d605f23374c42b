import assert from 'node:assert/strict';
import type { Frame } from '../../../../src/domain/sprite/Sheet';
import type { Cutting } from '../../../../src/sheet/FoundSheet';
import type { Pixels } from '../../../../src/sheet/pixels';
import { cutPages } from '../../../../src/sheet/slicing/cutPages';
import { layOutFilm } from '../../../../src/sheet/slicing/film';
import { BLACK, Canvas, GREEN, MAGENTA, RED, SKY, STEEL, times, WHITE } from './Canvas';

const cut = (pixels: Pixels, cutting: Cutting = {}) => cutPages([{ name: 'a', pixels }], cutting);
const cutAtlas = (pages: Pixels[], boxes: Partial<Frame>[], cutting: Cutting = {}) =>
  cutPages(
    pages.map((pixels) => ({ name: 'a', pixels })),
    cutting,
    boxes.map((box) => ({ x: 0, y: 0, page: 0, origin: { x: 0, y: 0 }, ...box }) as Frame),
  );
const hashes = ({ frames }) => frames.map(({ pixels }) => pixels);

async function cutGif(frames: Canvas[], cutting: Cutting = {}) {
  const film = { ...frames[0], durations: frames.map(() => 50) };
  const pixels = await layOutFilm(film, frames);
  const isClear = (x: number, y: number) => pixels.data[4 * (y * pixels.width + x) + 3] === 0;
  return { ...cutPages([{ name: 'a', pixels, film }], cutting), isClear };
}

function figures(backdrop?: number) {
  const canvas = new Canvas(64, 32, backdrop);
  canvas.figure(3, 5);
  canvas.figure(41, 9, STEEL);
  return canvas;
}

describe('fingerprints', () => {
  it('keep their values, which files hold', () => {
    const found = cut(figures(MAGENTA));
    assert.deepEqual(
      [found.fingerprint, ...hashes(found)],
      ['64x32-3b81afc5', '0bd2fa32', '3a22868e'],
    );
    const pages = [figures(), new Canvas(3, 2, RED)];
    assert.equal(cutAtlas(pages, [{ width: 1, height: 1 }]).fingerprint, '64x32+3x2-03c8c9fb');
  });

  it('of a sheet ignore the cutting and hidden colours, but not one pixel', () => {
    const keyed = cut(figures(MAGENTA)).fingerprint;
    assert.equal(cut(figures(MAGENTA), { background: [] }).fingerprint, keyed);
    const clear = cut(figures()).fingerprint;
    assert.equal(cut(figures().fill(20, 0, 9, 9, RED, 0)).fingerprint, clear);
    assert.notEqual(cut(figures().fill(20, 0, 1, 1, RED, 1)).fingerprint, clear);
  });

  it('of a frame ignore its place, its room, its backdrop and erasures', () => {
    const tight = hashes(cut(figures()));
    assert.notEqual(tight[0], tight[1]);
    const grid = { width: 32, height: 32, left: 0, top: 0, gapX: 0, gapY: 0 };
    assert.deepEqual(hashes(cut(figures(MAGENTA), { grid })), tight);
    assert.deepEqual(hashes(cut(figures(), { erased: [{ x: 8, y: 15, page: 0 }] })), tight);
    const moved = new Canvas(30, 30);
    moved.figure(11, 7);
    assert.deepEqual(hashes(cut(moved)), [tight[0]]);
  });

  it('of a frame follow a packer that turns it, and tell its mirror image', () => {
    const drawn = (...rows: string[]) => {
      const canvas = new Canvas(rows[0].length, rows.length);
      rows.forEach((row, y) => [...row].forEach((c, x) => canvas.fill(x, y, 1, 1, Number(c))));
      return canvas;
    };
    const hashOf = (page: Canvas, rotation?: Frame['rotation']) =>
      hashes(cutAtlas([page], [{ width: page.width, height: page.height, rotation }]))[0];
    const upright = hashOf(drawn('123', '456'));
    assert.equal(hashOf(drawn('41', '52', '63'), 90), upright);
    assert.equal(hashOf(drawn('654', '321'), 180), upright);
    assert.equal(hashOf(drawn('36', '25', '14'), 270), upright);
    assert.notEqual(hashOf(drawn('321', '654')), upright);
    assert.notEqual(hashOf(drawn('12', '34', '56')), upright);
  });

  it('are absent for an empty frame, and worked out once for identical ones', () => {
    const page = new Canvas(512, 512).fill(100, 100, 400, 400, RED);
    const whole = times(9999, () => ({ width: 512, height: 512 }));
    const [empty, ...frames] = cutAtlas([page], [{ width: 9, height: 9 }, ...whole]).frames;
    assert.ok(!('pixels' in empty) && !('ink' in empty));
    assert.match(frames.at(-1).pixels, /^[\da-f]{8}$/);
    assert.equal(new Set(frames.map(({ ink }) => ink)).size, 1);
  });
});

describe('erasures', () => {
  /** Two black rings on white, which stays inside them because it may be paint. */
  function rings() {
    const canvas = new Canvas(60, 30, WHITE);
    for (const x of [5, 35]) canvas.fill(x, 5, 20, 20, BLACK).fill(x + 5, 10, 10, 10, WHITE);
    return canvas.fill(12, 10, 2, 8, BLACK);
  }
  const erase = (canvas: Canvas, erased: Cutting['erased']) =>
    cut(canvas, { background: [WHITE], erased });
  const inFirst = { x: 10, y: 10, page: 0 };
  const holes = (canvas: Canvas) => [canvas.isClear(19, 10), canvas.isClear(45, 15)];

  it('remove the whole patch that was clicked, or its colour everywhere', () => {
    for (const everywhere of [false, true]) {
      const canvas = rings();
      assert.deepEqual(erase(canvas, [{ ...inFirst, everywhere }]).erasedColours, [WHITE]);
      assert.deepEqual(holes(canvas), [true, everywhere]);
      assert.ok(!canvas.isClear(12, 10));
    }
  });

  it('remove nothing where the colour has changed, is gone, or lies off the sheet', () => {
    const canvas = rings();
    const misses = [{ colour: RED }, { x: 0, y: 0 }, { x: 70, y: 9 }, { y: 1e12 }, { page: 1 }];
    const erased = [...misses, { colour: RED, everywhere: true }].map((e) => ({
      ...inFirst,
      ...e,
    }));
    assert.deepEqual(
      erase(canvas, erased).erasedColours,
      times(6, () => null),
    );
    assert.deepEqual(holes(canvas), [false, false]);
  });

  it('leave the frames as they were found', () => {
    const erased = [{ x: 5, y: 5, page: 0 }];
    assert.deepEqual(erase(rings(), erased).frames, erase(rings(), []).frames);
  });

  it('allow for the noise of a JPEG', () => {
    const canvas = rings().roughen(5);
    erase(canvas, [{ ...inFirst, colour: WHITE }]);
    assert.deepEqual(holes(canvas), [true, false]);
  });

  it('reach one page of an atlas, or all, and need no pixel when they have a colour', () => {
    const frames = [{ width: 60, height: 30 }];
    const one = cutAtlas([rings(), rings()], frames, { erased: [{ ...inFirst, page: 1 }] });
    assert.deepEqual(one.changed, [false, true]);
    const pages = [rings(), rings()];
    cutAtlas(pages, frames, {
      erased: [{ x: -1, y: 0, page: 7, colour: WHITE, everywhere: true }],
    });
    assert.deepEqual(pages.flatMap(holes), [true, true, true, true]);
  });

  it("count from the corner of a GIF's laid-out frames", async () => {
    const found = await cutGif(times(2, rings), {
      background: [WHITE],
      erased: [{ ...inFirst, y: 40 }],
    });
    assert.deepEqual([found.isClear(10, 10), found.isClear(10, 40)], [false, true]);
  });
});

describe('an animated GIF', () => {
  const walk = (backdrop: number, scenery: (canvas: Canvas) => unknown = () => undefined) =>
    times(4, (step) => {
      const canvas = new Canvas(80, 50, backdrop);
      scenery(canvas);
      canvas.figure(20 + 4 * step, 22);
      return canvas;
    });
  const ground = (canvas: Canvas) => canvas.fill(0, 42, 80, 8, GREEN);

  it('keeps the sky of a scene: over ground, over a pit, or with stars', async () => {
    const pit = (canvas: Canvas) => ground(canvas).fill(50, 42, 14, 8, SKY);
    const stars = (canvas: Canvas) =>
      times(14, (i) => canvas.fill(2 + ((i * 29) % 76), 2 + ((i * 17) % 46), 2, 3, WHITE));
    for (const scenery of [ground, pit, stars]) {
      const found = await cutGif(walk(SKY, scenery));
      assert.deepEqual([found.background, found.isClear(0, 0)], [[], false], scenery.name);
    }
  });

  it('keeps sky and ground, however thick the ground is', async () => {
    for (let height = 1; height <= 24; height++) {
      const frames = times(3, (step) => {
        const canvas = new Canvas(96, 64, SKY)
          .fill(0, 64 - height, 96, height, GREEN)
          .fill(70, 8, 10, 10, WHITE);
        canvas.figure(10 + 9 * step, 44 - height);
        return canvas;
      });
      assert.deepEqual((await cutGif(frames)).background, [], `${height} pixels`);
    }
  });

  it('loses the flat colour round a sprite, also one that touches every side', async () => {
    const cropped = times(2, (step) => {
      const canvas = new Canvas(12, 22, SKY);
      canvas.figure(0, 2 * step);
      return canvas;
    });
    for (const frames of [walk(SKY), cropped]) {
      const found = await cutGif(frames);
      assert.deepEqual([found.background, found.isClear(0, 0)], [[SKY], true]);
    }
  });

  it('loses magenta, or the colour that the user picks, in a scene too', async () => {
    assert.deepEqual((await cutGif(walk(MAGENTA, ground))).background, [MAGENTA]);
    assert.ok((await cutGif(walk(SKY, ground), { background: [SKY] })).isClear(0, 0));
  });
});
