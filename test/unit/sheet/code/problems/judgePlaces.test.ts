import assert from 'node:assert/strict';
import { checkRectangle } from '../../../../../src/sheet/code/checkRectangle';
import { framesOn } from '../../../../../src/sheet/code/framesOn';
import { judgePlaces } from '../../../../../src/sheet/code/judge/judgePlaces';
import { slice } from '../../../../../src/sheet/slicing/slice';
import { BLACK, Canvas, GREEN, RED, SKY, STEEL, times } from '../../slicing/Canvas';

const FIELDS = ['x', 'y', 'width', 'height'];
const boxOf = ([x, y, width, height]: number[]) => ({ x, y, width, height, page: 0 });
const PLACE = { start: 0, end: 4, certainty: 'certain', paths: [], imageNames: [], slots: [] };
/** Each of its numbers is written as one character. */
const single = (numbers: number[]) => ({
  ...PLACE,
  frames: [boxOf(numbers)],
  slots: FIELDS.map((field, start) => ({ field, start, end: start + 1 })),
});
const loop = (all: number[][]) => ({ ...PLACE, frames: all.map(boxOf) });
const gridOn = (image, grid) => ({
  ...PLACE,
  grid,
  frames: framesOn({ frames: [], grid }, image.pixels),
});

function imageOf(width: number, height: number, draw: (canvas: Canvas) => unknown) {
  const pixels = new Canvas(width, height);
  draw(pixels);
  return { pixels, frames: slice(pixels).frames };
}

function judge(image, ...places) {
  const all = places.map((place) => (Array.isArray(place) ? single(place) : place));
  const steps = judgePlaces(all, image, 'hero.png', () => false);
  for (let pauses = 0; ; pauses++) {
    const step = steps.next();
    if (step.done === true) return { ...step.value, pauses };
  }
}

const messages = (image, ...places) => judge(image, ...places).problems.map((p) => p.message);
const titles = (image, ...places) =>
  judge(image, ...places).problems.flatMap(({ fixes }) => fixes.map(({ title }) => title));

const XS = [3, 20, 41, 58, 85, 102, 130, 148];
const POSES = XS.map((x) => [x, 5, 12, 20]);
const loose = imageOf(160, 80, (canvas) => XS.forEach((x) => canvas.figure(x, 5)));
/** Six of eight cells of 24 by 32 are drawn. */
const cells = imageOf(96, 64, (canvas) =>
  times(6, (at) => canvas.figure(24 * (at % 4) + 6, 32 * (at >> 2) + 8)),
);

describe('judging rectangles', () => {
  for (const [rectangle, message, fix] of [
    [[150, 5, 12, 20], 'leaves hero.png, which is 160 × 80, by 2 px at the right', POSES[7]],
    [
      [-1, -2, 12, 20],
      'leaves hero.png, which is 160 × 80, by 1 px at the left and 2 px at the top',
      POSES[0],
    ],
    [[170, 5, 12, 20], 'lies outside hero.png, which is 160 × 80', POSES[7]],
    [[21, 5, 12, 20], 'cuts through a sprite of hero.png', POSES[1]],
    [[20, 5, 12, 19], 'cuts through a sprite of hero.png', POSES[1]],
    [[20, 5, 6, 20], 'cuts through a sprite of hero.png', POSES[1]],
    [[20, 5, 23, 20], 'cuts through a sprite of hero.png', POSES[1]],
    [[41, 50, 12, 20], 'holds no sprite, only the background of hero.png', POSES[2]],
    [[41, 5, 12, 0], 'has no size, so it shows nothing of hero.png', POSES[2]],
    [
      [41, 5, 53, 25],
      'holds several sprites of hero.png: its size looks like a far corner',
      POSES[2],
    ],
  ] as [number[], string, number[]][]) {
    it(`says that (${rectangle.join(', ')}) ${message}, as Preview Selection does`, () => {
      assert.deepEqual(messages(loose, rectangle), [`(${rectangle.join(', ')}) ${message}.`]);
      assert.deepEqual(titles(loose, rectangle), [`Change to (${fix.join(', ')})`]);
      const { meant } = checkRectangle(boxOf(rectangle), loose.frames, [loose.pixels]);
      assert.deepEqual(Object.values(meant), fix);
    });
  }

  it('flags two sprites in one rectangle, but not a strip or the whole image', () => {
    assert.match(messages(loose, [3, 5, 29, 20])[0], /holds two sprites/);
    assert.deepEqual(titles(loose, [3, 5, 29, 20]), ['Change to (3, 5, 12, 20)']);
    assert.deepEqual(messages(loose, [0, 5, 75, 20], [0, 0, 160, 80]), []);
  });

  it('accepts room, fractions, either way of mirroring, and all zeros', () => {
    const all = [
      [18, 3, 16, 24],
      [20.2, 4.9, 11.9, 20],
      [32, 5, -12, 20],
      [20, 5, -12, 20],
      [20, 25, 12, -20],
      [0, 0, 0, 0],
    ];
    assert.equal(judge(loose, ...all).fine, 6);
  });

  it('flags a mirrored rectangle that is wrong either way, without undoing the mirror', () => {
    assert.match(messages(loose, [27, 5, -12, 20])[0], /^\(27, 5, -12, 20\) cuts/);
    assert.deepEqual(titles(loose, [27, 5, -12, 20]), []);
  });

  it('edits only the numbers that change, and offers nothing where they are not written', () => {
    const [{ fixes }] = judge(loose, [21, 5, 12, 20]).problems;
    assert.deepEqual(fixes[0].edits, [{ start: 0, end: 1, text: '20' }]);
    const [unwritten] = judge(loose, { ...single([21, 5, 12, 20]), slots: [] }).problems;
    assert.deepEqual(unwritten.fixes, []);
  });

  it('keeps the size in a fix where the other rectangles leave room', () => {
    const fixes = titles(loose, [1, 3, 16, 24], [23, 3, 16, 24]);
    assert.deepEqual(fixes, ['Change to (17, 3, 16, 24)', 'Change to (20, 5, 12, 20)']);
  });

  it('accepts tiles that touch', () => {
    const tiles = imageOf(96, 64, (canvas) => {
      canvas.fill(0, 0, 48, 32, GREEN).fill(16, 0, 16, 16, RED).fill(0, 48, 48, 16, STEEL);
      canvas.figure(70, 5);
    });
    for (const tile of [
      [16, 0, 16, 16],
      [32, 16, 16, 16],
      [16, 48, 32, 16],
    ]) {
      assert.deepEqual(messages(tiles, tile), []);
    }
  });

  it('moves a tile back onto its grid, even where no frame is known', () => {
    const pixels = new Canvas(64, 48);
    times(12, (at) =>
      pixels.fill(16 * (at % 4), 16 * (at >> 2), 16, 16, [RED, GREEN, SKY][at % 3]),
    );
    assert.deepEqual(messages({ pixels, frames: [] }, [16, 16, 16, 16]), []);
    assert.deepEqual(titles({ pixels, frames: [] }, [18, 16, 16, 16]), [
      'Change to (16, 16, 16, 16)',
    ]);
  });

  it('accepts a slice of a background, and trims one that leaves it', () => {
    const level = imageOf(400, 100, (canvas) => {
      canvas.fill(0, 80, 400, 20, GREEN);
      times(9, (at) => canvas.disc(10 + 43 * at, 10 + 7 * (at % 3), 20, SKY));
    });
    assert.deepEqual(messages(level, [60, 0, 130, 100], [20, 0, 220, 60]), []);
    assert.deepEqual(titles(level, [60, 0, 130, 104]), ['Change to (60, 0, 130, 100)']);
  });

  it('accepts words, particles, and a sprite in two pieces among cells of its size', () => {
    const sheet = imageOf(128, 96, (canvas) => {
      canvas.fill(8, 4, 7, 22, BLACK).fill(19, 4, 7, 22, BLACK).figure(42, 6);
      canvas.write(4, 44, 'WALK', BLACK);
      times(7, (at) => canvas.fill(66 + 4 * at, 66 + ((at * 11) % 26), 3, 3, RED));
    });
    const all = [
      [0, 0, 32, 32],
      [32, 0, 32, 32],
      [2, 42, 28, 11],
      [64, 64, 32, 32],
    ];
    assert.deepEqual(messages(sheet, ...all), []);
  });

  it('goes by the bounds and the pixels where the image has no frames', () => {
    const { problems } = judge(
      { ...loose, frames: [] },
      POSES[0],
      [41, 50, 12, 20],
      [150, 5, 12, 20],
    );
    assert.deepEqual(
      problems.map(({ fault }) => fault),
      ['empty', 'leaves'],
    );
  });
});

describe('judging grids and loops', () => {
  const cell = { width: 24, height: 32 };

  it('accepts empty cells unless the code names them', () => {
    assert.equal(judge(cells, gridOn(cells, { cell })).fine, 8);
    assert.equal(judge(cells, loop(times(4, (at) => [24 * at, 32, 24, 32]))).fine, 4);
    assert.match(messages(cells, gridOn(cells, { cell, indexes: [5, 6] }))[0], /no sprite/);
  });

  it('accepts empty cells where every cell is written out', () => {
    const all = times(8, (at) => [24 * (at % 4), 32 * (at >> 2), 24, 32]);
    assert.equal(judge(cells, ...all).suspect, 0);
    assert.equal(judge(cells, ...all.slice(4)).suspect, 2);
  });

  it('gives one problem for a wrong size of cell', () => {
    const [message, ...others] = messages(cells, gridOn(cells, { cell: { ...cell, width: 32 } }));
    assert.match(message, /cuts through a sprite of hero.png\. \d of these 6 look wrong\.$/);
    assert.deepEqual(others, []);
  });

  it('names the step that leaves the image', () => {
    const verdict = judge(cells, loop(times(5, (at) => [24 * at, 0, 24, 32])));
    assert.deepEqual([verdict.fine, verdict.suspect], [4, 1]);
    assert.match(verdict.problems[0].message, /^\(96, 0, 24, 32\) lies outside/);
  });
});

describe('asking whether the sheet is wrong', () => {
  const astray = times(7, (at) => [20 * at, 50, 12, 20]);

  it('asks when most of many rectangles fail', () => {
    const { wrongSheet } = judge(loose, POSES[0], ...astray);
    assert.equal(wrongSheet, 'Wrong sheet? 7 of 8 rectangles do not fit hero.png.');
  });

  it('does not ask of a few, of a minority, or of slips of a pixel', () => {
    assert.equal(judge(loose, ...astray.slice(2)).wrongSheet, undefined);
    assert.equal(judge(loose, ...POSES, ...astray).wrongSheet, undefined);
    const slips = POSES.map(([x, ...rest]) => [x - 1, ...rest]);
    assert.equal(judge(loose, ...POSES.slice(5), ...slips).wrongSheet, undefined);
  });

  it('lets its caller pause between the rectangles of one place', () => {
    assert.ok(judge(loose, loop(astray)).pauses >= 2 * astray.length);
  });
});
