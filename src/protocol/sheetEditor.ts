// What the host and the sheet editor's page say to each other.

import type { Corrections, Flag, Place } from '../sheet/document/corrections';
import type { FoundSheet } from '../sheet/FoundSheet';
import type { Notice, PageMemory } from './messages';

export const SHEET_EDITOR = 'sidecade.sheet';

/** What the commands act on when their argument does not say. It never reaches a file. */
export interface Selection {
  /** In the order in which they were selected. */
  readonly frames: readonly number[];
  /** The area that was dragged out round them, or cut last. */
  readonly area?: Place;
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
  /** Absent until the sheet has been read. A chosen cut is left out: it is in the found frames. */
  readonly corrections?: Corrections;
  readonly hasChosenCut?: boolean;
  /** The slicer is unsure of its cut, and the user has not yet decided anything. */
  readonly isUnsure?: boolean;
  readonly isUnsaved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly isReading: boolean;
  /** What is wrong with the sheet's files now, such as a half-written image or a merge conflict. */
  readonly problems: readonly string[];
  /** The rectangles of Preview Selection, to be outlined, and what is wrong with them. */
  readonly preview?: { readonly rectangles: readonly Place[]; readonly flags: readonly Flag[] };
}

/** One of the sheet's cuts, for its thumbnail. */
export interface OfferedCut {
  readonly caption: string;
  readonly explanation: string;
  readonly isInUse: boolean;
  readonly boxes: readonly (readonly [x: number, y: number, width: number, height: number])[];
}

/** A place in a source file whose rectangles lie on this sheet. */
export interface CodeUse {
  readonly id: string;
  /** Such as `Hero.cs:83`. */
  readonly label: string;
  readonly rectangles: readonly Place[];
}

/** The rectangles of Show on Sheet, or of Pick on Sheet, which has a `question`. */
export interface Pointing {
  readonly rectangles: readonly Place[];
  readonly question?: string;
  /** VS Code can fail to pass the keyboard on to a page that lost it a moment before. */
  readonly takesKeyboard?: boolean;
}

/** These are no part of a view, so an edit's message does not grow with the code either. */
export type CodeNews =
  | { type: 'uses'; uses: readonly CodeUse[] }
  | { type: 'searching'; isSearching: boolean }
  | { type: 'point'; pointing?: Pointing };

export type CodeRequest =
  /** Without a frame, the pick is cancelled. */
  | { type: 'pick'; frame?: Place }
  /** Of several uses, the host asks which. */
  | { type: 'goTo'; ids: readonly string[] }
  | { type: 'insert' }
  | { type: 'stopSearching' };

export type ToEditor =
  | CodeNews
  /** Before the first view with corrections, and when the frames or pixels change. A view follows. */
  | {
      type: 'found';
      found: FoundSheet;
      cuts: readonly OfferedCut[];
      pictures: readonly Uint8Array[];
    }
  /** `answered` counts the page's commands that have ended. */
  | { type: 'view'; view: EditorView; notice?: Notice; memory?: PageMemory; answered: number }
  /** Follows a view: after a command that changes the selection, and when the page has reloaded. */
  | { type: 'select'; selection: Selection };

export type FromEditor =
  | CodeRequest
  | { type: 'ready' }
  | { type: 'select'; selection: Selection }
  /** VS Code's own undo and redo, once the page's earlier commands have ended. */
  | { type: 'history'; direction: 'undo' | 'redo' }
  /** A `sheet.` command, to which the host adds the path. */
  | { type: 'command'; command: string; args?: unknown }
  | { type: 'remember'; name: string; value?: unknown };
