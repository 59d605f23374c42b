import type { Point } from '../../geometry';
import type { Random } from '../../Random';
import type { Difficulty } from './difficulty';
import type { Routes } from './Routes';

export interface Placement {
  readonly start: Point;
  readonly dots: readonly [Point, Point, Point];
  readonly par: number;
}

const SAMPLES = 150;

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
    const a = random.pick(safe);
    const b = random.pick(safe);
    const c = random.pick(safe);
    const dots = [stops[a]!, stops[b]!, stops[c]!] as const;
    const spread = Math.min(gap(dots[0], dots[1]), gap(dots[1], dots[2]), gap(dots[0], dots[2]));
    if (spread < 3) continue;
    const afterA = movesAfter(routes, a, b, c);
    const afterB = movesAfter(routes, b, a, c);
    const afterC = movesAfter(routes, c, a, b);
    const dotsOnIce = [a, b, c].filter((stop) => routes.isOnIce(stop)).length;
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
      const appeal = par + Math.min(spread, 6) + 3 * dotsOnIce + Math.min(greedy - par, 4);
      if (appeal <= bestAppeal) continue;
      bestAppeal = appeal;
      best = { start: stops[starts[i]!]!, dots, par };
    }
  }
  return best;
}

/** The fewest moves from the first dot through the other two. */
function movesAfter(routes: Routes, first: number, p: number, q: number): number {
  const moves = routes.from(first);
  return Math.min(moves[p]! + routes.from(p)[q]!, moves[q]! + routes.from(q)[p]!);
}

function gap(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
