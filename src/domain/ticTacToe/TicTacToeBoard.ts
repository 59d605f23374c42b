import { Board } from './Board';
import { LINE_DIRECTIONS, type Cell } from './position';
import { XO } from './XO';

export const MIN_SIDE = 3;
export const MAX_SIDE = 19;

export type Cells = readonly (readonly (XO | null)[])[];

/** A board that holds marks: it places them in turn, and knows when a line wins. */
export class TicTacToeBoard extends Board {
  private cells: (XO | null)[][] = [];
  private turns = 0;
  private chosenWinLength: number | undefined;

  constructor(rows: number, columns: number, winLength?: number) {
    checkShape(rows, columns, winLength);
    super(rows, columns);
    this.chosenWinLength = winLength;
    this.clear();
  }

  override setRows(rows: number): void {
    checkShape(rows, this.getColumns(), this.chosenWinLength);
    super.setRows(rows);
    this.clear();
  }

  override setColumns(columns: number): void {
    checkShape(this.getRows(), columns, this.chosenWinLength);
    super.setColumns(columns);
    this.clear();
  }

  getWinLength(): number {
    return this.chosenWinLength ?? Math.min(this.getRows(), this.getColumns());
  }

  setWinLength(winLength: number): void {
    checkShape(this.getRows(), this.getColumns(), winLength);
    this.chosenWinLength = winLength;
  }

  getCells(): (XO | null)[][] {
    return this.cells.map((row) => [...row]);
  }

  setCells(cells: Cells): void {
    const [rows, columns] = [this.getRows(), this.getColumns()];
    if (cells.length !== rows || cells.some((row) => row.length !== columns)) {
      throw new RangeError(`The cells must be ${rows} rows of ${columns}.`);
    }
    const marks = cells.flat().filter((cell) => cell !== null);
    if (!marks.every((mark) => mark instanceof XO && /^[XO]$/.test(mark.getName()))) {
      throw new TypeError('Each cell must be null, or an XO named X or O.');
    }
    const crosses = marks.filter((mark) => mark.getName() === 'X').length;
    if (crosses !== Math.ceil(marks.length / 2)) {
      throw new RangeError(
        `Taking turns from X cannot give ${crosses} X and ${marks.length - crosses} O.`,
      );
    }
    this.cells = cells.map((row) => Array.from(row, (cell) => cell ?? null));
    this.turns = marks.length;
  }

  getTurns(): number {
    return this.turns;
  }

  setTurns(turns: number): void {
    if (turns !== this.turns) {
      throw new RangeError(`The board holds ${this.turns} marks, so the count cannot be ${turns}.`);
    }
  }

  markAt(row: number, column: number): XO | null {
    return this.cells[row]?.[column] ?? null;
  }

  /** Places the next mark, counting from 0. Returns false off the board or on a taken cell. */
  add(row: number, column: number): boolean {
    if (!this.contains(row, column) || this.markAt(row, column)) return false;
    // XO.turn is shared by every board, so it is set afresh from this board's own count.
    XO.setTurn(this.turns % 2 === 0 ? 1 : 0);
    this.cells[row]![column] = new XO();
    this.turns++;
    return true;
  }

  winner(): boolean {
    return this.winningCells().length > 0;
  }

  /** The cells of every line that is long enough to win. */
  winningCells(): Cell[] {
    const winning: Cell[] = [];
    const winLength = this.getWinLength();
    for (let row = 0; row < this.getRows(); row++) {
      for (let column = 0; column < this.getColumns(); column++) {
        const mark = this.markAt(row, column);
        if (!mark) continue;
        for (const [down, across] of LINE_DIRECTIONS) {
          if (mark.equals(this.markAt(row - down, column - across))) continue;
          let length = 1;
          while (mark.equals(this.markAt(row + length * down, column + length * across))) length++;
          if (length < winLength) continue;
          for (let step = 0; step < length; step++) {
            winning.push({ row: row + step * down, column: column + step * across });
          }
        }
      }
    }
    return winning;
  }

  isFull(): boolean {
    return this.turns === this.getRows() * this.getColumns();
  }

  override toString(): string {
    const label = (text: string): string => text.padStart(String(this.getRows()).length);
    const numbers = this.cells[0]!.map((_, column) =>
      String(column + 1)
        .padStart(2)
        .padEnd(3),
    );
    const rule = `${label('')} ${numbers.map(() => '---').join('+')}`;
    const rows = this.cells.map((cells, row) => {
      const marks = cells.map((cell) => ` ${cell?.toString() ?? ' '} `);
      return `${label(String(row + 1))} ${marks.join('|')}`.trimEnd();
    });
    return `${label('')} ${numbers.join(' ').trimEnd()}\n${rows.join(`\n${rule}\n`)}`;
  }

  private clear(): void {
    this.cells = Array.from({ length: this.getRows() }, () =>
      Array<XO | null>(this.getColumns()).fill(null),
    );
    this.turns = 0;
  }
}

function checkShape(rows: number, columns: number, winLength: number | undefined): void {
  checkRange('rows', rows, MAX_SIDE);
  checkRange('columns', columns, MAX_SIDE);
  if (winLength !== undefined) checkRange('winLength', winLength, Math.max(rows, columns));
}

function checkRange(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= MIN_SIDE && value <= most) return;
  const allowed = most === MIN_SIDE ? `${most}` : `a whole number from ${MIN_SIDE} to ${most}`;
  throw new RangeError(`${name} must be ${allowed}, not ${value}.`);
}
