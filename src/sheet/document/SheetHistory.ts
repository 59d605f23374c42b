import { CorrectedSheet } from './CorrectedSheet';
import type { FoundSheet, Corrections } from './corrections';

const MOST_UNDOS = 200;

/** The current sheet and its undo history. */
export class SheetHistory {
  private sheet: CorrectedSheet;
  private readonly history: Corrections[] = [];

  constructor(found: FoundSheet, corrections: Corrections) {
    this.sheet = new CorrectedSheet(found, corrections);
  }

  getSheet(): CorrectedSheet {
    return this.sheet;
  }

  /** The corrections as they were before the last change. */
  peekUndo(): Corrections | undefined {
    return this.history.at(-1);
  }

  /** Makes a change that can be undone. Pass `found` if the image was cut again. */
  apply(corrections: Corrections, found = this.sheet.found): void {
    const before = this.sheet.corrections;
    this.replace(corrections, found);
    if (corrections !== before && this.history.push(before) > MOST_UNDOS) this.history.shift();
  }

  /** Makes a change without adding an undo step. */
  replace(corrections: Corrections, found = this.sheet.found): void {
    this.sheet = new CorrectedSheet(found, corrections);
  }

  /** Goes back to corrections that `peekUndo` gave, and forgets all that came after them. */
  undoTo(corrections: Corrections, found = this.sheet.found): void {
    this.history.length = Math.max(this.history.lastIndexOf(corrections), 0);
    this.replace(corrections, found);
  }
}
