// What the host and the sheet editor's page say to each other.

import type { Corrections, Flag, Place } from '../sheet/document/corrections';
import type { FoundSheet } from '../sheet/FoundSheet';
import type { Notice, PageMemory } from './messages';

export const SHEET_EDITOR = 'sidecade.sheet';

/** What the commands act on when their argument does not say. It never reaches a file. */
export interface Selection {
  /** In the order in which they were selected. */
  readonly frames: readonly number[];
  /** The animation that is shown in the strip and the preview. */
  readonly animation?: string;
  /**
   * The host numbers the selections that it sends. The page gives the last number with a report
   * that the user did not cause, so that it cannot replace a newer selection that is on its way.
   */
  readonly serial?: number;
}

/** The page applies `corrections` itself, so an edit's message does not grow with the sheet. */
export interface EditorView {
  /** The file's name. */
  readonly name: string;
  /** Absent until the sheet has been read. */
  readonly corrections?: Corrections;
  readonly isUnsaved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly isReading: boolean;
  /** What is wrong with the sheet's files now, such as a half-written image or a merge conflict. */
  readonly problems: readonly string[];
  /** The rectangles of Preview Selection, to be outlined, and what is wrong with them. */
  readonly preview?: { readonly rectangles: readonly Place[]; readonly flags: readonly Flag[] };
}

export type ToEditor =
  /** Before the first view with corrections, and when the frames or pixels change. A view follows. */
  | { type: 'found'; found: FoundSheet; pictures: readonly Uint8Array[] }
  /** `answered` counts the page's commands that have ended. */
  | { type: 'view'; view: EditorView; notice?: Notice; memory?: PageMemory; answered: number }
  /** Follows a view: after a command that changes the selection, and when the page has reloaded. */
  | { type: 'select'; selection: Selection };

export type FromEditor =
  | { type: 'ready' }
  | { type: 'select'; selection: Selection }
  /** VS Code's own undo and redo, once the page's earlier commands have ended. */
  | { type: 'history'; direction: 'undo' | 'redo' }
  /** A `sheet.` command, to which the host adds the path. */
  | { type: 'command'; command: string; args?: unknown }
  | { type: 'remember'; name: string; value?: unknown };
