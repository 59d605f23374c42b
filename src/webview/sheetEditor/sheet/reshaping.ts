// What a drag or an arrow key does to one frame.

import { clamp, type Point, type Rectangle, type Size, type Step } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';

/** The part of a frame that is held. Edges go by the compass, as CSS's cursors do. */
export type Grip = 'origin' | 'body' | 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw';

interface Span {
  readonly start: number;
  readonly length: number;
}

/** All on the screen. An edge is held from `reach` outside it, but less inside a small frame. */
export function gripAt(at: Point, box: Rectangle, origin: Point, reach: number): Grip | undefined {
  if (Math.hypot(at.x - origin.x, at.y - origin.y) <= reach) return 'origin';
  const side = (offset: number, length: number, [low, high]: string): string | undefined => {
    const inside = Math.min(reach / 2, length / 4);
    if (offset < -reach || offset > length + reach) return undefined;
    return offset < inside ? low : offset > length - inside ? high : '';
  };
  const down = side(at.y - box.y, box.height, 'ns');
  const across = side(at.x - box.x, box.width, 'we');
  if (down === undefined || across === undefined) return undefined;
  return (down + across || 'body') as Grip;
}

/** Where the origin lies in the image, in which the frame may be turned. */
export function originInImage({ x, y, width, height, origin, rotation }: Frame): Point {
  if (rotation === 90) return { x: x + width - origin.y, y: y + origin.x };
  if (rotation === 180) return { x: x + width - origin.x, y: y + height - origin.y };
  if (rotation === 270) return { x: x + origin.y, y: y + height - origin.x };
  return { x: x + origin.x, y: y + origin.y };
}

export function withOriginAt(frame: Frame, point: Point): Frame {
  const { width, height, rotation } = frame;
  const [x, y] = [point.x - frame.x, point.y - frame.y];
  const origins = {
    0: { x, y },
    90: { x: y, y: width - x },
    180: { x: width - x, y: height - y },
    270: { x: height - y, y: x },
  };
  return { ...frame, origin: origins[rotation ?? 0] };
}

/** It stays within the image. When the rectangle changes, the origin stays on its pixel. */
export function reshaped(frame: Frame, grip: Grip, { dx, dy }: Step, image: Size): Frame {
  const origin = originInImage(frame);
  if (grip === 'origin') return withOriginAt(frame, { x: origin.x + dx, y: origin.y + dy });
  const span = (
    start: number,
    length: number,
    by: number,
    room: number,
    [low, high]: string,
  ): Span => {
    const end = start + length;
    if (grip === 'body') return { start: clamp(start + by, 0, room - length), length };
    const from = low && grip.includes(low) ? clamp(start + by, 0, end - 1) : start;
    const to = high && grip.includes(high) ? clamp(end + by, start + 1, room) : end;
    return { start: from, length: to - from };
  };
  const { start: x, length: width } = span(frame.x, frame.width, dx, image.width, 'we');
  const { start: y, length: height } = span(frame.y, frame.height, dy, image.height, 'ns');
  const changed = { ...frame, x, y, width, height };
  return frame.rotation ? changed : withOriginAt(changed, origin);
}
