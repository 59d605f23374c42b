import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { liesWithin } from '../../../../src/domain/geometry';
import { Random } from '../../../../src/domain/Random';
import { inkBounds } from '../../../../src/sheet/slicing/inkBounds';
import { BlankImage, slice } from '../../../../src/sheet/slicing/slice';
import { BLACK, boxes, Canvas, GREEN, RED, SKIN, SKY, STEEL, times, WHITE } from './Canvas';

const UNEVEN = [3, 41, 95, 140, 201];

function rippedSheet() {
  const canvas = new Canvas(330, 330, GREEN);
  const random = new Random(3);
  const poses = times(8, (row) => {
    canvas.write(4, 3 + 36 * row, row % 2 ? 'WALK' : 'RUN AND DRAW', WHITE);
    let x = 0;
    return times(10, () => canvas.figure((x += 15 + random.integer(14)), 13 + 36 * row));
  });
  canvas.fill(10, 300, 110, 17, BLACK).write(15, 305, 'DRAWN LAND ANN', WHITE);
  return { canvas, poses: poses.flat() };
}

describe('slicing loose sprites', () => {
  it('finds 80 poses on green in reading order, and no label or credit', () => {
    const { canvas, poses } = rippedSheet();
    const { frames, animations, grid } = slice(canvas);
    assert.deepEqual(boxes(frames), poses);
    assert.deepEqual(animations[1], { name: 'row 2', frames: times(10, (i) => 10 + i) });
    assert.equal(grid, undefined);
    assert.ok(canvas.isClear(0, 0));
  });

  it('finds the same poses through noise', () => {
    const { canvas, poses } = rippedSheet();
    assert.deepEqual(boxes(slice(canvas.roughen(7)).frames), poses);
  });

  it('keeps labels out of the cells of a grid', () => {
    const canvas = new Canvas(120, 40, GREEN);
    canvas.write(2, 2, 'WALK', BLACK);
    const poses = times(4, (i) => canvas.figure(5 + 30 * i, 15));
    const { frames } = slice(canvas);
    assert.deepEqual(
      frames.map(({ ink }) => ink),
      poses,
    );
    assert.deepEqual(
      frames.map((frame) => inkBounds(canvas, frame)),
      poses,
    );
  });

  it('takes no row of wiry poses for writing, when they are as big as the rest', () => {
    const canvas = new Canvas(140, 60);
    const wiry = (x, y, belt) => {
      canvas
        .fill(x, y, 3, 20, RED)
        .fill(x + 9, y, 3, 20, RED)
        .fill(x + 3, y + 8, 6, 4, belt);
    };
    [3, 20, 41, 57].forEach((x) => wiry(x, 3, RED));
    [5, 28, 47, 75, 93, 121].forEach((x) => wiry(x, 33, SKY));
    assert.equal(slice(canvas).frames.length, 10);
  });

  it('plays letters when there is nothing else', () => {
    const canvas = new Canvas(30, 8);
    canvas.write(0, 0, 'DRAWN', RED);
    assert.equal(slice(canvas).frames.length, 5);
  });

  it('gives a sprite its spark and its shadow, and drops far dust', () => {
    const canvas = new Canvas(233, 70).fill(120, 65, 1, 1, RED);
    for (const x of UNEVEN)
      canvas
        .fill(x + 14, 6, 2, 2, WHITE)
        .fill(x + 1, 27, 10, 2, STEEL)
        .figure(x, 5);
    assert.deepEqual(
      boxes(slice(canvas).frames),
      UNEVEN.map((x) => ({ x, y: 5, width: 16, height: 24 })),
    );
  });

  it('holds the body still whichever way a weapon points', () => {
    const canvas = new Canvas(233, 61);
    UNEVEN.forEach((x) => canvas.figure(x, 15));
    canvas.fill(53, 25, 18, 2, STEEL).fill(77, 25, 18, 2, STEEL);
    canvas.fill(152, 25, 2, 2, SKIN).fill(154, 2, 2, 26, STEEL);
    canvas.fill(213, 25, 2, 2, SKIN).fill(215, 25, 2, 24, STEEL);
    const footings = slice(canvas).frames.map(({ x, y, origin }) => [x + origin.x, y + origin.y]);
    assert.deepEqual(
      footings,
      UNEVEN.map((x) => [x + 6, 35]),
    );
  });

  const packed = (places) => {
    const canvas = new Canvas(128, 128);
    const discs = places.map(([x, y, side], i) => canvas.disc(x, y, side, [RED, SKY, SKIN][i % 3]));
    return { discs, ...slice(canvas) };
  };

  it('parts sprites of different sizes that were packed with no space between', () => {
    const { discs, frames } = packed([
      [0, 0, 44],
      [44, 0, 36],
      [80, 0, 24],
      [0, 44, 30],
      [30, 44, 22],
      [0, 74, 28],
    ]);
    assert.deepEqual(boxes(frames), discs);
  });

  it('is right about the count of a pack that nearly fits a grid, and offers its boxes', () => {
    const { discs, frames, cuts } = packed([
      [0, 0, 30],
      [30, 0, 32],
      [62, 0, 28],
      [0, 30, 30],
      [30, 32, 30],
      [0, 60, 28],
    ]);
    assert.equal(frames.length, 6);
    assert.ok(cuts.some((cut) => isDeepStrictEqual(boxes(cut.frames), discs)));
  });

  it('cuts no necks among sprites that stand free beside a pack', () => {
    const canvas = new Canvas(500, 150);
    const snowman = (x, y, colour = SKY) => {
      canvas.disc(x, y, 16, colour);
      canvas.disc(x, y + 16, 16, colour);
      return { x, y, width: 16, height: 32 };
    };
    const packed = times(10, (i) => snowman(16 * i, 0, i % 2 ? RED : SKY));
    const free = times(24, (i) => snowman(19 * i + ((i * i) % 3), 70));
    assert.deepEqual(boxes(slice(canvas).frames), [...packed, ...free]);
  });

  it('sees no grid in sprites that were spaced by eye', () => {
    const canvas = new Canvas(191, 23);
    const poses = [2, 35, 62, 96, 121, 157].map((x) => canvas.figure(x, 1));
    assert.deepEqual(boxes(slice(canvas).frames), poses);
  });

  it('takes a single picture as one frame', () => {
    const canvas = new Canvas(32, 32);
    const box = canvas.figure(10, 6);
    const { frames, animations } = slice(canvas);
    assert.deepEqual(frames, [{ ...box, page: 0, origin: { x: 6, y: 20 }, ink: box }]);
    assert.deepEqual(animations, [{ name: 'row 1', frames: [0] }]);
  });
});

describe('slicing any image', () => {
  it('refuses a blank one', () => {
    for (const canvas of [new Canvas(1, 1), new Canvas(1, 1, RED), new Canvas(9, 9, WHITE)]) {
      assert.throws(() => slice(canvas), BlankImage);
    }
  });

  it('takes a plain one for one frame when told that it has no background', () => {
    for (const side of [1, 9]) {
      const { frames } = slice(new Canvas(side, side, RED), { colours: [] });
      assert.deepEqual(boxes(frames), [{ x: 0, y: 0, width: side, height: side }]);
    }
  });

  it('refuses more frames than the limit', () => {
    const dotted = (side) => {
      const canvas = new Canvas(707, 707);
      times(101, (x) => times(101, (y) => canvas.fill(7 * x, 7 * y, side, side, RED)));
      return canvas;
    };
    assert.throws(() => slice(dotted(1)), /noise/);
    assert.throws(() => slice(dotted(3)), /more than 10,000 frames/);
  });

  it('gives sound frames or a clear error', () => {
    const side = fc.integer({ min: 1, max: 70 });
    const colour = fc.constantFrom(BLACK, WHITE, RED, GREEN, SKY);
    const patch = fc.tuple(side, side, side, side, colour, fc.constantFrom(0, 100, 255, 255));
    const image = fc.tuple(
      side,
      side,
      fc.option(colour, { nil: undefined }),
      fc.array(patch, { maxLength: 30 }),
      fc.constantFrom(0, 0, 6, 200),
    );
    let sliced = 0;
    const isSound = ([width, height, backdrop, patches, noise]) => {
      const canvas = new Canvas(width, height, backdrop);
      for (const [x, y, w, h, paint, alpha] of patches) {
        const [left, top] = [x % width, y % height];
        canvas.fill(
          left,
          top,
          Math.min(1 + (w >> 2), width - left),
          Math.min(1 + (h >> 2), height - top),
          paint,
          alpha,
        );
      }
      let sheet;
      try {
        sheet = slice(canvas.roughen(noise));
      } catch (error) {
        return assert.match(error.message, /^The image is blank/);
      }
      sliced++;
      assert.deepEqual(JSON.parse(JSON.stringify(sheet)), sheet);
      assert.ok(sheet.frames.length > 0);
      assert.equal(
        new Set(sheet.animations.flatMap(({ frames }) => frames)).size,
        sheet.frames.length,
      );
      for (const frame of sheet.frames) {
        assert.ok(liesWithin(frame, canvas));
        assert.ok(Number.isInteger(frame.origin.x) && Number.isInteger(frame.origin.y));
        assert.deepEqual(frame.ink, inkBounds(canvas, frame));
      }
    };
    fc.assert(fc.property(image, isSound), { seed: 1, numRuns: 100 });
    assert.ok(sliced >= 50, `Only ${sliced} of 100 images were not blank.`);
  });
});
