import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import type { Frame } from '../../../../src/domain/sprite/Sheet';
import { checkRectangle } from '../../../../src/sheet/code/checkRectangle';
import { checkByScan } from './checkByScan';

const IMAGES = [
  { width: 400, height: 400 },
  { width: 90, height: 90 },
];
const box = (x, y, width, height) => ({ x, y, width, height });

type Roll = (below: number) => number;
const LAYOUTS = {
  'a grid': (_: Roll, at: number) => box((at % 12) * 10, Math.floor(at / 12) * 10, 10, 10),
  'scattered frames': (roll: Roll) => box(roll(200), roll(200), roll(20), roll(20)),
  'a few frames, each many times': (roll: Roll) => box(20 * roll(2), 12 * roll(2), 16, 16),
  'a pile of frames': (roll: Roll) => box(roll(12), roll(12), 30 + roll(4), 30 + roll(4)),
  'frames around one centre': (roll: Roll) => {
    const [across, down] = [1 + roll(40), 1 + roll(40)];
    return box(50 - across, 50 - down, 2 * across, 2 * down);
  },
  'small frames under large ones': (roll: Roll, at: number) =>
    at % 9 === 0 ? box(20 + roll(6), 20 + roll(6), 6, 6) : box(22 + roll(9), roll(24), 60, 60),
};

function framesOf(layout, random: Random) {
  const roll: Roll = (below) => random.integer(below);
  const inset = ({ x, y, width, height }) => {
    const [left, top] = [roll((width >> 1) + 1), roll((height >> 1) + 1)];
    return box(x + left, y + top, width - left, height - top);
  };
  const inkOf = random.pick([
    () => undefined,
    (frame) => frame,
    inset,
    (frame) => (roll(3) > 0 ? inset(frame) : undefined),
    (frame) => ({ ...frame, x: frame.x + roll(9) }),
  ]);
  return Array.from({ length: random.pick([3, 40, 150]) }, (_, at) => {
    const frame = layout(roll, at);
    return { ...frame, ink: inkOf(frame), page: roll(8) === 0 ? 1 : 0, origin: { x: 0, y: 0 } };
  });
}

function rectangleNear(frames: readonly Frame[], random: Random) {
  const roll: Roll = (below) => random.integer(below);
  const frame = random.pick(frames);
  const { x, y, width, height } = (roll(2) && frame.ink) || frame;
  const slip = () => roll(7) - 3;
  const rectangle = random.pick([
    box(x, y, width, height),
    box(x + slip(), y + slip(), width + slip(), height + slip()),
    box(x + slip() / 4, y + slip() / 4, width + slip() / 4, height),
    box(x - 1, y - 1, width + 2, height + 2),
    box(x, y, x + width, y + height),
    box(x, y, x + width - 1, y + height - 1),
    box(y, x, width, height),
    box(x, y, height, width),
    box(x + width, y, -width, height),
    box(x + roll(width + 1), y + roll(height + 1), 1, 1),
    box(roll(120), roll(120), roll(200), roll(200)),
    box(roll(9000) - 4500, roll(9000) - 4500, width, height),
    box(-1e9, y, 2e9, random.pick([height, 1e9, 1e300])),
    box(1e12, -1e12, -width, 0),
  ]);
  return { ...rectangle, page: random.pick([0, 0, 0, 0, 0, 0, 1, 2]) };
}

describe("checkRectangle's index", () => {
  for (const [title, layout] of Object.entries(LAYOUTS)) {
    it(`finds what a plain scan finds, in ${title}`, () => {
      const problems = new Set<string>();
      for (let seed = 1; seed <= 30; seed++) {
        const random = new Random(seed);
        const frames = framesOf(layout, random);
        for (let trial = 0; trial < 100; trial++) {
          const rectangle = rectangleNear(frames, random);
          const expected = checkByScan(rectangle, frames, IMAGES);
          assert.deepEqual(
            { seed, rectangle, finding: checkRectangle(rectangle, frames, IMAGES) },
            { seed, rectangle, finding: expected },
          );
          problems.add(expected?.problem);
        }
      }
      for (const problem of [undefined, 'It cuts through a sprite.', 'It holds no sprite.']) {
        assert.ok(problems.has(problem), `No rectangle gave ${problem}.`);
      }
    });
  }
});
