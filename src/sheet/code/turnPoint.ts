import type { Point, Size } from '../../domain/geometry';

/** Where a point of a picture lies once the picture has been turned clockwise. */
export function turnPoint({ x, y }: Point, { width, height }: Size, degrees = 0): Point {
  if (degrees === 90) return { x: height - y, y: x };
  if (degrees === 180) return { x: width - x, y: height - y };
  return degrees === 270 ? { x: y, y: width - x } : { x, y };
}
