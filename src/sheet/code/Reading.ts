// What the reader finds in a source file.

import type { Rectangle, Size } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';

/** Offsets in the text; `end` is past the last character. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type FoundRectangle = Rectangle &
  Pick<Frame, 'page'> &
  Partial<Pick<Frame, 'origin' | 'duration' | 'rotation'>>;

/** One rectangle, the rectangles of one loop, or one grid. Its span is the whole call, tuple or element. */
export interface CodePlace extends Span {
  readonly name?: string;
  /** Empty for a grid, whose cells depend on the image: use `framesOn`. */
  readonly frames: readonly FoundRectangle[];
  readonly grid?: CodeGrid;
  /** The list that it belongs to. Its members share this object. */
  readonly group?: Group;
  /**
   * Whether it is a part of an image at all. `certain`: a drawing or cutting call takes it as its
   * source. `likely`: its names say so. `possible`: nothing says otherwise.
   */
  readonly certainty: 'certain' | 'likely' | 'possible';
  /** The images that the code leads to from this very place; mostly none or one. As `Load.path`. */
  readonly paths: readonly string[];
  /** The variables and keys that stand for its image, such as `enemies`, for a load in another file. */
  readonly imageNames: readonly string[];
  /** Where its numbers are written. Empty unless it is a single rectangle. */
  readonly slots: readonly Slot[];
}

/** Rectangles that play as one animation, in the order of the text. */
export interface Group extends Span {
  readonly name?: string;
}

/** Cells that are numbered row by row from 0. All of them, unless the code names some. */
export interface CodeGrid {
  /** Where this or a side of it is missing or 0, the image is divided by `counts`. */
  readonly cell?: Size;
  readonly counts?: { readonly columns: number; readonly rows: number };
  readonly margin?: number;
  readonly spacing?: number;
  readonly indexes?: readonly number[];
  readonly cells?: readonly { readonly column: number; readonly row: number }[];
  /** The index from which on all are in use. */
  readonly first?: number;
  /** The only row in use. */
  readonly row?: number;
  readonly details?: Partial<Pick<Frame, 'origin' | 'duration'>>;
}

export interface Slot extends Span {
  readonly field: keyof Rectangle | 'right' | 'bottom';
  /** As in CSS, which moves the image the other way. */
  readonly isNegated?: boolean;
  /** What follows the number, such as `px` or `f`. */
  readonly unit?: string;
}

/** An image that the text names. */
export interface Load {
  /** As written, or its known end: `res://art/hero.png`, `../hero.png`, `hero.png`, `Sprites/hero`. */
  readonly path: string;
  /** The variables and keys under which it is kept. */
  readonly names: readonly string[];
}

/** What looks like a rectangle and was not taken. */
export interface Skipped extends Span {
  /** To follow "because": "index has no known value". */
  readonly reason: string;
}

export interface Reading {
  /** In the order of the text. */
  readonly places: readonly CodePlace[];
  readonly loads: readonly Load[];
  readonly skipped: readonly Skipped[];
}
