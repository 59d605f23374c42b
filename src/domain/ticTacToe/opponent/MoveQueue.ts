import { rateCells } from './heuristics';
import type { SearchBoard } from './SearchBoard';
import { answersToFork } from './threats';

export const NO_CELL = -1;

/**
 * Hands out every move that could be best, the likeliest first, since alpha-beta then prunes most.
 * The first move often settles a position, so the rest are not sorted in advance.
 */
export class MoveQueue {
  /** Of each cell still to hand out; 0 for the others. */
  private readonly priority: number[];

  /** `previousBest` was best when this position was last searched. */
  constructor(board: SearchBoard, previousBest = NO_CELL) {
    const ratings = rateCells(board);
    if (previousBest !== NO_CELL) ratings[previousBest] = Infinity;
    const answers = answersToFork(board);
    this.priority = answers ? Array<number>(board.cellCount).fill(0) : ratings;
    for (const cell of answers ?? []) this.priority[cell] = ratings[cell]!;
  }

  /** NO_CELL when none is left. */
  take(): number {
    const { priority } = this;
    let best = NO_CELL;
    let highest = 0;
    for (let cell = 0; cell < priority.length; cell++) {
      if (priority[cell]! <= highest) continue;
      best = cell;
      highest = priority[cell]!;
    }
    if (best !== NO_CELL) priority[best] = 0;
    return best;
  }
}
