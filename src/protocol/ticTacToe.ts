import type { Results } from '../domain/records';
import type { Status } from '../domain/ticTacToe/Match';
import type { CellValue, Hint, LosingMove } from '../domain/ticTacToe/opponent/opponent';
import type { BoardShape, Cell, Level, Mark } from '../domain/ticTacToe/position';
import type { Score } from '../domain/ticTacToe/Series';

/** What the game's commands resolve to. */
export interface TicTacToeState extends BoardShape {
  readonly board: readonly string[];
  readonly turn: Mark;
  readonly status: Status;
  readonly winner?: Mark;
  readonly players: Readonly<Record<Mark, string>>;
  readonly score: Score;
  /** Counted from 1, as in commands. */
  readonly cursor: Cell;
  readonly computer?: Mark;
  readonly level?: Level;
}

/** What the computer has worked out about the position on the board. */
export interface Advice {
  readonly hint?: Hint;
  readonly isFindingHint?: boolean;
  readonly values?: readonly CellValue[];
  readonly losingMove?: LosingMove;
}

/** What its page draws. */
export interface TicTacToeView extends TicTacToeState, Advice {
  readonly moves: readonly Cell[];
  readonly winningCells: readonly Cell[];
  /** The names as they were typed, for the next New Game. */
  readonly givenNames: Partial<Record<Mark, string>>;
  /** Undefined on a board too large for it. */
  readonly showsOverlay?: boolean;
  /** Against this level: on this board, and from before results were kept by board. */
  readonly record?: { readonly onBoard: Results; readonly older: Results };
  /** What `ticTacToe.resume` would bring back. */
  readonly lastLeft?: BoardShape & { readonly moves: number; readonly score: Score };
}
