import { type Rectangle, union } from '../../domain/geometry';
import { LIMITS } from '../limits';
import type { Grid } from '../pixels';
import type { Runs } from './Runs';

/** The cells of a grid that have ink and end within the room, or enough to pass the limit. */
export function cellsOf(ink: Runs, grid: Grid, room = { x: 0, y: 0, ...ink.size }): Rectangle[] {
  const { width, height, left, top, gapX, gapY } = grid;
  const whole = [width - 1, height - 1, left, top, gapX, gapY].every(
    (n) => Number.isInteger(n) && n >= 0,
  );
  if (!whole) {
    throw new Error(
      'A grid needs whole numbers: sizes of 1 or more, margins and gaps of 0 or more.',
    );
  }
  const cells: Rectangle[] = [];
  for (let y = top; y + height <= room.y + room.height; y += height + gapY) {
    for (let x = left; x + width <= room.x + room.width; x += width + gapX) {
      const cell = { x, y, width, height };
      if (ink.hasAnyIn(cell)) cells.push(cell);
    }
    if (cells.length > LIMITS.frames) break;
  }
  return cells;
}

/** The same grid with the smallest cells that still hold the ink. */
export function tightened(ink: Runs, grid: Grid): Grid {
  const { x, y, width, height } = cellsOf(ink, grid)
    .map((cell) => {
      const drawn = ink.boundsIn(cell)!;
      return { ...drawn, x: drawn.x - cell.x, y: drawn.y - cell.y };
    })
    .reduce(union);
  const [gapX, gapY] = [grid.gapX + grid.width - width, grid.gapY + grid.height - height];
  return { width, height, left: grid.left + x, top: grid.top + y, gapX, gapY };
}

/** The grid that has all of these boxes among its cells, if there is one. */
export function gridThrough(boxes: readonly Rectangle[]): Grid | undefined {
  const { width, height } = boxes[0]!;
  const spacing = (axis: 'x' | 'y', size: number): number[] => {
    const places = [...new Set(boxes.map((box) => box[axis]))].sort((a, b) => a - b);
    const [first = 0, second = first + size] = places;
    const pitch = second - first;
    return pitch >= size && places.every((at) => (at - first) % pitch === 0)
      ? [first, pitch - size]
      : [];
  };
  const [[left = 0, gapX], [top = 0, gapY]] = [spacing('x', width), spacing('y', height)];
  const isEven = boxes.every((box) => box.width === width && box.height === height);
  if (!isEven || gapX === undefined || gapY === undefined) return undefined;
  return { width, height, left, top, gapX, gapY };
}
