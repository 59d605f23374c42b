import { plainLine } from '../text';
import {
  markOfTurn,
  type BoardShape,
  type Cell,
  type Level,
  type Mark,
  type Position,
} from './position';
import { TicTacToeBoard } from './TicTacToeBoard';

export interface MatchOptions extends Partial<BoardShape> {
  readonly playerX?: string;
  readonly playerO?: string;
  /** The side that the computer plays. */
  readonly computer?: Mark;
  readonly level?: Level;
}

export type Status = 'playing' | 'won' | 'tie';

const LONGEST_NAME = 40;

/** One game between two named sides, kept as its set-up and its moves so that it can be replayed. */
export class Match {
  readonly level: Level;
  private board: TicTacToeBoard;
  private moves: Cell[] = [];

  constructor(readonly options: MatchOptions = {}) {
    this.level = options.level ?? 'medium';
    this.board = this.emptyBoard();
  }

  getBoard(): TicTacToeBoard {
    return this.board;
  }

  getPosition(): Position {
    return {
      rows: this.board.getRows(),
      columns: this.board.getColumns(),
      winLength: this.board.getWinLength(),
      moves: [...this.moves],
    };
  }

  getTurn(): Mark {
    return markOfTurn(this.moves.length);
  }

  getWinner(): Mark | undefined {
    return this.board.winner() ? markOfTurn(this.moves.length - 1) : undefined;
  }

  getStatus(): Status {
    if (this.board.winner()) return 'won';
    return this.board.isFull() ? 'tie' : 'playing';
  }

  isComputersTurn(): boolean {
    return this.options.computer === this.getTurn() && this.getStatus() === 'playing';
  }

  nameOf(mark: Mark): string {
    const given = tidyName(this.options[`player${mark}`] ?? '');
    if (given) return given;
    return mark === this.options.computer ? `Computer (${this.level})` : `Player ${mark}`;
  }

  /** Why the next mark cannot go there, in a person's words; undefined if it can. */
  refusal({ row, column }: Cell): string | undefined {
    const status = this.getStatus();
    if (status !== 'playing') {
      const result = status === 'tie' ? 'it is a tie' : `${this.getWinner()!} has won`;
      return `The game is over: ${result}.`;
    }
    const where = `Row ${row + 1}, column ${column + 1}`;
    if (!this.board.contains(row, column)) {
      const { rows, columns } = this.getPosition();
      return `${where} is off the board: rows run from 1 to ${rows} and columns from 1 to ${columns}.`;
    }
    const mark = this.board.markAt(row, column);
    return mark ? `${where} is already taken by ${mark.getName()}.` : undefined;
  }

  place(cell: Cell): void {
    const refusal = this.refusal(cell);
    if (refusal) throw new Error(refusal);
    this.board.add(cell.row, cell.column);
    this.moves.push({ row: cell.row, column: cell.column });
  }

  /** A person has moved, and the match has not ended. */
  isUnderWay(): boolean {
    return this.getStatus() === 'playing' && this.canUndo();
  }

  canUndo(): boolean {
    return this.lastPersonsTurn() >= 0;
  }

  /** Goes back to the last turn that a person took. Returns false if there was none. */
  undo(): boolean {
    const last = this.lastPersonsTurn();
    if (last < 0) return false;
    this.moves = this.moves.slice(0, last);
    this.board = this.emptyBoard();
    for (const { row, column } of this.moves) this.board.add(row, column);
    return true;
  }

  private lastPersonsTurn(): number {
    return this.moves.findLastIndex((_, turn) => markOfTurn(turn) !== this.options.computer);
  }

  private emptyBoard(): TicTacToeBoard {
    const { rows = 3, columns = 3, winLength } = this.options;
    return new TicTacToeBoard(rows, columns, winLength);
  }
}

export function tidyName(name: string): string {
  return plainLine(name, LONGEST_NAME);
}
