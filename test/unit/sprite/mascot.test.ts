import assert from 'node:assert/strict';
import { grid, paint } from '../../../scripts/art/drawing';
import { paintIcon } from '../../../scripts/art/icon';
import { POSES } from '../../../scripts/art/poses';
import { paintMascot } from '../../../scripts/art/sheet';
import { liesWithin, sharedArea } from '../../../src/domain/geometry';
import { MASCOT, MASCOT_SIZE } from '../../../src/domain/sprite/mascot';
import { assertDrawn, assertPosesInFrames, cutFrom } from './artChecks';

const framesOf = (animation) =>
  MASCOT.animations.find(({ name }) => name === animation).frames.map((i) => MASCOT.frames[i]);

const cut = (frame) => cutFrom('mascot.png', frame);

describe('the mascot', () => {
  for (const [name, draw, size] of [
    ['mascot.png', paintMascot, MASCOT_SIZE],
    ['icon.png', paintIcon, { width: 256, height: 256 }],
  ] as const) {
    it(`has a ${name} that is what the art source draws`, () => {
      assertDrawn(name, draw(), size);
    });
  }

  it('stands and floats in one frame each, and runs in eight of equal length', () => {
    assert.deepEqual(
      MASCOT.animations.map(({ name, frames }) => `${name} ${frames.length}`),
      ['stand 1', 'float 1', 'run 8'],
    );
    assert.deepEqual(new Set(framesOf('run').map(({ duration }) => duration)), new Set([80]));
  });

  it('has all of each pose, and nothing else, in its rectangle', () => {
    assertPosesInFrames('mascot.png', MASCOT, POSES);
  });

  it('keeps a gap around every frame', () => {
    for (const frame of MASCOT.frames) {
      const { x, y, width, height } = frame;
      const padded = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
      assert.ok(liesWithin(padded, MASCOT_SIZE));
      assert.deepEqual(
        MASCOT.frames.filter((other) => sharedArea(padded, other) > 0),
        [frame],
      );
    }
  });

  it('looks different in every frame of the run', () => {
    assert.equal(new Set(framesOf('run').map((frame) => cut(frame).toString('hex'))).size, 8);
  });

  it('leaves the ground once a step', () => {
    const grounded = framesOf('run').map((frame) => {
      const rowBytes = frame.width * 4;
      return cut(frame)
        .subarray((frame.origin.y - 1) * rowBytes, frame.origin.y * rowBytes)
        .some(Boolean);
    });
    assert.deepEqual(grounded, [true, true, true, false, true, true, true, false]);
  });

  it('refuses to paint an unknown colour, or outside the image', () => {
    const size = { width: 2, height: 1 };
    assert.throws(() => paint(grid(0, 0, 'f?'), size), /no colour "\?"/);
    assert.throws(() => paint(grid(1, 0, 'ff'), size), /2, 0 lies outside/);
  });
});
