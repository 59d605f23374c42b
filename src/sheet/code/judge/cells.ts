// Cutting up a whole image says nothing of which cells are in use.

import { area, type Rectangle, type Size } from '../../../domain/geometry';
import { groupBy } from '../../slicing/statistics';
import type { CodePlace } from '../Reading';
import type { Contents } from './inspect';
import type { Fault } from './Judge';

/** One rectangle of a place. */
export interface Case {
  readonly written: Rectangle;
  readonly contents: Contents;
  fault?: Fault;
}

/** A grid, or a loop that goes over rows and columns or on to the image's far edge. */
export function isWholeSheet({ grid, frames }: CodePlace, image: Size): boolean {
  if (grid) return !grid.indexes;
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last) return false;
  const [goesAcross, goesDown] = [first.x !== last.x, first.y !== last.y];
  return (
    (goesAcross && goesDown) ||
    (goesAcross && last.x + 2 * last.width > image.width) ||
    (goesDown && last.y + 2 * last.height > image.height)
  );
}

/** The grids that are written out cell by cell, as an editor saves a tileset. */
export function listedGrids(cases: readonly Case[], image: Size): Case[][] {
  const cells = cases.filter(({ written: { x, y, width, height } }) =>
    [x % width, y % height, image.width % width, image.height % height].every((rest) => rest === 0),
  );
  return groupBy(cells, ({ written }) => written.width * 2 ** 16 + written.height).filter((all) => {
    const distinct = new Set(all.map(({ contents }) => contents)).size;
    return distinct >= 8 && distinct * area(all[0].written) >= 0.9 * area(image);
  });
}

/** Some cells may be empty, and a large prop may span several. A wrong size spoils most. */
export function excuseCells(cells: readonly Case[]): void {
  const drawn = cells.filter(({ fault }) => fault !== 'empty');
  if (drawn.length === 0) return;
  const isSpoilt = drawn.filter(({ fault }) => fault).length >= drawn.length / 2;
  for (const cell of cells) {
    if (cell.fault === 'empty' || (!isSpoilt && cell.fault !== 'leaves')) cell.fault = undefined;
  }
}
