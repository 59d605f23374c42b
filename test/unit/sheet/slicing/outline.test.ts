import assert from 'node:assert/strict';
import { findBackground, removeBackground } from '../../../../src/sheet/slicing/background';
import { findIslands, findRegions } from '../../../../src/sheet/slicing/islands';
import { Runs } from '../../../../src/sheet/slicing/Runs';
import { BLACK, boxes, Canvas, RED, SKIN, SKY, times, WHITE } from './Canvas';

function islandsOf(canvas: Canvas) {
  removeBackground(canvas, findBackground(canvas));
  const ink = Runs.ofInk(canvas);
  return boxes(findIslands(ink, findRegions(ink, 'corners')));
}

describe('art on black', () => {
  for (const [line, paper] of [
    [1, 0],
    [1, BLACK],
    [3, 0],
  ]) {
    it(`gets back an outline of ${line} in #${paper.toString(16)}, which joins parts but not sprites`, () => {
      const [width, height] = [10 + 2 * line, 24 + 4 * line];
      const canvas = new Canvas(90, 50, paper);
      const sprites = times(4, (i) => {
        const x = 4 + i * (width + 1);
        [SKIN, RED, SKY].forEach((colour, part) =>
          canvas.fill(x + line, 5 + line + part * (8 + line), 10, 8, colour),
        );
        return { x, y: 5, width, height };
      });
      assert.deepEqual(islandsOf(canvas), sprites);
    });
  }

  it('gets no outline round glows, stars or dithering', () => {
    const [glows, stars, dither] = times(3, () => new Canvas(90, 40, 0));
    const discs = times(3, (i) => {
      const disc = glows.disc(4 + 25 * i, 4, 24, 0x301800);
      glows.disc(8 + 25 * i, 8, 16, 0xffa020);
      return disc;
    });
    assert.deepEqual(islandsOf(glows), discs);
    times(6, (i) => stars.fill(5 + 12 * i, 20, 7, 1, WHITE).fill(8 + 12 * i, 17, 1, 7, WHITE));
    assert.deepEqual(
      islandsOf(stars),
      times(6, (i) => ({ x: 5 + 12 * i, y: 17, width: 7, height: 7 })),
    );
    times(10, (x) =>
      times(10, (y) => dither.fill(9 + 2 * x, 9 + 2 * y, 1, 1, (x + y) % 2 ? RED : SKY)),
    );
    assert.equal(islandsOf(dither).length, 100);
  });
});
