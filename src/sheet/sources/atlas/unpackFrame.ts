import type { Point, Rectangle, Size } from '../../../domain/geometry';
import { uprightSize, type Frame } from '../../../domain/sprite/Sheet';

/** A frame as packers describe it. */
interface PackedFrame {
  readonly name: string | undefined;
  readonly page: number;
  /** As it lies in the image. */
  readonly stored: Rectangle;
  readonly rotation: Frame['rotation'];
  /** The upright picture's size before its empty edges were trimmed. */
  readonly full?: Size;
  /** From the full frame's top left to the trimmed picture's. */
  readonly offset?: Point;
  /** From the full frame's top left; its bottom centre by default. */
  readonly pivot?: Point;
  readonly duration?: number;
}

/** No real atlas comes near this, and sums of such numbers stay exact enough. */
export const LARGEST_NUMBER = 1e7;

/** Turns trim and pivot into an origin, and snaps the rectangle to whole pixels. */
export function unpackFrame(packed: PackedFrame): Frame {
  const { name, page, stored, rotation, offset = { x: 0, y: 0 }, duration } = packed;
  const x = round(stored.x);
  const y = round(stored.y);
  const frame = {
    x,
    y,
    width: round(stored.x + stored.width) - x,
    height: round(stored.y + stored.height) - y,
    page,
    origin: offset,
    ...(rotation && { rotation }),
    ...(duration ? { duration } : {}),
    ...(name !== undefined && { name }),
  };
  const full = packed.full ?? uprightSize(frame);
  const pivot = packed.pivot ?? { x: full.width / 2, y: full.height };
  // A pivot given as a fraction causes rounding errors such as 7.999999.
  frame.origin = { x: round(pivot.x - offset.x, 1000), y: round(pivot.y - offset.y, 1000) };
  return frame;
}

/** Adding 0 turns -0 into 0. */
export function round(value: number, stepsPerPixel = 1): number {
  return Math.round(value * stepsPerPixel) / stepsPerPixel + 0;
}

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}
