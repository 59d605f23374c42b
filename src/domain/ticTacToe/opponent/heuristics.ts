// Rules of thumb. They order the moves and score the positions where a search stops.
import type { Random } from '../../Random';
import type { SearchBoard } from './SearchBoard';

/** The mover's lines count for more, since they grow first. */
const MOVER_WEIGHT = 1.5;

export function guessScore(board: SearchBoard): number {
  return MOVER_WEIGHT * board.mover.worth() - board.waiting.worth();
}

/**
 * For each free cell, the worth of the lines that a mark there would extend or block. A cell rated
 * 0 is taken, or is on no open line and so never worth playing.
 */
export function rateCells(board: SearchBoard): number[] {
  const [own, other] = [board.mover.worthOfCells(), board.waiting.worthOfCells()];
  const ratings = Array<number>(board.cellCount);
  for (let cell = 0; cell < board.cellCount; cell++) {
    ratings[cell] = board.isFree(cell) ? MOVER_WEIGHT * own[cell]! + other[cell]! : 0;
  }
  return ratings;
}

/** The cells, best first, after each rating is raised by a random share of up to `randomness`. */
export function rankCells(
  board: SearchBoard,
  cells: readonly number[],
  random: Random,
  randomness: number,
): number[] {
  const ratings = rateCells(board);
  for (const cell of cells) ratings[cell]! *= 1 + randomness * random.next();
  return cells.toSorted((a, b) => ratings[b]! - ratings[a]!);
}
