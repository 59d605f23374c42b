import type { Lines } from './lines';

/** Added to a line's need for each opposing mark on it: more than any open line can need. */
const BLOCKED = 32;

/**
 * One player's lines, kept up to date move by move. A line is open while the other player has no
 * mark on it, and its need is the number of marks still missing.
 */
export class Tally {
  private readonly needOfLine: Int16Array;
  private readonly linesByNeed: Int16Array;

  constructor(
    private readonly lines: Lines,
    private readonly winLength: number,
  ) {
    this.needOfLine = new Int16Array(lines.cellsOfLine.length).fill(winLength);
    this.linesByNeed = new Int16Array(BLOCKED * (winLength + 1));
    this.linesByNeed[winLength] = lines.cellsOfLine.length;
  }

  /** Counts the player's own mark in (1) or out again (-1). */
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

  /** Adds to each cell the weight of each open line through it, looked up by the line's need. */
  spread(weightByNeed: readonly number[], totals: Float64Array): void {
    for (let line = 0; line < this.needOfLine.length; line++) {
      const need = this.needOfLine[line]!;
      if (need > this.winLength) continue;
      for (const cell of this.lines.cellsOfLine[line]!) totals[cell]! += weightByNeed[need]!;
    }
  }

  private shiftNeeds(cell: number, shift: number): void {
    const { needOfLine, linesByNeed } = this;
    for (const line of this.lines.linesOfCell[cell]!) {
      const need = needOfLine[line]!;
      needOfLine[line] = need + shift;
      linesByNeed[need]!--;
      linesByNeed[need + shift]!++;
    }
  }
}
