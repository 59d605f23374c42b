import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { slice } from '../../../../src/sheet/slicing/slice';
import { Canvas, STEEL, times } from './Canvas';

/** Rows of ten swordsmen on a canvas that cells of 48 by 52 divide exactly. */
function draw(rows, place) {
  const canvas = new Canvas(480, 52 * rows);
  times(rows, (row) =>
    times(10, (i) => {
      const [x, y] = [place(i, row), 8 + 52 * row];
      canvas.fill(x + 12, y + 10, 2 + 2 * ((i + row) % 4), 2, STEEL).figure(x, y);
    }),
  );
  return canvas;
}

describe('slicing sprites that happen to fit a grid', () => {
  for (const [pitch, wobble] of [
    [46, 4],
    [46, 3],
    [47, 2],
    [48, 4],
  ]) {
    it(`stands each on its own body, ${pitch} apart with a wobble of ${wobble}`, () => {
      for (const seed of [1, 2, 3]) {
        const random = new Random(seed);
        const { frames } = slice(draw(6, (i) => 20 + pitch * i + random.integer(wobble + 1)));
        assert.deepEqual(
          frames.map(({ x, origin, ink }) => x + origin.x - ink.x),
          times(60, () => 6),
        );
      }
    });
  }

  const lunge = [0, 0, 2, 8, 14, 14, 9, 4, 1, 0];
  for (const [move, shift] of Object.entries({
    'a lunge in every row': (i) => lunge[i],
    'a dash in one row': (i, row) => (row === 1 ? 2 * i : 0),
    'a leap in most rows': (i, row) => (row > 0 && i > 2 + row ? 12 : 0),
    'a shudder in one row': (i, row) => (row === 1 ? 3 * (i % 2) : 0),
  })) {
    it(`keeps the cells of a true grid with ${move}`, () => {
      const { grid } = slice(draw(4, (i, row) => 4 + 48 * i + shift(i, row)));
      assert.deepEqual([grid.width, grid.height], [48, 52]);
    });
  }

  it('keeps the cells that the name gives', () => {
    const canvas = draw(4, (i) => 20 + 46 * i + ((2 * i) % 5));
    assert.equal(slice(canvas, { fileName: 'hero-48x52.png' }).grid.width, 48);
  });
});
