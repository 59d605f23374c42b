import { CorrectedSheet } from './CorrectedSheet';
import type { FoundSheet, Notes } from './notes';

const MOST_UNDOS = 200;

/** A sheet as it stands, and the way back to how it stood. */
export class SheetEditor {
  private sheet: CorrectedSheet;
  private readonly history: Notes[] = [];

  constructor(found: FoundSheet, notes: Notes) {
    this.sheet = new CorrectedSheet(found, notes);
  }

  getSheet(): CorrectedSheet {
    return this.sheet;
  }

  /** The notes as they were before the last change. */
  peekUndo(): Notes | undefined {
    return this.history.at(-1);
  }

  /** `found` is for a change that had the image cut anew. */
  apply(notes: Notes, found = this.sheet.found): void {
    const before = this.sheet.notes;
    this.replace(notes, found);
    if (notes !== before && this.history.push(before) > MOST_UNDOS) this.history.shift();
  }

  /** For what is not worth an undo, or not the user's doing. */
  replace(notes: Notes, found = this.sheet.found): void {
    this.sheet = new CorrectedSheet(found, notes);
  }

  /** Goes back to notes that `peekUndo` gave, and forgets all that came after them. */
  undoTo(notes: Notes, found = this.sheet.found): void {
    this.history.length = Math.max(this.history.lastIndexOf(notes), 0);
    this.replace(notes, found);
  }
}
