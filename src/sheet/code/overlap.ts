// How a rectangle meets one box, and how it can meet the boxes of a group.

import type { Rectangle } from '../../domain/geometry';
import type { Bounds } from './BoxTree';

export function touches({ x, y, width, height }: Rectangle, box: Rectangle): boolean {
  if (width <= 0 || height <= 0) return false;
  return box.y < y + height && y < box.y + box.height && box.x < x + width && x < box.x + box.width;
}

export function mayTouch({ x, y, width, height }: Rectangle, { least, most }: Bounds): boolean {
  if (width <= 0 || height <= 0) return false;
  return least.top < y + height && y < most.bottom && least.left < x + width && x < most.right;
}

export function touchesAll({ x, y, width, height }: Rectangle, { least, most }: Bounds): boolean {
  return most.top < y + height && y < least.bottom && most.left < x + width && x < least.right;
}

/** A box with no area counts as held. */
export function mayHold({ x, y, width, height }: Rectangle, { least, most }: Bounds): boolean {
  if (least.area === 0) return true;
  return most.left >= x && most.top >= y && least.right <= x + width && least.bottom <= y + height;
}

export function holdsAll({ x, y, width, height }: Rectangle, { least, most }: Bounds): boolean {
  return least.left >= x && least.top >= y && most.right <= x + width && most.bottom <= y + height;
}

/** No box of the group shares more area than this with a rectangle that may touch them. */
export function mostShared({ x, y, width, height }: Rectangle, { least, most }: Bounds): number {
  const across = Math.min(x + width, most.right) - Math.max(x, least.left);
  const down = Math.min(y + height, most.bottom) - Math.max(y, least.top);
  return Math.min(Math.min(across, most.width) * Math.min(down, most.height), most.area);
}
