import assert from 'node:assert/strict';
import { fitFrames } from '../../../../src/sheet/sources/atlas/fitFrames';

const PAGE = { name: 'hero.png', width: 10, height: 10 };
const fit = (changes) =>
  fitFrames(
    [{ x: 0, y: 0, width: 10, height: 10, page: 0, origin: { x: 5, y: 5 }, ...changes }],
    [PAGE],
  )[0];

describe('fitFrames', () => {
  it('clips a pixel without moving the picture', () => {
    assert.deepEqual(fit({ x: -1 }), {
      x: 0,
      y: 0,
      width: 9,
      height: 10,
      page: 0,
      origin: { x: 4, y: 5 },
    });
    assert.deepEqual(fit({ x: 1, y: 1 }).origin, { x: 5, y: 5 });
    assert.deepEqual(fit({ x: 1, rotation: 90 }).origin, { x: 5, y: 4 });
    assert.deepEqual(fit({ x: 1, rotation: 180 }).origin, { x: 4, y: 5 });
    assert.deepEqual(fit({ y: 1, rotation: 270 }).origin, { x: 4, y: 5 });
  });

  it('refuses more, unless the frame is empty', () => {
    assert.throws(() => fit({ y: 2, name: 'run' }), {
      message: 'Frame "run" (10×10 at 0, 2) lies outside hero.png, which is 10×10 pixels.',
    });
    assert.equal(fit({ x: 50, width: 0, height: 0 }).x, 10);
  });
});
