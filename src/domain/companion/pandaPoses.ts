// The frames of media/moods.png and media/companion.png, which `npm run art` draws to fit.

import type { Size } from '../geometry';
import type { Sheet } from '../sprite/Sheet';

const GAP = 2;

/** For each step, which of the pose's own drawings shows, and for how many milliseconds. */
type Steps = readonly [drawings: number[], durations: number[]];

/** One row of square cells, pose after pose, each standing on the middle of its bottom edge. */
function strip(page: number, side: number, poses: Record<string, Steps>): Sheet {
  let length = 0;
  const animations = Object.entries(poses).map(([name, [drawings, durations]]) => {
    const frames = drawings.map((drawing) => length + drawing);
    length = Math.max(...frames) + 1;
    return { name, frames, durations };
  });
  const cell = { page, y: 0, width: side, height: side, origin: { x: side / 2, y: side } };
  return {
    frames: Array.from({ length }, (_, index) => ({ ...cell, x: index * (side + GAP) })),
    animations,
  };
}

function sizeOf({ frames }: Sheet): Size {
  const { x, width, height } = frames.at(-1)!;
  return { width: x + width + GAP, height };
}

/** For the stage, where the mascot's own sheet is page 0 and does the standing and running. */
export const LARGE_PANDA: Sheet = strip(1, 48, {
  saved: [
    [0, 1, 0, 1, 0],
    [160, 140, 160, 140, 300],
  ],
  worried: [
    [0, 1, 2],
    [1100, 200, 1100],
  ],
  relieved: [
    [0, 1, 2],
    [550, 350, 700],
  ],
  waiting: [
    [0, 1, 0, 1, 2, 3, 2, 3, 4],
    [300, 300, 300, 300, 300, 300, 300, 300, 200],
  ],
  cheering: [
    [0, 1, 2, 3],
    [220, 110, 160, 110],
  ],
  fallen: [
    [0, 1, 2, 3, 4, 5, 4, 5, 4, 5],
    [260, 110, 90, 110, 280, 280, 280, 280, 280, 2030],
  ],
  asleep: [[0], [1000]],
  petted: [
    [0, 1],
    [400, 400],
  ],
});

export const LARGE_PANDA_SIZE: Size = sizeOf(LARGE_PANDA);

/** For a line of code or the gutter. */
export const SMALL_PANDA: Sheet = strip(0, 18, {
  idle: [
    [0, 1, 0, 1, 0, 2, 0, 2],
    [4200, 140, 5200, 140, 3400, 200, 200, 200],
  ],
  typing: [
    [0, 1, 2],
    [140, 100, 100],
  ],
  saved: [
    [0, 1, 0, 1, 0],
    [160, 140, 160, 140, 300],
  ],
  worried: [
    [0, 1],
    [900, 700],
  ],
  relieved: [
    [0, 1, 2],
    [550, 350, 700],
  ],
  waiting: [
    [0, 1, 0, 1, 2, 3, 2, 3],
    [350, 350, 350, 350, 350, 350, 350, 350],
  ],
  cheering: [
    [0, 1],
    [340, 260],
  ],
  fallen: [
    [0, 1, 2, 3, 2, 3, 2, 3],
    [260, 220, 280, 280, 280, 280, 280, 2120],
  ],
  asleep: [[0], [1000]],
  petted: [
    [0, 1],
    [400, 400],
  ],
});

export const SMALL_PANDA_SIZE: Size = sizeOf(SMALL_PANDA);
