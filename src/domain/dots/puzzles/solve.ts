import { STEPS, type Point, type Step } from '../../geometry';
import { slide, type Terrain } from '../layout';

interface Position {
  readonly at: Point;
  /** A bit for each dot that is still there. */
  readonly left: number;
  readonly reachedBy?: { readonly step: Step; readonly from: Position };
}

// Spelled out, because this order picks among equally short solutions and so shapes the puzzles.
export const DIRECTIONS: readonly Step[] = [STEPS.up, STEPS.down, STEPS.left, STEPS.right];

/** A shortest way to collect `dots`, by breadth-first search, or undefined if there is none. */
export function solve(terrain: Terrain, from: Point, dots: readonly Point[]): Step[] | undefined {
  const queue: Position[] = [{ at: from, left: (1 << dots.length) - 1 }];
  const seen = new Set<number>();
  for (const position of queue) {
    if (position.left === 0) return stepsTo(position);
    for (const step of DIRECTIONS) {
      const at = slide(terrain, position.at, step);
      if (at.x === position.at.x && at.y === position.at.y) continue;
      let { left } = position;
      for (let i = 0; i < dots.length; i++) {
        if (dots[i]!.x === at.x && dots[i]!.y === at.y) left &= ~(1 << i);
      }
      const key = ((at.x * terrain.length + at.y) << dots.length) | left;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ at, left, reachedBy: { step, from: position } });
    }
  }
  return undefined;
}

function stepsTo(end: Position): Step[] {
  const steps: Step[] = [];
  for (let move = end.reachedBy; move; move = move.from.reachedBy) steps.push(move.step);
  return steps.reverse();
}
