import type { Point } from '../../geometry';
import type { Random } from '../../Random';
import type { Terrain } from '../layout';
import type { Difficulty } from './difficulty';
import type { Routes } from './Routes';

export interface Placement {
  readonly start: Point;
  readonly dots: readonly [Point, Point, Point];
  readonly par: number;
}

const SAMPLES = 100;
export const LEAST_SPREAD = 3;

/** The best of some random placements that have the right difficulty, if any has. */
export function placeDots(
  routes: Routes,
  difficulty: Difficulty,
  random: Random,
): Placement | undefined {
  const { stops } = routes;
  const safe = routes.safeStops();
  const starts = safe.filter((stop) => !routes.isOnIce(stop));
  let best: Placement | undefined;
  let bestScore = -Infinity;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const a = pickFarStop(routes.from(random.pick(starts)), safe, random);
    const b = pickFarStop(routes.from(a), safe, random);
    const c = pickFarStop(routes.from(b), safe, random);
    const dots = [stops[a]!, stops[b]!, stops[c]!] as const;
    const spread = spreadOf(dots);
    if (spread < LEAST_SPREAD || !spansBoard(dots, routes.terrain)) continue;
    const afterA = movesAfter(routes, a, b, c);
    const afterB = movesAfter(routes, b, a, c);
    const afterC = movesAfter(routes, c, a, b);
    const dotsOnIce = [a, b, c].filter((stop) => routes.isOnIce(stop)).length;
    // The random part gives a terrain different dots when it is generated again.
    const layoutScore = Math.min(spread, 6) + 3 * dotsOnIce + random.integer(4);
    for (let i = 0; i < starts.length; i++) {
      const moves = routes.from(starts[i]!);
      const toA = moves[a]!;
      const toB = moves[b]!;
      const toC = moves[c]!;
      const par = Math.min(toA + afterA, toB + afterB, toC + afterC);
      if (par < difficulty.lowestPar || par > difficulty.highestPar) continue;
      // The best that a player can do who begins with any of the nearest dots.
      const nearest = Math.min(toA, toB, toC);
      const greedy = Math.min(
        toA === nearest ? toA + afterA : Infinity,
        toB === nearest ? toB + afterB : Infinity,
        toC === nearest ? toC + afterC : Infinity,
      );
      if (nearest === 0 || greedy - par < difficulty.greedPenalty) continue;
      const score = layoutScore + par + Math.min(greedy - par, 4);
      if (score <= bestScore) continue;
      bestScore = score;
      best = { start: stops[starts[i]!]!, dots, par };
    }
  }
  return best;
}

/** The furthest of three random stops, because a nearby dot is too easy. */
function pickFarStop(moves: Uint8Array, stops: readonly number[], random: Random): number {
  let furthest = random.pick(stops);
  for (let draw = 1; draw < 3; draw++) {
    const other = random.pick(stops);
    if (moves[other]! > moves[furthest]!) furthest = other;
  }
  return furthest;
}

/** Dots that are all on one side would leave the rest of the board unused. */
export function spansBoard([a, b, c]: Placement['dots'], terrain: Terrain): boolean {
  const width = Math.max(a.x, b.x, c.x) - Math.min(a.x, b.x, c.x) + 1;
  const height = Math.max(a.y, b.y, c.y) - Math.min(a.y, b.y, c.y) + 1;
  return 2 * width > terrain[0]!.length && 2 * height > terrain.length;
}

/** The fewest moves from the first dot through the other two. */
function movesAfter(routes: Routes, first: number, p: number, q: number): number {
  const moves = routes.from(first);
  return Math.min(moves[p]! + routes.from(p)[q]!, moves[q]! + routes.from(q)[p]!);
}

/** How far apart the two closest dots are. */
export function spreadOf([a, b, c]: Placement['dots']): number {
  return Math.min(gap(a, b), gap(b, c), gap(a, c));
}

function gap(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
