import assert from 'node:assert/strict';
import { findFootings } from '../../../../src/sheet/slicing/origin';
import { Runs } from '../../../../src/sheet/slicing/Runs';
import { Canvas, RED, STEEL, times } from './Canvas';

function grounds(canvas: Canvas) {
  const ink = Runs.ofInk(canvas);
  const row = times(5, (i) => ink.boundsIn({ x: 30 * i, y: 0, width: 30, height: 60 }));
  return findFootings(ink, row).map(({ y }) => y);
}

describe('the footings of a row', () => {
  it('stay on the ground when a broad sword points down, or a sprite stands on one thin leg', () => {
    const canvas = new Canvas(150, 60);
    times(4, (i) => canvas.figure(5 + 30 * i, 10));
    canvas.fill(47, 20, 5, 21, STEEL).fill(125, 8, 12, 14, RED).fill(130, 22, 1, 8, RED);
    assert.deepEqual(grounds(canvas), [30, 30, 30, 30, 30]);
  });

  it("are each sprite's own where the row is not level", () => {
    const canvas = new Canvas(150, 60);
    const tops = [2, 14, 8, 20, 5];
    tops.forEach((y, i) => canvas.figure(5 + 30 * i, y));
    assert.deepEqual(
      grounds(canvas),
      tops.map((y) => y + 20),
    );
  });
});
