// All that the sprite game knows of sheets. Reading and correcting them is the job of src/sheet.

import type { Point, Rectangle, Size } from '../geometry';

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
  /** The picture before an atlas trimmed it, counted as the origin is. Absent if it is whole. */
  readonly untrimmed?: Rectangle;
  readonly duration?: number;
  readonly name?: string;
}

export interface Animation {
  readonly name: string;
  /** Indexes into the sheet's frames, in playing order. */
  readonly frames: readonly number[];
  /** Milliseconds for each step. Without them, each frame's own duration counts. */
  readonly durations?: readonly number[];
}

export interface Sheet {
  readonly frames: readonly Frame[];
  readonly animations: readonly Animation[];
}

export function uprightSize({ width, height, rotation }: Frame): Size {
  return rotation === 90 || rotation === 270 ? { width: height, height: width } : { width, height };
}

/** The animation's frames in playing order, each with the duration of its step. */
export function stepsOf({ frames }: Pick<Sheet, 'frames'>, animation: Animation): Frame[] {
  const { durations } = animation;
  return animation.frames.map((index, step) =>
    durations ? { ...frames[index]!, duration: durations[step] } : frames[index]!,
  );
}

export function durationsOf({ frames }: Pick<Sheet, 'frames'>, animation: Animation): number[] {
  return animation.frames.map(
    (index, step) => (animation.durations?.[step] ?? frames[index]!.duration) || DEFAULT_DURATION,
  );
}
