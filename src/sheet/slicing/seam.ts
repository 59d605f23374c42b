import { clamp, type Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { sum } from './statistics';

/** What lies on the two sides of each line of one direction. */
interface Lines {
  /** Ink of one colour, ink of two colours, and ink on one side alone. */
  readonly alike: Float32Array;
  readonly unlike: Float32Array;
  readonly lone: Float32Array;
}

interface Seam {
  readonly at: number;
  /** What it cuts, over what the lines on either side would: from 0 to 1. */
  readonly hold: number;
}

export const SMALLEST_SIDE = 8;
export const FIRMEST_SEAM = 0.4;
/** Along a longer line only this many places are compared. */
const MOST_PLACES = 128;

/** Cuts a picture along the straight lines where sprites most likely meet, if there are any. */
export function findSeams(picture: Pixels): { hold: number; sides: Rectangle[] } {
  const { width, height } = picture;
  const [columns, rows] = [compareLines(picture, true), compareLines(picture, false)];
  const scale = pixelSize(columns, rows);
  const [across, down] = [weakest(columns, height, scale), weakest(rows, width, scale)];
  const isAcross = (across[0]?.hold ?? 1) < (down[0]?.hold ?? 1);
  const seams = isAcross ? across : down;
  if (!seams[0]) return { hold: FIRMEST_SEAM, sides: [] };
  const ends = [...seams.map(({ at }) => at).sort((a, b) => a - b), isAcross ? width : height];
  const sides = ends.map((to, index) => {
    const from = ends[index - 1] ?? 0;
    return isAcross
      ? { x: from, y: 0, width: to - from, height }
      : { x: 0, y: from, width, height: to - from };
  });
  return { hold: seams[0].hold, sides };
}

/** Compares each column with the one before it, or else each row. */
function compareLines(picture: Pixels, isAcross: boolean): Lines {
  const { width, height } = picture;
  const words = wordsOf(picture);
  const [count, length, step, along] = isAcross
    ? [width, height, 1, width]
    : [height, width, width, 1];
  const [alike, unlike, lone] = [
    new Float32Array(count),
    new Float32Array(count),
    new Float32Array(count),
  ];
  for (let at = 0; at < length; at += Math.ceil(length / MOST_PLACES)) {
    for (let line = 1, place = at * along + step; line < count; line++, place += step) {
      const here = words[place]!;
      const before = words[place - step]!;
      if (!isInk(here | before)) continue;
      if (isInk(here) && isInk(before)) {
        const tally = here === before || distance(here, before) < 24 ? alike : unlike;
        tally[line]! += Math.min(here >>> 24, before >>> 24) / 255;
      } else lone[line]!++;
    }
  }
  return { alike, unlike, lone };
}

/** Enlarged pixel art changes only every so many lines, and the lines between say nothing. */
function pixelSize(...both: Lines[]): number {
  const changesEvery = (size: number, { unlike, lone }: Lines): boolean =>
    lone.every((count, line) => line % size === 0 || count + unlike[line]! === 0);
  let size = Math.min(16, Math.max(...both.map(({ lone }) => lone.length)) >> 3);
  while (size > 1 && !both.every((lines) => changesEvery(size, lines))) size--;
  return Math.max(size, 1);
}

/** The deepest dip in the bonds between two strong stretches, and any that are nearly as deep. */
function weakest({ alike, unlike, lone }: Lines, across: number, scale: number): Seam[] {
  // A change of colour marks a seam in smooth art, but means little in busy art.
  const busyness = clamp((2 * scale * sum(unlike)) / (sum(unlike) + sum(alike) || 1), 0.3, 1);
  const bonds = alike
    .map((bond, line) => bond + busyness * unlike[line]!)
    .filter((_, line) => line % scale === 0);
  const least = Math.max(
    SMALLEST_SIDE,
    Math.floor(Math.min(bonds.length, across / scale, 128) / 6),
  );
  // Of equally weak lines, the one in the middle is the seam.
  const around = (line: number): number =>
    bonds[line]! + (bonds[line - 1]! + bonds[line + 1]!) / 1000;
  const dips: Seam[] = [];
  for (let line = least; line <= bonds.length - least; line++) {
    const bond = bonds[line]!;
    if (around(line) > around(line - 1) || around(line) > around(line + 1)) continue;
    let [before, after] = [0, 0];
    for (let step = 1; step < 2 * least; step++) {
      before = Math.max(before, bonds[line - step] ?? 0);
      after = Math.max(after, bonds[line + step] ?? 0);
    }
    // An outline runs on across a neck, but not from one sprite to the next.
    const steps = Math.max(...[-1, 0, 1].map((by) => lone[(line + by) * scale]! / (by ? 2 : 1)));
    const hold = (around(line) * Math.sqrt(bond / (bond + steps || 1))) / Math.min(before, after);
    if (hold < FIRMEST_SEAM) dips.push({ at: line * scale, hold });
  }
  const seams: Seam[] = [];
  for (const dip of dips.sort((a, b) => a.hold - b.hold)) {
    if (dip.hold > 1.1 * dips[0]!.hold + 0.01) break;
    if (seams.every(({ at }) => Math.abs(at - dip.at) >= least * scale)) seams.push(dip);
  }
  return seams;
}
