import type { Point, Rectangle } from '../../domain/geometry';
import { median, quantile } from '../../domain/numbers';
import type { Runs } from './Runs';
import { share, spread } from './statistics';

interface Row {
  readonly y: number;
  ink: number;
  longest: number;
  centre: number;
}

/**
 * Where the body in a box stands, in the image's coordinates. The broader rows vote with the
 * middle of their longest run: a sword held out is in few rows, and a staff is never the longest.
 */
export function findFooting(ink: Runs, box: Rectangle): Point {
  const rows: Row[] = [];
  let row: Row | undefined;
  ink.forEachIn(box, (start, end, y) => {
    if (row?.y !== y) rows.push((row = { y, ink: 0, longest: 0, centre: 0 }));
    row.ink += end - start;
    if (end - start <= row.longest) return;
    row.longest = end - start;
    row.centre = (start + end) >> 1;
  });
  const girth = quantile(
    rows.map(({ longest }) => longest),
    0.75,
  );
  const x = median(
    rows.filter(({ longest }) => longest >= 0.7 * girth).map(({ centre }) => centre),
  );
  // A long thin thing below the body is a weapon or a spark; a short one is a toe.
  const lowest = rows.at(-1)!.y;
  const lowestSolid = rows.findLast((each) => each.ink > girth / 4)!.y;
  return { x, y: 1 + (lowest - lowestSolid > Math.max(2, box.height / 8) ? lowestSolid : lowest) };
}

/** The footings of a row of loose sprites. What hangs below the row's ground does not count. */
export function findFootings(ink: Runs, row: readonly Rectangle[]): Point[] {
  const ground = median(row.map(({ y, height }) => y + height));
  const isLevel = share(row, ({ y, height }) => Math.abs(y + height - ground) <= 1) >= 0.5;
  return row.map((box) => {
    const { x, y } = findFooting(ink, box);
    const isHanging = y - ground <= (isLevel ? box.height / 2 : 0);
    return { x, y: isHanging ? Math.min(ground, box.y + box.height) : y };
  });
}

/** One point for all cells of a size, from their top left: where the body usually stands. */
export function findSharedOrigin(ink: Runs, cells: readonly Rectangle[]): Point {
  const footings = spread(cells, 101).map((cell) => {
    const { x, y } = findFooting(ink, cell);
    return { x: x - cell.x, y: y - cell.y };
  });
  return { x: median(footings.map(({ x }) => x)), y: median(footings.map(({ y }) => y)) };
}
