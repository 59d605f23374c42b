import * as vscode from 'vscode';
import type { Edit, SheetDocument } from '../sheet/documents/SheetDocument';
import type { Confirm } from '../sheet/exporting';
import { findSheetTab, isOpenAsText } from './editorTabs';

/** Long enough for VS Code to finish the undo or the save that caused a change. */
const SETTLING_MS = 100;

/** An undo step, or just the mark. */
export type TabChange =
  vscode.CustomDocumentEditEvent<EditorTab> | vscode.CustomDocumentContentChangeEvent<EditorTab>;

/**
 * A sheet as VS Code knows it, with an undo stack and a mark for unsaved work. The sheet can also
 * change without VS Code, by a merge or before its editor opened, so the mark is kept in step here.
 */
export class EditorTab implements vscode.CustomDocument {
  private undoable = 0;
  private redoable = 0;
  private isOpen = true;
  private isLeaving = false;
  /** Edits from while the editor loads. Undefined once it has. */
  private early: Edit[] | undefined = [];
  /** One for each save that has been asked for only to take the mark off, and is yet to come. */
  private readonly emptySaves = new Set<symbol>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly uri: vscode.Uri,
    readonly document: SheetDocument,
    /** Whether VS Code counts it as unsaved from the start. Its tab can look so without that. */
    private readonly hasMark: boolean,
    private readonly edited: (event: TabChange) => void,
    private readonly closed: () => void,
  ) {}

  canUndo(): boolean {
    return this.undoable > 0;
  }

  canRedo(): boolean {
    return this.redoable > 0;
  }

  push(edit: Edit): void {
    if (this.early) {
      this.early.push(edit);
      return;
    }
    const travel = (direction: 'undo' | 'redo', by: number) => (): Promise<void> =>
      this.document.inTurn(() => {
        [this.undoable, this.redoable] = [this.undoable + by, this.redoable - by];
        return this.document.travel(edit, direction);
      });
    [this.undoable, this.redoable] = [this.undoable + 1, 0];
    this.edited({
      document: this,
      label: edit.label,
      undo: travel('undo', -1),
      redo: travel('redo', 1),
    });
  }

  /** Call this as its editor finishes loading. Until then the tab does not show the mark. */
  markEarlierWork(): void {
    const { early } = this;
    if (!early) return;
    this.early = undefined;
    for (const edit of this.hasMark ? early : this.document.unsavedEdits()) this.push(edit);
    this.updateMark();
  }

  /** Call this after every change of the document. */
  updateMark(): void {
    if (this.early) return;
    clearTimeout(this.timer);
    const timer = setTimeout(() => {
      // The answer comes after any news of the tab that is on its way.
      void vscode.commands.executeCommand('noop').then(() => {
        if (timer !== this.timer || !this.isOpen || this.isLeaving) return;
        if (this.document.isBusy()) this.updateMark();
        else if (!this.document.isUnsaved()) void this.unmark();
        else if (findSheetTab(this.uri)?.isDirty === false) this.mark();
      });
    }, SETTLING_MS);
    this.timer = timer;
  }

  /** VS Code would ask whether to save before a rename, though the work goes along to the new tab. */
  async prepareRename(finished: Promise<void> | undefined): Promise<void> {
    this.isLeaving = true;
    await this.unmark();
    void finished?.then(() => {
      this.isLeaving = false;
      this.updateMark();
    });
  }

  async save(confirm: Confirm): Promise<void> {
    const { document } = this;
    const [empty] = this.emptySaves;
    if (empty) this.emptySaves.delete(empty);
    else await document.inTurn(() => document.save(confirm, this.uri));
    // A look at the tab that began during the save would find the mark still on.
    if (!empty || document.isUnsaved()) this.updateMark();
  }

  dispose(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.closed();
  }

  /**
   * VS Code takes the mark off when a save ends, even if an edit, undo or redo has overtaken it.
   * To put it back with an edit would repeat a step, and drop those that can be redone.
   */
  private mark(): void {
    this.edited({ document: this });
  }

  private async unmark(): Promise<void> {
    // An atlas may be open as text too, and that editor would be saved along.
    if (!findSheetTab(this.uri)?.isDirty || isOpenAsText(this.uri)) return;
    const empty = Symbol();
    this.emptySaves.add(empty);
    try {
      await vscode.workspace.save(this.uri);
    } finally {
      this.emptySaves.delete(empty);
    }
  }
}
