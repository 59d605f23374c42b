import assert from 'node:assert/strict';
import { LARGE_POSES } from '../../../scripts/art/large/poses';
import { paintLargePanda, paintSmallPanda } from '../../../scripts/art/sheet';
import { SMALL_POSES } from '../../../scripts/art/small/poses';
import {
  LARGE_PANDA,
  LARGE_PANDA_SIZE,
  SMALL_PANDA,
  SMALL_PANDA_SIZE,
} from '../../../src/domain/companion/pandaPoses';
import { assertDrawn, assertPosesInFrames, cutFrom } from '../sprite/artChecks';

const REACTIONS = [
  'saved',
  'worried',
  'relieved',
  'waiting',
  'cheering',
  'fallen',
  'asleep',
  'petted',
];
const MILLISECONDS_SHOWN = {
  saved: 900,
  relieved: 1600,
  cheering: 2400,
  fallen: 4000,
  petted: 1600,
};

for (const { file, sheet, size, poses, draw, names, page, side } of [
  {
    file: 'moods.png',
    sheet: LARGE_PANDA,
    size: LARGE_PANDA_SIZE,
    poses: LARGE_POSES,
    draw: paintLargePanda,
    names: REACTIONS,
    page: 1,
    side: 48,
  },
  {
    file: 'companion.png',
    sheet: SMALL_PANDA,
    size: SMALL_PANDA_SIZE,
    poses: SMALL_POSES,
    draw: paintSmallPanda,
    names: ['idle', 'typing', ...REACTIONS],
    page: 0,
    side: 18,
  },
]) {
  describe(`the panda of ${file}`, () => {
    const animationOf = (pose) => sheet.animations.find(({ name }) => name === pose);
    const pictureOf = (index) => cutFrom(file, sheet.frames[index]).toString('hex');

    it('is what the art source draws', () => {
      assertDrawn(file, draw(), size);
    });

    it('has every pose, with a duration for each step', () => {
      assert.deepEqual(
        sheet.animations.map(({ name }) => name),
        names,
      );
      for (const { name, frames, durations } of sheet.animations) {
        assert.equal(durations.length, frames.length, name);
      }
    });

    it('lies in one row of equal cells, two pixels apart', () => {
      const cell = { page, y: 0, width: side, height: side, origin: { x: side / 2, y: side } };
      sheet.frames.forEach((frame, index) => {
        assert.deepEqual(frame, { ...cell, x: index * (side + 2) });
      });
    });

    it('has all of each pose, and nothing else, in its cell', () => {
      assertPosesInFrames(file, sheet, poses);
    });

    it('shows each mood by a different still frame', () => {
      const stills = sheet.animations.map(({ name, frames }) =>
        frames.at(name === 'fallen' ? -1 : 0),
      );
      assert.equal(new Set(stills.map(pictureOf)).size, names.length);
    });

    it('sleeps in one frame', () => {
      assert.equal(animationOf('asleep').frames.length, 1);
    });

    it('plays a passing mood a whole number of times while it shows', () => {
      for (const [name, shown] of Object.entries(MILLISECONDS_SHOWN)) {
        const length = animationOf(name).durations.reduce((sum, each) => sum + each);
        assert.equal(shown % length, 0, name);
      }
    });
  });
}
