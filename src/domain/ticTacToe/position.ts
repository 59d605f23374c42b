export const MARKS = ['X', 'O'] as const;
export type Mark = (typeof MARKS)[number];

export const LEVELS = ['easy', 'medium', 'best'] as const;
export type Level = (typeof LEVELS)[number];

/** Counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface BoardShape {
  readonly rows: number;
  readonly columns: number;
  readonly winLength: number;
}

/** A board and the moves made on it, in order. X moves first. */
export interface Position extends BoardShape {
  readonly moves: readonly Cell[];
}

/** The four ways a line can run, as steps in row and column. */
export const LINE_DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

/** Who moves after so many moves. */
export function markOfTurn(moves: number): Mark {
  return moves % 2 === 0 ? 'X' : 'O';
}

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}
