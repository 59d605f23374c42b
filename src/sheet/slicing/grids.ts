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
  const spacing = (
    positions: number[],
    size: number,
  ): { first: number; gap: number } | undefined => {
    const [first = 0, second = first + size] = [...new Set(positions)].sort((a, b) => a - b);
    const pitch = second - first;
    const isEven = pitch >= size && positions.every((at) => (at - first) % pitch === 0);
    return isEven ? { first, gap: pitch - size } : undefined;
  };
  const across = spacing(
    boxes.map(({ x }) => x),
    width,
  );
  const down = spacing(
    boxes.map(({ y }) => y),
    height,
  );
  if (!across || !down || boxes.some((box) => box.width !== width || box.height !== height))
    return undefined;
  return { width, height, left: across.first, top: down.first, gapX: across.gap, gapY: down.gap };
}
