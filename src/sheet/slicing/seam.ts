import { clamp, type Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { sum } from './statistics';

/** What lies on both sides of each line of one direction. */
interface Lines {
  /** Ink of one colour, and ink of two colours. */
  readonly alike: Float32Array;
  readonly unlike: Float32Array;
  /** 1 where the two sides differ at all. */
  readonly changes: Uint8Array;
}

export const SMALLEST_SIDE = 8;

/** The two sides of the straight line where two sprites most likely meet; none if there is none. */
export function findSeam(picture: Pixels): Rectangle[] {
  const { width, height } = picture;
  const [columns, rows] = [compareLines(picture, 1, width), compareLines(picture, width, height)];
  const scale = pixelSize(columns, rows);
  const [x, y] = [weakest(columns, height, scale), weakest(rows, width, scale)];
  if (Math.min(x.hold, y.hold) >= 1) return [];
  const whole = { x: 0, y: 0, width, height };
  return x.hold < y.hold
    ? [
        { ...whole, width: x.at },
        { ...whole, x: x.at, width: width - x.at },
      ]
    : [
        { ...whole, height: y.at },
        { ...whole, y: y.at, height: height - y.at },
      ];
}

/** Compares each column with the one before it when `step` is 1, or else each row. */
function compareLines(picture: Pixels, step: number, count: number): Lines {
  const words = wordsOf(picture);
  const [alike, unlike] = [new Float32Array(count), new Float32Array(count)];
  const changes = new Uint8Array(count);
  for (let y = 0, place = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++, place++) {
      const line = step === 1 ? x : y;
      if (line === 0 || line >= count) continue;
      const here = words[place]!;
      const before = words[place - step]!;
      if (here !== before) changes[line] = 1;
      if (!isInk(here) || !isInk(before)) continue;
      const tally = here === before || distance(here, before) < 24 ? alike : unlike;
      tally[line]! += Math.min(here >>> 24, before >>> 24) / 255;
    }
  }
  return { alike, unlike, changes };
}

/** Enlarged pixel art changes only every so many lines, and the lines between say nothing. */
function pixelSize(columns: Lines, rows: Lines): number {
  const changesEvery = (size: number, { changes }: Lines): boolean =>
    changes.every((changed, line) => !changed || line % size === 0);
  let size = Math.min(
    16,
    Math.floor(Math.max(columns.changes.length, rows.changes.length) / SMALLEST_SIDE),
  );
  while (size > 1 && !(changesEvery(size, columns) && changesEvery(size, rows))) size--;
  return Math.max(size, 1);
}

/** The deepest dip in the bonds between two strong stretches. Below a `hold` of 1 it is a seam. */
function weakest(lines: Lines, across: number, scale: number): { at: number; hold: number } {
  const [alike, unlike] = [lines.alike, lines.unlike].map((all) =>
    all.filter((_, line) => line % scale === 0),
  ) as [Float32Array, Float32Array];
  // A change of colour marks a seam in smooth art, but means nothing in busy art.
  const busyness = sum(unlike) / (sum(unlike) + sum(alike) || 1);
  const bonds = alike.map((bond, line) => bond + clamp(2 * busyness, 0.2, 1) * unlike[line]!);
  // A long chain is likely to be several sprites, so less is asked of its seams.
  const weakEnough = clamp((0.25 * lines.alike.length) / across, 0.3, 0.55);
  const least = Math.max(SMALLEST_SIDE, Math.min(bonds.length, across / scale, 128) >> 2);
  let best = { at: 0, hold: Infinity };
  for (let line = least; line <= bonds.length - least; line++) {
    let [before, after] = [0, 0];
    for (let step = 1; step < least; step++) {
      before = Math.max(before, bonds[line - step]!);
      after = Math.max(after, bonds[line + step]!);
    }
    // Of equally weak lines, the one in the middle is the seam.
    const bond = bonds[line]! + (bonds[line - 1]! + bonds[line + 1]!) / 1000;
    const hold = bond / Math.min(before, after) / weakEnough;
    if (hold < best.hold) best = { at: line * scale, hold };
  }
  return best;
}
