// Rules of thumb. They order the moves and score the positions where a search stops.
import type { Random } from '../../Random';
import { MAX_SIDE } from '../TicTacToeBoard';
import type { SearchBoard } from './SearchBoard';

/** Each mark on an open line multiplies its worth by this much. */
const GROWTH = 4;
/** The mover's lines count for more, since they grow first. */
const INITIATIVE = 1.5;

const WORTH_BY_NEED = Array.from({ length: MAX_SIDE + 1 }, (_, need) => GROWTH ** -need);
const MOVERS_WORTH_BY_NEED = WORTH_BY_NEED.map((worth) => worth * INITIATIVE);

export function guessScore(board: SearchBoard): number {
  return INITIATIVE * board.mover.weigh(GROWTH) - board.waiter.weigh(GROWTH);
}

/** For each cell, the worth of the lines that a mark there would extend or block. */
export function promiseOfCells(board: SearchBoard): Float64Array {
  const promise = new Float64Array(board.cellCount);
  board.mover.spread(MOVERS_WORTH_BY_NEED, promise);
  board.waiter.spread(WORTH_BY_NEED, promise);
  return promise;
}

/** The cells, most promising first, after each promise grows at random by up to `whim` of itself. */
export function rankCells(
  board: SearchBoard,
  cells: readonly number[],
  random: Random,
  whim: number,
): number[] {
  const promise = promiseOfCells(board);
  for (const cell of cells) promise[cell]! *= 1 + whim * random.next();
  return cells.toSorted((a, b) => promise[b]! - promise[a]!);
}
