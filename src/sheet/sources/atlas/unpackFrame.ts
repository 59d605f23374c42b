import {
  area,
  clamp,
  sameRectangle,
  type Point,
  type Rectangle,
  type Size,
} from '../../../domain/geometry';
import { uprightSize, type Frame } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';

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
  const upright = uprightSize(frame);
  const full = packed.full ?? upright;
  const pivot = packed.pivot ?? { x: full.width / 2, y: full.height };
  const origin = { x: pivot.x - offset.x, y: pivot.y - offset.y };
  frame.origin = isAbsurd([origin.x, origin.y], frame)
    ? { x: upright.width / 2, y: upright.height }
    : // A pivot given as a fraction causes rounding errors such as 7.999999.
      { x: round(origin.x, 1000), y: round(origin.y, 1000) };
  const [width, height] = [round(full.width), round(full.height)];
  const untrimmed = { x: round(-offset.x), y: round(-offset.y), width, height };
  const isWhole = sameRectangle(untrimmed, { x: 0, y: 0, ...upright });
  return isWhole || isAbsurd(Object.values(untrimmed), frame) ? frame : { ...frame, untrimmed };
}

/** Adobe Animate gives a blank frame, which has no bounds, offsets such as 107374181. */
export function isAbsurd(distances: readonly number[], frame: Size): boolean {
  const largest = area(frame) === 0 ? LIMITS.side : LARGEST_NUMBER / 10;
  return !distances.every((distance) => Math.abs(distance) <= largest);
}

/** Within what a corrections file can hold: from a millisecond to an hour. */
export function toDuration(milliseconds: number): number {
  return clamp(round(milliseconds, 1000), 1, 3_600_000);
}

/** Adding 0 turns -0 into 0. */
export function round(value: number, stepsPerPixel = 1): number {
  return Math.round(value * stepsPerPixel) / stepsPerPixel + 0;
}

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}
