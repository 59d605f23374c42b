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

/** The most appealing of a sample of placements that are as hard as asked, if any is. */
export function placeDots(
  routes: Routes,
  difficulty: Difficulty,
  random: Random,
): Placement | undefined {
  const { stops } = routes;
  const safe = routes.safeStops();
  const starts = safe.filter((stop) => !routes.isOnIce(stop));
  let best: Placement | undefined;
  let bestAppeal = -Infinity;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const a = pickRemote(routes.from(random.pick(starts)), safe, random);
    const b = pickRemote(routes.from(a), safe, random);
    const c = pickRemote(routes.from(b), safe, random);
    const dots = [stops[a]!, stops[b]!, stops[c]!] as const;
    const spread = Math.min(gap(dots[0], dots[1]), gap(dots[1], dots[2]), gap(dots[0], dots[2]));
    if (spread < 3 || !spansBoard(dots, routes.terrain)) continue;
    const afterA = movesAfter(routes, a, b, c);
    const afterB = movesAfter(routes, b, a, c);
    const afterC = movesAfter(routes, c, a, b);
    const dotsOnIce = [a, b, c].filter((stop) => routes.isOnIce(stop)).length;
    // A little luck, so that a terrain which comes round again gets other dots.
    const looks = Math.min(spread, 6) + 3 * dotsOnIce + random.integer(4);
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
      const appeal = looks + par + Math.min(greedy - par, 4);
      if (appeal <= bestAppeal) continue;
      bestAppeal = appeal;
      best = { start: stops[starts[i]!]!, dots, par };
    }
  }
  return best;
}

/** The furthest of three stops drawn at random, since a dot that is easy to reach is no puzzle. */
function pickRemote(moves: Uint8Array, stops: readonly number[], random: Random): number {
  let furthest = random.pick(stops);
  for (let draw = 1; draw < 3; draw++) {
    const rival = random.pick(stops);
    if (moves[rival]! > moves[furthest]!) furthest = rival;
  }
  return furthest;
}

/** Dots huddled on one side would leave the rest of the board as scenery. */
function spansBoard([a, b, c]: Placement['dots'], terrain: Terrain): boolean {
  const width = Math.max(a.x, b.x, c.x) - Math.min(a.x, b.x, c.x) + 1;
  const height = Math.max(a.y, b.y, c.y) - Math.min(a.y, b.y, c.y) + 1;
  return 2 * width > terrain[0]!.length && 2 * height > terrain.length;
}

/** The fewest moves from the first dot through the other two. */
function movesAfter(routes: Routes, first: number, p: number, q: number): number {
  const moves = routes.from(first);
  return Math.min(moves[p]! + routes.from(p)[q]!, moves[q]! + routes.from(q)[p]!);
}

function gap(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
