import type { Rectangle } from '../../domain/geometry';
import type { Cutting } from '../FoundSheet';
import { wordsOf, type Pixels } from '../pixels';
import { findBackground, removeBackground } from './background';
import { isInk } from './colour';
import { erase } from './erase';
import { clearFrames } from './film';
import { zeroTransparent } from './fingerprints';

/** Does to one image, in place, what `cutPages` does. Returns whether anything is left of it. */
export function clearBackground(
  pixels: Pixels,
  cutting: Cutting,
  parts?: readonly Rectangle[],
): boolean {
  zeroTransparent(pixels);
  const background = parts
    ? clearFrames(pixels, parts, cutting.background)
    : findBackground(pixels, cutting.background);
  if (!parts) removeBackground(pixels, background);
  const pages = [{ pixels, tolerance: background.tolerance }];
  for (const erasure of cutting.erased ?? []) erase(pages, erasure);
  return wordsOf(pixels).some(isInk);
}
