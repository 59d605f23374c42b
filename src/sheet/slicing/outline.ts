import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { Runs } from './Runs';
import { someUpTo } from './sampling';

const THICKEST = 6;

/** Gives back the outlines that went with a black background, as thick as the inner lines are. */
export function restoreOutline(pixels: Pixels, black: number, tolerance: number): void {
  const [{ width, height }, words] = [pixels, wordsOf(pixels)];
  const thickness = findLineWidth(pixels, black, tolerance);
  if (thickness === 0) return;
  const paint = (first: number, last: number): void => {
    for (let place = first; place < last; place++) if (!isInk(words[place]!)) words[place] = black;
  };
  // No corners are added: then it lies within the true outline, and joins nothing that was apart.
  Runs.ofInk(pixels).forEach((start, end, y) => {
    for (let row = Math.max(y - thickness, 0); row <= Math.min(y + thickness, height - 1); row++) {
      const reach = row === y ? thickness : 0;
      paint(row * width + Math.max(start - reach, 0), row * width + Math.min(end + reach, width));
    }
  });
}

/**
 * Outlined art has black lines of one width between its colours too. It is 0 where gaps have any
 * width or part specks, as in fire, or where the edges are dim: a glow, or an outline that stayed.
 */
function findLineWidth(pixels: Pixels, black: number, tolerance: number): number {
  const [{ width, height }, words] = [pixels, wordsOf(pixels)];
  const lines = new Array<number>(THICKEST + 1).fill(0);
  let [edges, dimEdges] = [0, 0];
  const isDrawn = (word = 0): boolean => isInk(word) && distance(word, black) > tolerance;
  const walk = (first: number, step: number, length: number): void => {
    for (let i = 0, last = -Infinity; i < length; i++) {
      const [place, gap] = [first + i * step, i - last - 1];
      if (!isDrawn(words[place])) continue;
      last = i;
      if (gap === 0) continue;
      edges++;
      if (distance(words[place]!, black) < 64) dimEdges++;
      const before = place - (gap + 1) * step;
      if (gap > THICKEST || distance(words[place]!, words[before]!) <= 40) continue;
      if (isDrawn(words[place + step]) || isDrawn(words[before - step])) lines[gap]!++;
    }
  };
  for (const y of someUpTo(height, 211)) walk(y * width, 1, width);
  for (const x of someUpTo(width, 211)) walk(x, width, height);
  const most = Math.max(...lines);
  return most > 0.095 * edges && dimEdges < 0.15 * edges ? lines.indexOf(most) : 0;
}
