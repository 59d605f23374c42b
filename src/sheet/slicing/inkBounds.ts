import type { Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { isInk } from './colour';

/** The tight box around what is drawn in a part of the image, or undefined if nothing is. */
export function inkBounds(pixels: Pixels, rectangle: Rectangle): Rectangle | undefined {
  const words = wordsOf(pixels);
  const fromX = Math.max(Math.floor(rectangle.x), 0);
  const toX = Math.min(Math.ceil(rectangle.x + rectangle.width), pixels.width);
  const toY = Math.min(Math.ceil(rectangle.y + rectangle.height), pixels.height);
  const hasInk = (y: number): boolean => {
    for (let at = y * pixels.width + fromX; at < y * pixels.width + toX; at++) {
      if (isInk(words[at]!)) return true;
    }
    return false;
  };
  let [top, bottom] = [Math.max(Math.floor(rectangle.y), 0), toY];
  while (top < bottom && !hasInk(top)) top++;
  if (top >= bottom) return undefined;
  while (!hasInk(bottom - 1)) bottom--;

  // Of each row, only what lies outside the box so far is read.
  let [left, right] = [toX, fromX];
  for (let y = top; y < bottom && (left > fromX || right < toX); y++) {
    const row = y * pixels.width;
    for (let x = fromX; x < left; x++) if (isInk(words[row + x]!)) left = x;
    for (let x = toX; x > right; x--) if (isInk(words[row + x - 1]!)) right = x;
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
