import { liesWithin, type Point } from '../../domain/geometry';
import type { Erasure } from '../FoundSheet';
import { wordsOf, type Pixels } from '../pixels';
import { distance, toColour, toWord } from './colour';

export interface Page {
  readonly pixels: Pixels;
  /** How far red, green and blue may each stray from a colour that is removed. */
  readonly tolerance: number;
}

/** Makes what was clicked transparent. Returns the colour that went, or null if nothing did. */
export function erase(pages: readonly Page[], erasure: Erasure): number | null {
  const page = pages[erasure.page];
  const clicked = page ? pixelAt(page.pixels, erasure) : 0;
  if (erasure.colour === undefined && clicked === 0) return null;
  const colour = erasure.colour ?? toColour(clicked);
  const word = toWord(colour);
  if (erasure.everywhere) {
    return pages.map((each) => clearAll(each, word)).includes(true) ? colour : null;
  }
  if (!page || !matches(clicked, word, page.tolerance)) return null;
  clearPatch(page, word, erasure);
  return colour;
}

function pixelAt(pixels: Pixels, { x, y }: Point): number {
  const isInside = liesWithin({ x, y, width: 1, height: 1 }, pixels);
  return (isInside && wordsOf(pixels)[y * pixels.width + x]) || 0;
}

function matches(pixel: number, word: number, tolerance: number): boolean {
  return pixel !== 0 && distance(pixel, word) <= tolerance;
}

function clearAll({ pixels, tolerance }: Page, word: number): boolean {
  const words = wordsOf(pixels);
  let hasCleared = false;
  for (let at = 0; at < words.length; at++) {
    if (!matches(words[at]!, word, tolerance)) continue;
    words[at] = 0;
    hasCleared = true;
  }
  return hasCleared;
}

/** A patch holds together by its sides, so it does not leak through a slanted outline. */
function clearPatch({ pixels, tolerance }: Page, word: number, { x, y }: Point): void {
  const { width } = pixels;
  const words = wordsOf(pixels);
  const goes = (at: number): boolean => matches(words[at]!, word, tolerance);
  const seeds = [y * width + x];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!goes(seed)) continue;
    const row = seed - (seed % width);
    let [start, end] = [seed, seed + 1];
    while (start > row && goes(start - 1)) start--;
    while (end < row + width && goes(end)) end++;
    words.fill(0, start, end);
    for (const step of [-width, width]) {
      if (row + step < 0 || row + step >= words.length) continue;
      for (let at = start + step; at < end + step; at++) {
        if (goes(at) && (at === start + step || !goes(at - 1))) seeds.push(at);
      }
    }
  }
}
