import type { Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { findRows } from './arrange';
import { findFootings, findSharedOrigin } from './origin';
import { checkCount } from './refusals';
import type { Runs } from './Runs';
import { groupBy } from './statistics';

/** Cells of one size keep the alignment that the artist gave them. */
export function framesOfCells(ink: Runs, cells: readonly Rectangle[]): Frame[] {
  checkCount(cells.length);
  return groupBy(cells, ({ width, height }) => (width << 16) | height).flatMap((alike) => {
    const origin = findSharedOrigin(ink, alike);
    return alike.map((cell) => {
      const { x, y, width, height } = cell;
      return { x, y, width, height, page: 0, origin, ink: ink.boundsIn(cell) };
    });
  });
}

/** Tight boxes are each aligned on their own body, and on their row's ground. */
export function framesOfSprites(ink: Runs, sprites: readonly Rectangle[]): Frame[] {
  return findRows(sprites).flatMap((row) =>
    findFootings(ink, row).map((footing, at) => {
      const { x, y, width, height } = row[at]!;
      const box = { x, y, width, height };
      return { ...box, page: 0, origin: { x: footing.x - x, y: footing.y - y }, ink: box };
    }),
  );
}
