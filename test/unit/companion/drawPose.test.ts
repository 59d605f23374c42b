import assert from 'node:assert/strict';
import { POSES } from '../../../src/domain/companion/mood';
import { drawPose } from '../../../src/sheet/companion/drawPose';

const steps = [
  { left: 0, duration: 100 },
  { left: 40, duration: 250 },
];
const reelOf = (width, height, shrink = 1) => ({
  ...{ png: 'data:', size: { width: 80, height }, cell: { width, height }, shrink, steps },
});

function draw(
  pose,
  { idle = reelOf(18, 18), other = idle, side = 19, reduceMotion = 'auto' } = {},
) {
  const reels = Object.fromEntries(POSES.map((each) => [each, each === 'idle' ? idle : other]));
  const box = { width: 2 * side, height: side };
  const { svg } = drawPose(reels as never, pose, box, { isDark: true, reduceMotion });
  const [top, width, height] = /<svg y="(\d+)" width="(\d+)" height="(\d+)"/.exec(svg).slice(1);
  return { svg, place: [top, width, height].map(Number) };
}

describe("The companion's picture", () => {
  it('stands on the bottom of the line, enlarged only by whole numbers', () => {
    assert.deepEqual(draw('idle').place, [1, 18, 18]);
    assert.deepEqual(draw('idle', { side: 35 }).place, [17, 18, 18]);
    assert.deepEqual(draw('idle', { side: 36 }).place, [0, 36, 36]);
  });

  it('keeps one scale for a hop and a crouch, and shrinks only what would not fit', () => {
    const idle = reelOf(32, 64, 2);
    const placeOf = (other) => draw('cheering', { idle, other, side: 18 }).place;
    assert.deepEqual(placeOf(idle), [2, 8, 16]);
    assert.deepEqual(placeOf(reelOf(32, 72, 2)), [0, 8, 18]);
    assert.deepEqual(placeOf(reelOf(64, 64)), [10, 8, 8]);
    assert.deepEqual(placeOf(reelOf(32, 64, 4)), [0, 9, 18]);
  });

  it('does not halve tiny art for a hop', () => {
    assert.deepEqual(
      draw('cheering', { idle: reelOf(8, 8), other: reelOf(8, 10) }).place,
      [0, 15, 19],
    );
  });

  it('loops through its steps, each for its own time', () => {
    const sets = [...draw('idle').svg.matchAll(/to="(.+?)" begin="(.+?)" dur="(.+?)"/g)];
    assert.deepEqual(
      sets.map((set) => set.slice(1).join(' ')),
      ['0 0;s1.end 100ms', '-40 s0.end 250ms'],
    );
  });

  it('is still under reduced motion, and lies down at once for a fall', () => {
    const { svg } = draw('fallen', { reduceMotion: 'on' });
    assert.ok(svg.includes('<image x="-40"') && !svg.includes('<set'));
    assert.match(draw('fallen').svg, /prefers-reduced-motion:reduce\)\{image\{x:-40px/);
    assert.doesNotMatch(draw('fallen', { reduceMotion: 'off' }).svg, /reduced-motion/);
  });
});
