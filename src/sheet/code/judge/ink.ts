// What the pixels say about a rectangle that lies within its image.

import type { Rectangle } from '../../../domain/geometry';
import { wordsOf, type Pixels } from '../../pixels';
import { distance } from '../../slicing/colour';

/** Bounds the work for a huge rectangle. */
const MOST_SAMPLES = 128;
/** The most that a channel changes within one patch of colour. */
export const SAME_COLOUR = 24;

/**
 * How many drawn pixels on its edges go on outside it, along the stretch that `within` covers.
 * Faint ones do not count, since a glow or a shadow may be trimmed. Nor do those whose colour
 * changes there by more than `mostChange`.
 */
export function countCutPixels(
  pixels: Pixels,
  box: Rectangle,
  within = box,
  mostChange = 255,
): number {
  const words = wordsOf(pixels);
  let count = 0;
  for (const [across, length, along, breadth] of [
    ['x', 'width', 'y', 'height'],
    ['y', 'height', 'x', 'width'],
  ] as const) {
    const [out, step] = across === 'x' ? [1, pixels.width] : [pixels.width, 1];
    const from = Math.max(box[along], within[along]);
    const to = Math.min(box[along] + box[breadth], within[along] + within[breadth]);
    for (const edge of [box[across], box[across] + box[length]]) {
      const isCrossed = within[across] < edge && edge < within[across] + within[length];
      if (edge <= 0 || edge >= pixels[length] || (within !== box && !isCrossed)) continue;
      for (let at = edge * out + from * step, left = to - from; left > 0; at += step, left--) {
        // The sign is the top bit of the alpha.
        const isDrawn = (words[at]! & words[at - out]!) < 0;
        if (isDrawn && distance(words[at]!, words[at - out]!) <= mostChange) count++;
      }
    }
  }
  return count;
}

/** In a large rectangle, of a sample of its pixels. */
export function countInk(pixels: Pixels, { x, y, width, height }: Rectangle): number {
  const words = wordsOf(pixels);
  const [stepX, stepY] = [Math.ceil(width / MOST_SAMPLES), Math.ceil(height / MOST_SAMPLES)];
  let count = 0;
  for (let row = y; row < y + height; row += stepY) {
    for (let column = x; column < x + width; column += stepX) {
      if (words[row * pixels.width + column]! >>> 24 !== 0) count++;
    }
  }
  return count;
}
