import type { Rectangle } from '../../../domain/geometry';

/** Whether it is a cell of the grid of its own size. */
export function isOnGrid({ x, y, width, height }: Rectangle): boolean {
  return x % width === 0 && y % height === 0;
}
