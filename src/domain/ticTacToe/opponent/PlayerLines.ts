import type { Lines } from './lines';

/** Added to a line's need for each opposing mark on it: more than any open line can need. */
const BLOCKED = 32;
/** Each mark on an open line multiplies its worth by this much. A power of 2 keeps sums exact. */
const GROWTH = 4;

/**
 * One player's lines, kept up to date move by move. A line is open while the other player has no
 * mark on it, and its need is the number of marks still missing.
 */
export class PlayerLines {
  private readonly needOfLine: Int16Array;
  private readonly linesByNeed: Int16Array;
  private readonly worthByNeed: Float64Array;
  private readonly worthOfCell: Float64Array;
  /** Each line's need when `worthOfCell` was last brought up to date. */
  private readonly summedNeedOfLine: Int16Array;

  constructor(
    private readonly lines: Lines,
    private readonly winLength: number,
  ) {
    this.needOfLine = new Int16Array(lines.cellsOfLine.length).fill(winLength);
    this.linesByNeed = new Int16Array(BLOCKED * (winLength + 1));
    this.linesByNeed[winLength] = lines.cellsOfLine.length;
    this.worthByNeed = new Float64Array(this.linesByNeed.length);
    for (let marks = 0; marks <= winLength; marks++) {
      this.worthByNeed[winLength - marks] = GROWTH ** marks;
    }
    this.worthOfCell = new Float64Array(lines.linesOfCell.map((through) => through.length));
    this.summedNeedOfLine = this.needOfLine.slice();
  }

  /** Adds (1) or removes (-1) the player's own mark. */
  countOwn(cell: number, change: 1 | -1): void {
    this.shiftNeeds(cell, -change);
  }

  countOpposing(cell: number, change: 1 | -1): void {
    this.shiftNeeds(cell, BLOCKED * change);
  }

  hasLineNeeding(need: number): boolean {
    return this.linesByNeed[need]! > 0;
  }

  /** The cells of each open line that lacks exactly so many marks. */
  linesNeeding(need: number): (readonly number[])[] {
    const found: (readonly number[])[] = [];
    for (let line = -1; found.length < this.linesByNeed[need]!;) {
      line = this.needOfLine.indexOf(need, line + 1);
      found.push(this.lines.cellsOfLine[line]!);
    }
    return found;
  }

  /** The sum over open lines of `base` to the power of the marks on the line. */
  weigh(base: number): number {
    let sum = 0;
    for (let need = 0; need <= this.winLength; need++) sum = sum * base + this.linesByNeed[need]!;
    return sum;
  }

  /** The worth of all open lines. */
  worth(): number {
    return this.weigh(GROWTH);
  }

  /** For each cell, the worth of the open lines through it. Read it before the next move. */
  worthOfCells(): ArrayLike<number> {
    // Few positions need these sums, so they are updated here and not at every move.
    const { needOfLine, summedNeedOfLine, worthByNeed, worthOfCell } = this;
    for (let line = 0; line < needOfLine.length; line++) {
      if (needOfLine[line] === summedNeedOfLine[line]) continue;
      const gain = worthByNeed[needOfLine[line]!]! - worthByNeed[summedNeedOfLine[line]!]!;
      summedNeedOfLine[line] = needOfLine[line]!;
      if (gain !== 0) for (const cell of this.lines.cellsOfLine[line]!) worthOfCell[cell]! += gain;
    }
    return worthOfCell;
  }

  private shiftNeeds(cell: number, shift: number): void {
    const { needOfLine, linesByNeed } = this;
    const lines = this.lines.linesOfCell[cell]!;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index]!;
      const need = needOfLine[line]!;
      needOfLine[line] = need + shift;
      linesByNeed[need]!--;
      linesByNeed[need + shift]!++;
    }
  }
}
