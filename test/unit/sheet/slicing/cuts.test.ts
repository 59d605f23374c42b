import assert from 'node:assert/strict';
import { isCellRight, scorer, trueInk } from '../../../../bench/sheets/score';
import { drawScene } from '../../../../scripts/slicing/drawFrames';
import { enlarged } from '../../../../scripts/slicing/layOut';
import { makeSheets } from '../../../../scripts/slicing/makeSheets';
import { Random } from '../../../../src/domain/Random';
import { sliceRegion } from '../../../../src/sheet/document/sliceRegion';
import { findArt } from '../../../../src/sheet/slicing/art';
import { Runs } from '../../../../src/sheet/slicing/Runs';
import { slice } from '../../../../src/sheet/slicing/slice';
import { BLACK, boxes, Canvas, MAGENTA, RED, SKIN, SKY, STEEL, times, WHITE } from './Canvas';

const cellOf = ({ grid }: ReturnType<typeof slice>) => grid && [grid.width, grid.height];

/** A ball that bursts into ever more scattered droplets, in cells of 32 from `top`. */
function drawSplash(canvas: Canvas, count: number, top = 0) {
  times(count, (frame) => {
    const [x, y] = [32 * frame + 16, top + 16];
    if (frame < 2) return canvas.disc(x - 5 - frame, y - 5 - frame, 10 + 2 * frame, SKY);
    times(7, (drop) => {
      const [dx, dy] = [Math.cos, Math.sin].map((f) => Math.round((2 * frame + 2) * f(0.9 * drop)));
      canvas.fill(x + dx - 1, y + dy - 1, 3, 3, SKY);
    });
  });
  return canvas;
}

describe('the likeliest cut', () => {
  it('keeps the droplets of a splash in their cells', () => {
    const sheet = slice(drawSplash(new Canvas(192, 32), 6));
    assert.deepEqual([cellOf(sheet), sheet.frames.length, sheet.isUnsure], [[32, 32], 6, false]);
  });

  for (const [where, banner, top] of [
    ['above', 0, 19],
    ['below', 32, 0],
  ] as const) {
    it(`has the same cells with a credit banner ${where}`, () => {
      const canvas = drawSplash(new Canvas(192, 51, MAGENTA), 6, top);
      canvas.fill(0, banner, 192, 19, WHITE).write(9, banner + 6, 'DRAWN LAND ANN', BLACK);
      assert.deepEqual(
        boxes(slice(canvas).frames),
        times(6, (i) => ({ x: 32 * i, y: top, width: 32, height: 32 })),
      );
    });
  }

  it('finds the wide cell of a small body, not a narrower one that also parts them', () => {
    const canvas = new Canvas(800, 200);
    times(4, (i) => canvas.fill(200 * i + 106, 100, 4 + 8 * i, 2, STEEL).figure(200 * i + 94, 90));
    assert.deepEqual(cellOf(slice(canvas)), [200, 200]);
  });

  it('finds the cell that divides the image, among many that fit the gap between two rows', () => {
    const canvas = new Canvas(500, 110);
    times(5, (i) => canvas.figure(100 * i + 44, 33) && canvas.fill(100 * i + 36, 102, 26, 6, RED));
    assert.deepEqual(cellOf(slice(canvas)), [100, 55]);
  });

  it('gives each part of a mixed sheet its own cells', () => {
    const canvas = drawSplash(new Canvas(192, 60), 6);
    times(8, (i) => canvas.figure(24 * i + 6, 38));
    const { frames, grid } = slice(canvas);
    assert.deepEqual(
      frames.map(({ width }) => width),
      [...times(6, () => 32), ...times(8, () => 24)],
    );
    assert.equal(grid, undefined);
    assert.equal(slice(canvas).animations[0].name, 'row 1');
  });

  it('lets no ruled frame or boss swallow the sprites within its box', () => {
    const canvas = new Canvas(260, 150).fill(0, 0, 260, 2, STEEL).fill(258, 0, 2, 150, STEEL);
    const discs = [
      [9, 12, 22],
      [50, 10, 26],
      [95, 14, 20],
      [20, 70, 24],
      [71, 66, 22],
      [140, 72, 26],
    ].map(([x, y, side]) => canvas.disc(x, y, side, SKIN));
    const found = boxes(slice(canvas).frames).filter(({ width }) => width < 100 && width > 2);
    assert.deepEqual(new Set(found), new Set(discs));
  });

  it('parts 2,025 discs that touch', () => {
    const canvas = new Canvas(45 * 16, 45 * 16);
    times(45 * 45, (i) => canvas.disc(16 * (i % 45), 16 * Math.floor(i / 45), 16, RED));
    const sheet = slice(canvas);
    assert.deepEqual([cellOf(sheet), sheet.frames.length], [[16, 16], 2025]);
  });

  it('leaves one large or enlarged picture whole, even with a count of tiles in its name', () => {
    const [disc, small] = [new Canvas(512, 512), new Canvas(16, 24)];
    disc.disc(8, 8, 496, RED);
    small.figure(2, 2);
    const sizes = [1, 4, 8, 16].map((by) => enlarged({ pixels: small, frames: [] }, by).pixels);
    for (const pixels of [disc, ...sizes]) {
      assert.equal(slice(pixels, { fileName: 'house_2x2.png' }).frames.length, 1);
    }
  });

  it('has the size that code states even with two bodies to a cell, which a name cannot do', () => {
    const canvas = new Canvas(128, 32);
    times(8, (i) => canvas.figure(16 * i + 2, 6));
    assert.deepEqual(cellOf(slice(canvas, { size: { width: 32, height: 32 } })), [32, 32]);
    assert.deepEqual(cellOf(slice(canvas, { fileName: 'a-32x32.png' })), [16, 32]);
  });

  it('keeps a row of thick, colourful sprites that reads like a word, but no plain word', () => {
    const countIn = (colours) => {
      const [canvas, small] = [new Canvas(260, 110), new Canvas(60, 7)];
      small.write(0, 0, 'DRAWNLUKAN', BLACK);
      times(60 * 7, (i) => {
        const [x, y, letter] = [i % 60, Math.floor(i / 60), Math.floor((i % 60) / 6)];
        if (small.isClear(x, y)) return;
        canvas.fill(4 + 3 * x + 2 * letter, 2 + 3 * y, 4, 3, colours[letter % colours.length]);
      });
      canvas.fill(5, 36, 30, 70, RED).fill(52, 40, 100, 40, SKY).disc(180, 36, 60, SKIN);
      assert.ok(findArt(canvas, Runs.ofInk(canvas), { colours: [], tolerance: 0 }).labels);
      return slice(canvas).frames.length;
    };
    assert.deepEqual([countIn([RED, SKY, SKIN, STEEL, WHITE]), countIn([BLACK])], [13, 3]);
  });

  it('leaves a backdrop or a texture whole', () => {
    const random = new Random(5);
    const counts = times(20, () => slice(drawScene(random), { colours: [] }).frames.length);
    assert.deepEqual(
      counts,
      times(20, () => 1),
    );
  });

  it('scores 0.85 on drawn sheets that were not fitted, with four cells in five right', () => {
    const results = Array.from(makeSheets(60, [], 99), ({ pixels, truth, kind }) => {
      const score = scorer(truth, trueInk(pixels, truth));
      const { frames } = slice(pixels, { colours: [] });
      const isGrid = kind === 'strip' || kind === 'grid';
      return { score: score(frames), cell: isGrid ? isCellRight(frames, truth) : undefined };
    });
    const mean = (values) => values.reduce((a, b) => a + b) / values.length;
    assert.ok(mean(results.map(({ score }) => score)) >= 0.85);
    assert.ok(mean(results.flatMap(({ cell }) => cell ?? [])) >= 0.8);
  });
});

describe('the likeliest cut of a region', () => {
  it('has the true cells, however loosely it was dragged out', () => {
    const canvas = drawSplash(new Canvas(220, 120), 6, 32);
    times(9, (i) => canvas.figure(23 * i + 4, 8));
    canvas.disc(60, 70, 48, RED);
    for (const [x, y, width, height] of [
      [0, 32, 192, 32],
      [3, 34, 187, 29],
      [2, 30, 205, 37],
    ]) {
      const [{ frames }] = sliceRegion(canvas, { x, y, width, height, page: 0 });
      assert.deepEqual(
        frames.map((frame) => [frame.x, frame.width]),
        times(6, (i) => [32 * i, 32]),
      );
    }
  });
});

describe('the cuts on offer', () => {
  it('are at most four, all different, and start with the frames in use', () => {
    const touching = new Canvas(72, 40);
    times(12, (i) => touching.figure(12 * (i % 6), 20 * Math.floor(i / 6)));
    for (const { pixels } of [{ pixels: touching }, ...makeSheets(30, [], 7)]) {
      const { frames, cuts } = slice(pixels, { colours: [] });
      assert.deepEqual(cuts[0].frames, frames);
      const different = new Set(cuts.map((cut) => JSON.stringify(boxes(cut.frames))));
      assert.ok(cuts.length <= 4 && different.size === cuts.length);
    }
  });

  it('name a grid only where setting it gives the same frames', () => {
    const labelled = new Canvas(120, 64);
    labelled.write(2, 12, 'WALK', BLACK);
    times(4, (i) => labelled.figure(5 + 30 * i, 38));
    let grids = 0;
    for (const pixels of [labelled, ...Array.from(makeSheets(30, [], 8), (each) => each.pixels)]) {
      for (const { grid, frames } of slice(pixels, { colours: [] }).cuts.filter(
        (cut) => cut.grid,
      )) {
        assert.deepEqual(slice(pixels, { colours: [], grid }).frames, frames);
        grids++;
      }
    }
    assert.ok(grids > 20);
  });

  it('hold the tight boxes behind a grid', () => {
    const canvas = new Canvas(128, 32);
    const poses = times(4, (i) => canvas.figure(32 * i + 9, 6));
    assert.ok(
      slice(canvas)
        .cuts.slice(1)
        .some((cut) => JSON.stringify(boxes(cut.frames)) === JSON.stringify(poses)),
    );
  });

  it('are in doubt where pairs could be one frame or two, until a size is stated', () => {
    const doubts = times(8, (gap) => {
      const canvas = new Canvas(256, 32);
      times(4, (i) =>
        [0, 11 + gap].map((dx) => canvas.disc(64 * i + 18 + dx, 10, 10, dx ? SKY : RED)),
      );
      assert.equal(slice(canvas, { size: { width: 64, height: 32 } }).isUnsure, false);
      return slice(canvas).isUnsure;
    });
    assert.ok(doubts.includes(true));
  });
});
