import type { Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import type { Background } from './background';
import { isInk } from './colour';
import type { Island } from './islands';
import { isPlain, readBox } from './pen';
import { sum } from './statistics';

const TALLEST = 160;
const MOST_PLAQUES = 64;
/** The length of the shortest credit, in heights of its line. */
const CREDIT = 6;

/** The solid boxes with writing. On a transparent sheet, a round or short one is a button. */
export function findPlaques(pixels: Pixels, islands: readonly Island[], on: Background): Island[] {
  const solid = on.colours.length > 0 ? 0.9 : 1;
  const boxes = islands.filter(
    ({ width, height, mass }) =>
      height > 6 && width >= 1.5 * height && mass >= solid * width * height,
  );
  const isPlaque = (box: Island): boolean =>
    box.height <= TALLEST &&
    textIn(pixels, box) >= (solid < 1 && isPlain(pixels, box, on, 2) ? 2 : CREDIT);
  return boxes.length > MOST_PLAQUES ? [] : boxes.filter(isPlaque);
}

/** The credits on a band along the top or bottom of a cleared sheet, even where art touches it. */
export function findBanners(pixels: Pixels): Rectangle[] {
  const [{ width, height }, words] = [pixels, wordsOf(pixels)];
  const isSolid = (y: number): boolean => words.subarray(y * width, (y + 1) * width).every(isInk);
  const most = Math.min(TALLEST, height - 1);
  return [true, false].flatMap((isTop) => {
    let rows = 0;
    while (rows <= most && isSolid(isTop ? rows : height - 1 - rows)) rows++;
    const band = { x: 0, y: isTop ? 0 : height - rows, width, height: rows };
    return rows > 0 && rows <= most && textIn(pixels, band) >= CREDIT ? [band] : [];
  });
}

function textIn(pixels: Pixels, box: Rectangle): number {
  return sum(readBox(pixels, box).map((line) => line.box.width / line.box.height));
}
