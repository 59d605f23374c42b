import { CorrectedSheet } from './CorrectedSheet';
import type { FoundSheet, Corrections } from './corrections';

const MOST_UNDOS = 200;

/** A sheet as it stands, and the way back to how it stood. */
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

  /** `found` is for a change that had the image cut anew. */
  apply(corrections: Corrections, found = this.sheet.found): void {
    const before = this.sheet.corrections;
    this.replace(corrections, found);
    if (corrections !== before && this.history.push(before) > MOST_UNDOS) this.history.shift();
  }

  /** For what is not worth an undo, or not the user's doing. */
  replace(corrections: Corrections, found = this.sheet.found): void {
    this.sheet = new CorrectedSheet(found, corrections);
  }

  /** Goes back to corrections that `peekUndo` gave, and forgets all that came after them. */
  undoTo(corrections: Corrections, found = this.sheet.found): void {
    this.history.length = Math.max(this.history.lastIndexOf(corrections), 0);
    this.replace(corrections, found);
  }
}
