// The two levels that do not look ahead.
import type { Random } from '../../Random';
import { rankCells } from './heuristics';
import type { SearchBoard } from './SearchBoard';
import { winningCells } from './threats';

const EASY_CHANCE_TO_BLOCK = 0.5;
/** Easy picks blindly among this many of the most promising cells, which keeps it near the play. */
const EASY_CHOICES = 12;
const MEDIUM_RANDOMNESS = 0.4;

/** Takes a win, but notices only some of the other player's fours. */
export function easyMove(board: SearchBoard, random: Random): number {
  const wins = winningCells(board, board.mover);
  if (wins.length > 0) return random.pick(wins);
  const blocks = winningCells(board, board.waiting);
  if (blocks.length > 0 && random.next() < EASY_CHANCE_TO_BLOCK) return random.pick(blocks);
  return random.pick(rankCells(board, board.freeCells(), random, 1).slice(0, EASY_CHOICES));
}

/** Takes a win, blocks a four, and otherwise plays a promising cell. */
export function mediumMove(board: SearchBoard, random: Random): number {
  for (const player of [board.mover, board.waiting]) {
    const cells = winningCells(board, player);
    if (cells.length > 0) return random.pick(cells);
  }
  return rankCells(board, board.freeCells(), random, MEDIUM_RANDOMNESS)[0]!;
}
