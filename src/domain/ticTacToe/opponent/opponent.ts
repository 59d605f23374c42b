import { Random } from '../../Random';
import type { BoardShape, Cell, Level, Position } from '../position';
import { Analysis } from './Analysis';
import { easyMove, mediumMove } from './casualMoves';
import { lengthOfGame, outcomeOfExact, type Outcome } from './scores';
import { EXHAUSTIVE, Search } from './Search';
import { SearchBoard } from './SearchBoard';
import type { Thought } from './thought';

export type { Outcome, Thought };

export interface Hint extends Cell {
  /** For the player to move. */
  readonly outcome: Outcome;
}

export interface CellValue extends Cell {
  readonly outcome: Exclude<Outcome, 'unknown'>;
  /** The moves left with best play by both, this one included. A draw fills the board. */
  readonly plies: number;
}

export interface LosingMove {
  /** In `position.moves`. */
  readonly index: number;
  readonly better: Cell;
}

const MOST_SOLVABLE_CELLS = 16;
/** With exact values, randomness only chooses among equal moves, so there can be more of it. */
const RANDOMNESS = { solving: 1, exploring: 0.25 };

/** Whether every position on this board is valued exactly. */
export function isSolvable({ rows, columns }: BoardShape): boolean {
  return rows * columns <= MOST_SOLVABLE_CELLS;
}

/** The same position and seed give the same move, unless `isOutOfTime` cuts the search short. */
export function* chooseMove(
  position: Position,
  level: Level,
  seed: number,
  isOutOfTime: () => boolean,
): Thought<Cell> {
  const board = yield* boardInPlay(position);
  const random = new Random(new Random(seed).integer(2 ** 32) + position.moves.length);
  if (level === 'easy') return board.locate(easyMove(board, random));
  if (level === 'medium') return board.locate(mediumMove(board, random));
  yield;
  const randomness = isSolvable(position) ? RANDOMNESS.solving : RANDOMNESS.exploring;
  const analysis = new Analysis(board, random, randomness);
  // On a large empty board, looking ahead tells no more than that the middle is good.
  const isObvious = board.moveCount === 0 || analysis.isForced();
  if (isSolvable(position)) yield* analysis.solve();
  else if (!isObvious) yield* analysis.explore(isOutOfTime);
  return board.locate(analysis.cell);
}

/** The best move found. Its outcome is 'unknown' unless proven. */
export function* findHint(position: Position, isOutOfTime: () => boolean): Thought<Hint> {
  const board = yield* boardInPlay(position);
  const analysis = new Analysis(board, new Random(0), 0);
  yield* isSolvable(position) ? analysis.solve() : analysis.explore(isOutOfTime);
  return { ...board.locate(analysis.cell), outcome: analysis.outcome };
}

/** The exact value of each free cell of a solvable board, row by row; none once the game is over. */
export function* valueCells(position: Position): Thought<CellValue[]> {
  if (!isSolvable(position)) {
    throw new RangeError(`Only boards of up to ${MOST_SOLVABLE_CELLS} cells are valued exactly.`);
  }
  const board = yield* SearchBoard.from(position);
  if (board.isWon()) return [];
  const search = new Search(board);
  const values: CellValue[] = [];
  for (const cell of board.freeCells()) {
    const score = yield* search.scoreMove(cell, EXHAUSTIVE);
    const plies = (score === 0 ? board.cellCount : lengthOfGame(score)) - board.moveCount;
    values.push({ ...board.locate(cell), outcome: outcomeOfExact(score), plies });
  }
  return values;
}

/**
 * In a won game, the loser's move after which it stayed lost. Undefined when it was lost all along,
 * or the board is not solvable.
 */
export function* findLosingMove(
  position: Position,
  isOutOfTime: () => boolean,
): Thought<LosingMove | undefined> {
  if (!isSolvable(position) || !(yield* SearchBoard.from(position)).isWon()) return undefined;
  for (let index = position.moves.length - 2; index >= 0; index -= 2) {
    const before = { ...position, moves: position.moves.slice(0, index) };
    const { outcome, ...better } = yield* findHint(before, isOutOfTime);
    if (outcome !== 'loss') return { index, better };
  }
  return undefined;
}

function* boardInPlay(position: Position): Thought<SearchBoard> {
  const board = yield* SearchBoard.from(position);
  if (board.isWon() || board.moveCount === board.cellCount) {
    throw new Error('The game is over, so there is no move to make.');
  }
  return board;
}
