import type { Point, Rectangle, Size } from '../../domain/geometry';
import type { Heading } from '../../domain/sprite/ISprite';
import type { Mode } from '../../domain/sprite/mode';
import type { Sheet } from '../../domain/sprite/Sheet';
import type { FoundRectangle } from '../code/readRectangles';
import type { Grid } from '../pixels';

export const SOURCES = ['mascot', 'pixels', 'gif', 'atlas', 'savedAtlas'] as const;

/** A sheet as its files give it, before any correction of single frames. */
export interface FoundSheet extends Sheet {
  readonly source: (typeof SOURCES)[number];
  readonly images: readonly (Size & { readonly name: string })[];
  readonly grid?: Grid;
  /** The colours that were removed, as 0xRRGGBB. */
  readonly background: readonly number[];
  /** Why the user's grid and colours could not be used, if they could not. */
  readonly cuttingProblem?: string;
}

/** Identifies a frame in a way that survives a re-export, which an index would not. */
export interface FrameRef extends Rectangle {
  readonly page: number;
  readonly name?: string;
}

export interface DrawnFrame extends Rectangle {
  readonly page: number;
  readonly origin: Point;
}

/**
 * Drawing replaces no frame, adjusting replaces one and merging several. Removing has no `frame`.
 */
export interface FrameEdit {
  readonly replaces: readonly FrameRef[];
  readonly frame?: DrawnFrame;
  /** The frame cut through no sprite when it was made, so if it does now, the art has moved. */
  readonly wasClean?: boolean;
}

export interface OwnAnimation {
  readonly name: string;
  readonly frames: readonly FrameRef[];
  /** The signature of the atlas's tag of this name. If the tag changes later, the tag wins. */
  readonly overrides?: string;
}

export interface Choice {
  readonly animation: string;
  /** The position in the animation of the frame that a still mode shows. */
  readonly pose: number;
}

/** Everything that the user has changed or chosen for one sheet. */
export interface Corrections {
  readonly grid?: Grid;
  readonly background?: readonly number[];
  readonly edits: readonly FrameEdit[];
  readonly animations: readonly OwnAnimation[];
  /** Frames picked in a mode and not yet named. While there are any, that mode plays them. */
  readonly picks: Partial<Record<Mode, readonly FrameRef[]>>;
  /** The rectangles last selected in an editor. */
  readonly preview: readonly FoundRectangle[];
  readonly choices: Partial<Record<Mode, Choice>>;
  /** Which way the art faces in the image. */
  readonly faces: Heading;
}

export const NO_CORRECTIONS: Corrections = {
  edits: [],
  animations: [],
  picks: {},
  preview: [],
  choices: {},
  faces: 'right',
};

/** A warning for the user, where it applies, and the rectangle that was probably meant. */
export interface Flag {
  readonly text: string;
  readonly rectangle: FrameRef;
  readonly meant?: Rectangle;
}

export function describeRectangle({ x, y, width, height }: Rectangle): string {
  return `(${x}, ${y}, ${width}, ${height})`;
}
