import type { Point, Rectangle, Size } from '../geometry';

export const LIMITS = {
  side: 16384,
  /** Over all pages of an atlas, or all frames of a GIF. */
  pixels: 8192 * 8192,
  bytes: 64 * 1024 * 1024,
  frames: 10_000,
} as const;

/** Milliseconds, for a frame whose sheet gives no timing. */
export const DEFAULT_DURATION = 100;

/** A rectangle as it lies in the image, and how to stand it on the stage. */
export interface Frame extends Rectangle {
  /** Which image, from 0. */
  readonly page: number;
  /**
   * The point that stays put from frame to frame, and about which the frame is mirrored: in pixels
   * from the top left of the upright rectangle. It carries an atlas's trim, so it may lie outside.
   */
  readonly origin: Point;
  /** Clockwise degrees by which the picture was turned to store it. */
  readonly rotation?: 90 | 180 | 270;
  /** The tight box around what is drawn, in the image's coordinates. Absent when empty or unknown. */
  readonly ink?: Rectangle;
  readonly duration?: number;
  readonly name?: string;
}

export interface Animation {
  readonly name: string;
  /** Indexes into the sheet's frames, in playing order. */
  readonly frames: readonly number[];
}

export interface Sheet {
  readonly frames: readonly Frame[];
  readonly animations: readonly Animation[];
}

/** RGBA with straight alpha, row by row, as in a canvas's ImageData. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** Cells of one size: the first begins at (`left`, `top`), and gaps lie between them. */
export interface Grid extends Size {
  readonly left: number;
  readonly top: number;
  readonly gapX: number;
  readonly gapY: number;
}

export function uprightSize({ width, height, rotation }: Frame): Size {
  return rotation === 90 || rotation === 270 ? { width: height, height: width } : { width, height };
}
