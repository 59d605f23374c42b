import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { slice } from '../../../../src/sheet/slicing/slice';
import { boxes, Canvas, GREEN, RED, SKY, STEEL, times, WHITE } from './Canvas';

const grid = (width, height, margin = 0, gap = 0) => ({
  width,
  height,
  left: margin,
  top: margin,
  gapX: gap,
  gapY: gap,
});

/** Rows of figures in the cells of a grid; `rows` has the number in each. */
function draw({ width, height, left, gapX }, rows, at = { x: 3, y: 2 }, colour?) {
  const extent = (count, size) => 2 * left + count * (size + gapX) - gapX;
  const canvas = new Canvas(extent(Math.max(...rows), width), extent(rows.length, height), colour);
  rows.forEach((count, row) =>
    times(count, (i) =>
      canvas.figure(left + i * (width + gapX) + at.x, left + row * (height + gapX) + at.y),
    ),
  );
  return canvas;
}

describe('slicing a grid', () => {
  for (const cells of [grid(41, 27), grid(32, 32, 1, 2), grid(16, 32, 2, 2), grid(48, 32, 5, 3)]) {
    it(`finds the true cells of ${JSON.stringify(cells)}, and skips the empty`, () => {
      const sheet = slice(draw(cells, [5, 3, 5, 2]));
      assert.deepEqual(sheet.grid, cells);
      assert.deepEqual(
        sheet.animations.map(({ frames }) => frames.length),
        [5, 3, 5, 2, 15],
      );
    });
  }

  it('parts frames that touch', () => {
    assert.deepEqual(slice(draw(grid(12, 20), [6, 6], { x: 0, y: 0 })).grid, grid(12, 20));
  });

  it('parts tiles that fill their cells, by the colours that repeat', () => {
    const canvas = new Canvas(96, 24);
    times(4, (i) => {
      times(24, (x) => canvas.fill(24 * i + x, 0, 1, 24, 0x0a0500 * x));
      canvas.disc(24 * i + 6, 2 + 2 * i, 12, SKY);
    });
    assert.deepEqual(slice(canvas).grid, grid(24, 24));
  });

  it('parts rows that touch here and there, though they are not alike', () => {
    const canvas = new Canvas(64, 48);
    times(4, (i) => {
      canvas.fill(16 * i + 2, 0, 12, 14, RED).fill(16 * i + 5, 14, 6, 10, STEEL);
      canvas.fill(16 * i + 7, 24, 1 + (i % 2), 2, SKY).fill(16 * i + 5, 26, 6, 22, SKY);
      canvas.fill(16 * i + 2, 27, 12, 16, SKY);
    });
    assert.deepEqual(slice(canvas).grid, grid(16, 24));
  });

  for (const side of [1, 3]) {
    it(`holds together a burst of specks of ${side} by ${side}`, () => {
      const [canvas, random] = [new Canvas(192, 96), new Random(side)];
      const specks = times(14, () => [random.next() - 0.5, random.next() - 0.5]);
      times(8, (frame) => {
        const [x, y, reach] = [23 + 48 * (frame % 4), 23 + 48 * (frame >> 2), 22 + 2 * frame];
        for (const [dx, dy] of specks)
          canvas.fill(x + Math.round(dx * reach), y + Math.round(dy * reach), side, side, WHITE);
      });
      assert.deepEqual(slice(canvas).grid, grid(48, 48));
    });
  }

  it('gives a lone sprite in the last row a frame of its own', () => {
    assert.equal(slice(draw(grid(20, 24, 3, 1), [8, 1])).frames.length, 9);
  });

  it('parts painted cells whose narrow gaps a JPEG has smeared', () => {
    const canvas = new Canvas(144, 44, GREEN);
    times(4, (i) => canvas.fill(8 + 32 * i, 8, 30, 28, 0xf020f0).figure(17 + 32 * i, 12, SKY));
    const { frames } = slice(canvas.smear().roughen(3));
    assert.deepEqual(
      frames.map(({ ink }) => ink.height),
      [20, 20, 20, 20],
    );
  });

  it('keeps a sprite that stands outside the painted cells', () => {
    const canvas = new Canvas(440, 40, GREEN);
    times(12, (i) => canvas.fill(4 + 33 * i, 4, 30, 28, SKY).figure(12 + 33 * i, 8));
    const stray = canvas.figure(415, 8);
    assert.deepEqual(boxes(slice(canvas).frames).slice(12), [stray]);
  });

  it('keeps sparks and shadows in their cell', () => {
    const canvas = draw(grid(40, 32), [4]);
    times(4, (i) =>
      canvas.fill(40 * i + 25 + 3 * i, 4, 3, 3, WHITE).fill(40 * i + 3, 26, 12, 2, STEEL),
    );
    const { frames } = slice(canvas);
    assert.deepEqual(
      frames.map(({ ink }) => ink.width),
      [25, 28, 31, 34],
    );
  });

  it('stands every cell on the body, far as that is from the middle', () => {
    const canvas = draw(grid(64, 32), [5]).fill(64 + 15, 12, 44, 2, STEEL);
    assert.deepEqual(
      slice(canvas).frames.map(({ origin }) => origin),
      times(5, () => ({ x: 9, y: 22 })),
    );
  });

  it('offers a sequence that wraps over rows first, and a column as one', () => {
    const names = (rows) => slice(draw(grid(20, 24), rows)).animations.map(({ name }) => name);
    assert.deepEqual(names([4, 4, 2]), ['all frames', 'row 1', 'row 2', 'row 3']);
    assert.deepEqual(names([4, 4]), ['row 1', 'row 2', 'all frames']);
    assert.deepEqual(names([1, 1, 1]), ['all frames']);
  });

  it('takes painted cells for the frames', () => {
    const canvas = new Canvas(130, 50, GREEN);
    times(3, (i) => canvas.fill(7 + 35 * i, 9, 30, 28, SKY).figure(10 + 39 * i, 12));
    assert.deepEqual(slice(canvas).grid, {
      width: 30,
      height: 28,
      left: 7,
      top: 9,
      gapX: 5,
      gapY: 0,
    });
  });

  it('takes ruled lines for the gaps between cells', () => {
    const canvas = draw(grid(24, 28, 0, 1), [3, 3, 3], undefined, WHITE);
    times(2, (i) => canvas.fill(24 + 25 * i, 0, 1, 86, STEEL).fill(0, 28 + 29 * i, 74, 1, STEEL));
    assert.deepEqual(slice(canvas).grid, grid(24, 28, 0, 1));
    assert.ok(canvas.isClear(26, 30) && canvas.isClear(24, 5));
  });

  it('takes the size in the name when it fits, and only then', () => {
    const cellOf = (canvas, fileName) => slice(canvas, { fileName }).frames[0].width;
    const sparse = () => {
      const canvas = new Canvas(192, 32);
      [4, 106, 140].forEach((x) => canvas.figure(x, 3));
      return canvas;
    };
    assert.equal(cellOf(sparse(), 'run-32x32.png'), 32);
    assert.equal(cellOf(new Canvas(64, 16).fill(0, 2, 64, 14, RED), 'water_16X16.png'), 16);
    for (const name of [
      'a-96x24.png',
      'a-48x24.png',
      'a-8x8.png',
      'a-4x1.png',
      'a-0x0.png',
      '8x24/a.png',
    ]) {
      assert.equal(cellOf(draw(grid(24, 24), [4]), name), 24, name);
    }
  });

  it("cuts the user's grid, and says what is wrong with a bad one", () => {
    const cut = (cells) => slice(draw(grid(20, 24), [4, 2], undefined, GREEN), { grid: cells });
    assert.deepEqual(
      boxes(cut(grid(40, 24)).frames).map(({ x, y }) => [x, y]),
      [
        [0, 0],
        [40, 0],
        [0, 24],
      ],
    );
    assert.throws(() => cut(grid(0, 24)), /whole numbers/);
    assert.throws(() => cut(grid(20, 24, 0, -20)), /whole numbers/);
    assert.throws(() => cut(grid(500, 24)), /No cell/);
  });
});
