import assert from 'node:assert/strict';
import { slice } from '../../../../src/sheet/slicing/slice';
import { BLACK, Canvas, GREEN, RED, SKY, STEEL, times } from './Canvas';

type Draw = (canvas: Canvas, x: number) => unknown;

const walker =
  (step: number, shirt = RED): Draw =>
  (canvas, x) => {
    canvas.figure(x, 20, shirt);
    canvas.fill(x + 2 + step, 40, 3, 2, BLACK);
  };
const ODDMENTS: Draw[] = [
  (canvas, x) => canvas.disc(x, 14, 26, GREEN),
  (canvas, x) => canvas.fill(x, 10, 8, 32, STEEL),
  (canvas, x) => canvas.fill(x, 26, 28, 10, SKY),
];

function animationsOf(draws: Draw[]) {
  const canvas = new Canvas(40 * draws.length + 13, 53);
  draws.forEach((draw, index) => draw(canvas, 4 + 40 * index + ((index * index * 5) % 9)));
  return slice(canvas).animations;
}
const row = (length: number) => ({ name: 'row 1', frames: times(length, (index) => index) });

describe('like poses', () => {
  it('come before a row of unrelated sprites, as its longest run of alike ones', () => {
    const draws = [
      walker(0),
      walker(2),
      ...ODDMENTS,
      ...times(4, (step) => walker(step)),
      ODDMENTS[0],
    ];
    assert.deepEqual(animationsOf(draws), [{ name: 'like poses', frames: [5, 6, 7, 8] }, row(10)]);
  });

  it('are not offered for a cycle, even in changing colours', () => {
    const shirts = [RED, GREEN, SKY, STEEL];
    assert.deepEqual(animationsOf(times(12, (i) => walker(i % 4, shirts[i % 4]))), [row(12)]);
  });

  it('are not offered for a short row, or when nothing moves', () => {
    assert.deepEqual(animationsOf([walker(0), walker(1), ODDMENTS[0], ODDMENTS[1]]), [row(4)]);
    assert.deepEqual(animationsOf([...ODDMENTS, walker(0), walker(0), ...ODDMENTS]), [row(8)]);
  });

  it('are not offered on a grid', () => {
    const canvas = new Canvas(280, 50);
    [...ODDMENTS, ...times(4, (step) => walker(step))].forEach((draw, index) =>
      draw(canvas, 40 * index + 4),
    );
    const grid = { width: 40, height: 50, left: 0, top: 0, gapX: 0, gapY: 0 };
    assert.deepEqual(slice(canvas, { grid }).animations, [row(7)]);
  });
});
