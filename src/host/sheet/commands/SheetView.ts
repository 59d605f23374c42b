import type * as vscode from 'vscode';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { Place } from '../../../sheet/document/corrections';
import type { SheetDocument } from '../documents/SheetDocument';

/** Where a sheet is being looked at. It says what a command acts on when its argument does not. */
export interface ISheetView {
  getPicks(): readonly number[];
  setPicks(frames: readonly number[]): void;
  /** The same frames as before, at the indexes that they have after an edit. */
  keepPicks(frames: readonly number[]): void;
  /** After a command has made frames. */
  pickNew(frames: readonly number[]): void;
  /** The area that was dragged out or cut, for as long as its frames stay selected. */
  getArea?(): Place | undefined;
  pickRegion?(frames: readonly number[], area: Place): void;
  /** The frames on show, if they are not simply an animation of the sheet. */
  getUnnamed(): readonly Frame[] | undefined;
  getAnimation(): string | undefined;
  showAnimation(name: string): void;
  showNotice(text: string): void;
}

export interface Target {
  readonly document: SheetDocument;
  readonly view: ISheetView;
  /** The file that the command named, if it named one. */
  readonly opened?: vscode.Uri;
}
