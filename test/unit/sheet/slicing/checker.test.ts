import assert from 'node:assert/strict';
import { findBackground } from '../../../../src/sheet/slicing/background';
import { slice } from '../../../../src/sheet/slicing/slice';
import { BLACK, Canvas, RED, times, WHITE } from './Canvas';

const GREY = 0xcccccc;

/** Each pixel is the mean of four points, so squares of a fractional size get soft sides. */
function checker(square: (position: number) => number, [dark, light] = [0xcc, 0xff]) {
  const canvas = new Canvas(200, 90);
  const isLight = (x, y) => (Math.floor(square(x)) + Math.floor(square(y + 3))) % 2;
  for (let y = 0; y < 90; y++) {
    for (let x = 0; x < 200; x++) {
      const lit = [0, 0.5].flatMap((dx) => [0, 0.5].filter((dy) => isLight(x + dx, y + dy))).length;
      canvas.fill(x, y, 1, 1, Math.round(dark + ((light - dark) * lit) / 4) * 0x010101);
    }
  }
  return canvas;
}

/** Three frames round a gap, each with a white patch and a grey one side by side. */
function withSprites(canvas: Canvas) {
  for (const x of [10, 75, 140]) {
    canvas
      .fill(x, 10, 44, 5, RED)
      .fill(x, 10, 5, 40, RED)
      .fill(x + 39, 10, 5, 40, RED);
    canvas
      .fill(x, 45, 44, 32, RED)
      .fill(x + 4, 50, 18, 22, WHITE)
      .fill(x + 22, 50, 18, 22, GREY);
  }
  return canvas;
}

const BOARDS = {
  'crisp squares': () => withSprites(checker((at) => (at + 5) / 8)),
  'dark squares': () => withSprites(checker((at) => at / 6, [0x28, 0x3c])),
  'faint squares': () => withSprites(checker((at) => at / 10, [0xee, 0xfe])),
  'resampled squares': () => withSprites(checker((at) => at / 7.3)),
  'uneven squares': () => withSprites(checker((at) => at / 9 + 0.3 * Math.sin(at / 11))),
  'noisy squares': () => withSprites(checker((at) => at / 8)).roughen(5),
};

describe('a painted checkerboard', () => {
  for (const [name, draw] of Object.entries(BOARDS)) {
    it(`of ${name} goes, from gaps too, and leaves paint`, () => {
      const canvas = draw();
      const { frames, background } = slice(canvas);
      assert.equal(frames.length, 3);
      const isBare = (x, y, width, height) =>
        times(width * height, (i) => canvas.isClear(x + (i % width), y + Math.floor(i / width)));
      assert.ok(!isBare(0, 0, 200, 9).includes(false), 'outside');
      assert.ok(!isBare(81, 16, 32, 28).includes(false), 'the gap');
      assert.ok(!isBare(79, 50, 36, 22).includes(true), 'the paint');

      const chosen = draw();
      slice(chosen, { colours: background.colours.toReversed() });
      assert.deepEqual(chosen.data, canvas.data);
    });
  }

  it('leaves pale art without an outline, when it is crisp', () => {
    const canvas = checker((at) => at / 8).fill(20, 20, 30, 30, 0xe0e0e0);
    assert.deepEqual(slice(canvas).frames[0].ink, { x: 20, y: 20, width: 30, height: 30 });
  });

  it('is not seen in grey stripes or a grey floor', () => {
    const [striped, floored] = [new Canvas(96, 96, WHITE), new Canvas(96, 96, WHITE)];
    times(6, (i) => striped.fill(16 * i, 0, 8, 96, GREY));
    floored.fill(0, 56, 96, 40, GREY).fill(30, 20, 9, 9, BLACK);
    for (const canvas of [striped, floored]) assert.equal(findBackground(canvas).colours.length, 1);
  });
});
