import type { Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { findFooting, findSharedOrigin } from './origin';
import { checkCount } from './refusals';
import type { Runs } from './Runs';
import { groupBy } from './statistics';

/** Cells of one size keep the alignment that the artist gave them. */
export function framesOfCells(ink: Runs, cells: readonly Rectangle[]): Frame[] {
  checkCount(cells);
  return groupBy(cells, ({ width, height }) => (width << 16) | height).flatMap((alike) => {
    const origin = findSharedOrigin(ink, alike);
    return alike.map((cell) => {
      const { x, y, width, height } = cell;
      return { x, y, width, height, page: 0, origin, ink: ink.boundsIn(cell) };
    });
  });
}

/** Tight boxes are each aligned on their own body. */
export function framesOfSprites(ink: Runs, sprites: readonly Rectangle[]): Frame[] {
  return sprites.map(({ x, y, width, height }) => {
    const box = { x, y, width, height };
    const footing = findFooting(ink, box);
    return { ...box, page: 0, origin: { x: footing.x - x, y: footing.y - y }, ink: box };
  });
}
