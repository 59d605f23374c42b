import type { Point, Rectangle } from '../../domain/geometry';
import type { Heading } from '../../domain/sprite/ISprite';
import type { Cutting, Erasure } from '../FoundSheet';

export interface Place extends Rectangle {
  readonly page: number;
}

/** Identifies a frame in a way that survives a re-export, which an index would not. */
export interface FrameRef extends Place {
  readonly name?: string;
  /** The hash of its art, by which it is followed when it moves. */
  readonly pixels?: string;
  /** How many frames had that art, if several did. */
  readonly twins?: number;
  /** Which of an atlas's frames with this rectangle and name, from 0. */
  readonly nth?: number;
  /** Present while it does not fit the image: the stamp of the last image that it fitted. */
  readonly seenIn?: string;
}

export interface DrawnFrame extends Place {
  readonly origin: Point;
}

/**
 * Drawing replaces no frame, adjusting replaces one and merging several; the parts of a split each
 * replace the same one. Removing a frame as it was found has no `frame`.
 */
export interface FrameEdit {
  readonly replaces: readonly FrameRef[];
  readonly frame?: DrawnFrame;
  /** The found frame under one that replaces none. They move together. */
  readonly over?: FrameRef;
  /** The frame cut through no sprite when it was made, so if it does now, the art has moved. */
  readonly wasClean?: boolean;
  /** `frame` was removed, and is kept for Restore. */
  readonly isRemoved?: boolean;
}

export interface Step extends FrameRef {
  readonly duration?: number;
}

export interface OwnAnimation {
  readonly name: string;
  /** Its place in the list. The file sorts by name, so that two people's additions merge. */
  readonly order: number;
  /** Absent if it only renames or retimes `tag`, whose frames it then follows. */
  readonly steps?: readonly Step[];
  /** For every step of `tag`. */
  readonly duration?: number;
  /** The atlas's animation that it stands in for. */
  readonly tag?: string;
  /** The frames that `tag` had. If they change, the tag is back. */
  readonly overrides?: string;
}

/** All that the user has decided about one sheet. */
export interface Corrections extends Cutting {
  /** The stamp of the image in which the rectangles lie. */
  readonly image?: string;
  readonly erased: readonly (Erasure & { readonly over?: FrameRef })[];
  readonly edits: readonly FrameEdit[];
  readonly animations: readonly OwnAnimation[];
  readonly deletedTags: readonly string[];
  /** Which way the art faces in the image. */
  readonly faces: Heading;
}

export const NO_CORRECTIONS: Corrections = {
  erased: [],
  edits: [],
  animations: [],
  deletedTags: [],
  faces: 'right',
};

/** A warning for the user, where it applies, and the rectangle that was probably meant. */
export interface Flag {
  readonly text: string;
  readonly rectangle?: Place;
  readonly meant?: Rectangle;
}

export function placeOf({ x, y, width, height, page }: Place): Place {
  return { x, y, width, height, page };
}

export function keyOf({ page, x, y, width, height }: Place): string {
  return `${page},${x},${y},${width},${height}`;
}

export function describeRectangle({ x, y, width, height }: Rectangle): string {
  return `(${x}, ${y}, ${width}, ${height})`;
}
