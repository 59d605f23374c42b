import * as vscode from 'vscode';
import type { Edit, SheetDocument } from '../sheet/documents/SheetDocument';
import type { Confirm } from '../sheet/exporting';
import { findSheetTab, isOpenAsText } from './editorTabs';

/** Long enough for VS Code to finish the undo or the save that caused a change. */
const SETTLING_MS = 100;

/**
 * A sheet as VS Code knows it, with an undo stack and a mark for unsaved work. The sheet can also
 * change without VS Code, by a merge or before its editor opened, so the mark is kept in step here.
 */
export class EditorTab implements vscode.CustomDocument {
  private undoable = 0;
  private redoable = 0;
  private isOpen = true;
  private isLeaving = false;
  /** How many of the next saves are only to take the mark off. */
  private emptySaves = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly uri: vscode.Uri,
    readonly document: SheetDocument,
    /** Whether VS Code counts it as unsaved from the start. Its tab can look so without that. */
    private hasMark: boolean,
    private readonly edited: (event: vscode.CustomDocumentEditEvent<EditorTab>) => void,
    private readonly closed: () => void,
  ) {}

  canUndo(): boolean {
    return this.undoable > 0;
  }

  canRedo(): boolean {
    return this.redoable > 0;
  }

  push(edit: Edit): void {
    const travel = (direction: 'undo' | 'redo', by: number) => (): Promise<void> =>
      this.document.inTurn(() => {
        [this.undoable, this.redoable] = [this.undoable + by, this.redoable - by];
        return this.document.travel(edit, direction);
      });
    [this.undoable, this.redoable, this.hasMark] = [this.undoable + 1, 0, true];
    this.edited({
      document: this,
      label: edit.label,
      undo: travel('undo', -1),
      redo: travel('redo', 1),
    });
  }

  /** Call this once VS Code has opened it, and can take an edit. */
  markEarlierWork(): void {
    if (!this.hasMark) this.pushUnsaved();
    this.hasMark = true;
    this.updateMark();
  }

  /** Call this after every change of the document. */
  updateMark(): void {
    clearTimeout(this.timer);
    const timer = setTimeout(() => {
      // The answer comes after any news of the tab that is on its way.
      void vscode.commands.executeCommand('noop').then(() => {
        if (timer !== this.timer || !this.isOpen || this.isLeaving) return;
        if (this.document.isBusy()) this.updateMark();
        else if (!this.document.isUnsaved()) void this.unmark();
        else if (findSheetTab(this.uri)?.isDirty === false) this.pushUnsaved();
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
    if (this.emptySaves === 0) await document.inTurn(() => document.save(confirm, this.uri));
    if (document.isUnsaved()) this.updateMark();
  }

  dispose(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.closed();
  }

  private pushUnsaved(): void {
    for (const edit of this.document.unsavedEdits()) this.push(edit);
  }

  private async unmark(): Promise<void> {
    // An atlas may be open as text too, and that editor would be saved along.
    if (!findSheetTab(this.uri)?.isDirty || isOpenAsText(this.uri)) return;
    this.emptySaves++;
    try {
      await vscode.workspace.save(this.uri);
    } finally {
      this.emptySaves--;
    }
  }
}
