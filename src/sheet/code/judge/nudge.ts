import { liesWithin, type Rectangle } from '../../../domain/geometry';
import type { Pixels } from '../../pixels';
import { countCutPixels, countInk, SAME_COLOUR } from './ink';

const FARTHEST = 4;
const LONGEST_SIDE = 256;

/**
 * The same rectangle a few pixels away, if it plainly fits the art there and not here. This needs
 * no frames, which are unreliable where sprites are packed closely.
 */
export function nudge(box: Rectangle, pixels: Pixels): Rectangle | undefined {
  const { x, y, width, height } = box;
  const isOnGrid = (x % width === 0 || x % 8 === 0) && (y % height === 0 || y % 8 === 0);
  if (isOnGrid || Math.max(width, height) > LONGEST_SIDE) return undefined;
  const reach = Math.min(FARTHEST, Math.floor(Math.min(width, height) / 4));
  const cutAt = (at: Rectangle, mostChange?: number): number =>
    liesWithin(at, pixels) ? countCutPixels(pixels, at, at, mostChange) : Infinity;
  const cut = cutAt(box);
  if (cut < Math.max(2, (width + height) / 16)) return undefined;

  let [best, least] = [box, cut];
  for (const axis of ['x', 'y'] as const) {
    const from = best;
    for (let step = 2; step < 2 * reach + 2; step++) {
      const moved = { ...from, [axis]: from[axis] + (step >> 1) * (step % 2 ? -1 : 1) };
      const movedCut = cutAt(moved);
      if (movedCut < least) [best, least] = [moved, movedCut];
    }
  }
  if (least <= cut / 8 && countInk(pixels, best) >= 0.95 * countInk(pixels, box)) return best;

  // Tiles touch wherever they are cut, but their colours change on the lines of their grid.
  const tile = { ...box, x: width * Math.round(x / width), y: height * Math.round(y / height) };
  if (Math.abs(tile.x - x) > reach || Math.abs(tile.y - y) > reach) return undefined;
  const gain = cutAt(box, SAME_COLOUR) - 2 * cutAt(tile, SAME_COLOUR);
  return gain >= Math.min(width, height) / 4 ? tile : undefined;
}
