import { Random } from '../../Random';
import type { BoardShape, Cell, Position } from '../position';
import { layOutLines, type Lines } from './lines';
import { PlayerLines } from './PlayerLines';
import type { Thought } from './thought';

/** The board a search plays on: quick to mark, to unmark and to ask about open lines. */
export class SearchBoard {
  readonly cellCount: number;
  readonly lineCount: number;
  readonly winLength: number;
  /** The lines of the player to move. */
  mover: PlayerLines;
  /** The lines of the player who has just moved. */
  waiting: PlayerLines;
  /** Two halves of a Zobrist hash: the same marks give the same hash in any order of play. */
  hashLow = 0;
  hashHigh = 0;
  private readonly columns: number;
  private readonly taken: Uint8Array;
  private readonly moves: number[] = [];
  private readonly hashKeys: Int32Array;

  private constructor(shape: BoardShape, lines: Lines) {
    this.cellCount = shape.rows * shape.columns;
    this.lineCount = lines.cellsOfLine.length;
    this.winLength = shape.winLength;
    this.columns = shape.columns;
    this.mover = new PlayerLines(lines, shape.winLength);
    this.waiting = new PlayerLines(lines, shape.winLength);
    this.taken = new Uint8Array(this.cellCount);
    this.hashKeys = new Int32Array(4 * this.cellCount);
  }

  static *from(position: Position): Thought<SearchBoard> {
    const lines = yield* layOutLines(position);
    yield;
    const board = new SearchBoard(position, lines);
    const random = new Random(0);
    for (let key = 0; key < board.hashKeys.length; key++) {
      board.hashKeys[key] = random.integer(2 ** 32);
      if (key % 100 === 0) yield;
    }
    for (const { row, column } of position.moves) {
      board.play(row * position.columns + column);
      yield;
    }
    return board;
  }

  get moveCount(): number {
    return this.moves.length;
  }

  isWon(): boolean {
    return this.waiting.hasLineNeeding(0);
  }

  isFree(cell: number): boolean {
    return this.taken[cell] === 0;
  }

  freeCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.cellCount; cell++) if (this.isFree(cell)) cells.push(cell);
    return cells;
  }

  locate(cell: number): Cell {
    return { row: Math.floor(cell / this.columns), column: cell % this.columns };
  }

  play(cell: number): void {
    this.count(cell, 1);
    this.moves.push(cell);
    this.swapPlayers();
  }

  undo(): void {
    this.swapPlayers();
    this.count(this.moves.pop()!, -1);
  }

  /** Takes moves back until so many are left. */
  rewind(moveCount: number): void {
    while (this.moveCount > moveCount) this.undo();
  }

  private count(cell: number, change: 1 | -1): void {
    this.taken[cell]! += change;
    this.mover.countOwn(cell, change);
    this.waiting.countOpposing(cell, change);
    const key = 4 * cell + 2 * (this.moveCount % 2);
    this.hashLow ^= this.hashKeys[key]!;
    this.hashHigh ^= this.hashKeys[key + 1]!;
  }

  private swapPlayers(): void {
    const { mover } = this;
    this.mover = this.waiting;
    this.waiting = mover;
  }
}
