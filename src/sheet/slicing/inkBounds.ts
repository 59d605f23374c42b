import type { Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { isInk } from './colour';

/** The tight box around what is drawn in a part of the image, or undefined if nothing is. */
export function inkBounds(pixels: Pixels, rectangle: Rectangle): Rectangle | undefined {
  const words = wordsOf(pixels);
  const fromX = Math.max(Math.floor(rectangle.x), 0);
  const toX = Math.min(Math.ceil(rectangle.x + rectangle.width), pixels.width);
  const toY = Math.min(Math.ceil(rectangle.y + rectangle.height), pixels.height);
  let [left, right, top, bottom] = [toX, fromX, toY, 0];
  for (let y = Math.max(Math.floor(rectangle.y), 0); y < toY; y++) {
    const row = y * pixels.width;
    let start = fromX;
    while (start < toX && !isInk(words[row + start]!)) start++;
    if (start >= toX) continue;
    let end = toX;
    while (end > right && !isInk(words[row + end - 1]!)) end--;
    left = Math.min(left, start);
    right = end;
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return top < bottom ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}
