// Rules of thumb. They order the moves and score the positions where a search stops.
import type { Random } from '../../Random';
import type { SearchBoard } from './SearchBoard';

/** The mover's lines count for more, since they grow first. */
const INITIATIVE = 1.5;

export function guessScore(board: SearchBoard): number {
  return INITIATIVE * board.mover.worth() - board.waiter.worth();
}

/**
 * For each free cell, the worth of the lines that a mark there would extend or block. A cell with
 * none is dead: playing it is a pass, and a pass never helps. Taken cells have none either.
 */
export function promiseOfCells(board: SearchBoard): number[] {
  const [own, other] = [board.mover.worthOfCells(), board.waiter.worthOfCells()];
  const promise = Array<number>(board.cellCount);
  for (let cell = 0; cell < board.cellCount; cell++) {
    promise[cell] = board.isFree(cell) ? INITIATIVE * own[cell]! + other[cell]! : 0;
  }
  return promise;
}

/** The cells, most promising first, once each promise has grown at random by up to `whim` times. */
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
