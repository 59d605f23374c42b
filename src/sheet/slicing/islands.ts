import type { Rectangle } from '../../domain/geometry';
import { LIMITS } from '../limits';
import { noiseError } from './refusals';
import type { Runs } from './Runs';
import { Sets } from './Sets';
import { largest } from './statistics';

/** A box around some ink. Its mass is the number of pixels drawn. */
export interface Piece extends Rectangle {
  readonly mass: number;
}

/** Groups of connected pixels. */
export interface Island extends Piece {
  readonly id: number;
  readonly runs: number;
}

export interface Regions {
  readonly count: number;
  /** The region of each run, from 0, numbered in the order in which they begin. */
  readonly ofRun: Int32Array;
}

/** Allows each frame a few small loose pieces, while bounding the work. */
const MOST_ISLANDS = 20 * LIMITS.frames;

/** Joins runs that touch. Ink holds together at a corner; a background does not. */
export function findRegions(runs: Runs, joinAt: 'corners' | 'sides'): Regions {
  const sets = new Sets(runs.count);
  const leastOverlap = joinAt === 'corners' ? 0 : 1;
  runs.forEachContact(
    (above, below, overlap) => overlap >= leastOverlap && sets.join(above, below),
  );
  return { ofRun: sets.numbered(), count: sets.count };
}

export function findIslands(ink: Runs, { count, ofRun }: Regions): Island[] {
  const isDust = count > LIMITS.frames && ink.count < 1.5 * count;
  if (isDust || count > MOST_ISLANDS) throw noiseError();
  const islands: { -readonly [Field in keyof Island]: number }[] = [];
  ink.forEach((start, end, y, run) => {
    const id = ofRun[run]!;
    const island = (islands[id] ??= { x: start, y, width: 0, height: 0, mass: 0, runs: 0, id });
    const right = Math.max(island.x + island.width, end);
    island.x = Math.min(island.x, start);
    island.width = right - island.x;
    island.height = y + 1 - island.y;
    island.mass += end - start;
    island.runs++;
  });
  return islands;
}

export function massOf(pieces: readonly Piece[]): number {
  return pieces.reduce((total, { mass }) => total + mass, 0);
}

/** The size of a typical sprite. Weighted by mass, so that many small specks do not decide it. */
export function typical(pieces: readonly Piece[], measure: (piece: Piece) => number): number {
  const sorted = pieces.toSorted((a, b) => measure(a) - measure(b));
  let remaining = massOf(pieces) / 2;
  return measure(sorted.find(({ mass }) => (remaining -= mass) <= 0)!);
}

export function usualMass(pieces: readonly Piece[]): number {
  return typical(pieces, ({ mass }) => mass);
}

/** Whether two pieces of like weight stand `space` or more apart, and so are two sprites. */
export function isCrowded(pieces: readonly Piece[], space: number): boolean {
  const main = largest(pieces, ({ mass }) => mass);
  return pieces.some((other) => other.mass >= 0.4 * main.mass && gapBetween(main, other) >= space);
}

/** The width of the empty space between two boxes; negative where they overlap. */
export function gapBetween(a: Rectangle, b: Rectangle): number {
  return Math.max(
    a.x - b.x - b.width,
    b.x - a.x - a.width,
    a.y - b.y - b.height,
    b.y - a.y - a.height,
  );
}
