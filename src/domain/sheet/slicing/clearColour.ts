import type { Pixels } from '../sheet';
import { channels, isInk, shade, SHADES, wordsOf } from './colour';
import { findRegions, type Regions } from './islands';
import { Runs } from './Runs';

/**
 * Makes a background colour transparent. What is open to the outside always goes. A patch that the
 * art encloses may be a gap (under an arm) or paint (an eye), and the colour says which is likely.
 */
export function clearColour(
  pixels: Pixels,
  word: number,
  tolerance: number,
  inCells: boolean,
): void {
  const runs = Runs.ofColour(pixels, word, tolerance);
  const words = wordsOf(pixels);
  const goes = chooseRuns(pixels, runs, word, inCells ? (tolerance > 0 ? 4 : 1) : 0);
  runs.forEach((start, end, y, run) => {
    if (goes(run)) words.fill(0, y * pixels.width + start, y * pixels.width + end);
  });
}

function chooseRuns(
  pixels: Pixels,
  runs: Runs,
  word: number,
  reach: number,
): (run: number) => boolean {
  const [low, high] = [Math.min(...channels(word)), Math.max(...channels(word))];
  // Magenta and its like are chosen because no art uses them; white and black are in all art.
  const isKey = high - low >= 200;
  const isPaint = low >= 224 || high <= 32;
  if (isKey) return () => true;
  const patches = findRegions(runs, 'sides');
  const open = findOpenPatches(pixels, runs, patches, reach);
  const cleared = isPaint ? open : withGaps(pixels, runs, patches, open);
  return (run) => cleared[patches.ofRun[run]!] === 1;
}

/** Marks the patches at the image's border, or within `reach` of what was cleared before. */
function findOpenPatches(pixels: Pixels, runs: Runs, patches: Regions, reach: number): Uint8Array {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  const open = new Uint8Array(patches.count);
  runs.forEach((start, end, y, run) => {
    let isOpen = start === 0 || end === width || y === 0 || y === height - 1;
    for (let step = 1; step <= reach && !isOpen; step++) {
      const before = words[y * width + Math.max(start - step, 0)]!;
      isOpen = !isInk(before) || !isInk(words[y * width + Math.min(end + step, width) - 1]!);
    }
    if (isOpen) open[patches.ofRun[run]!] = 1;
  });
  return open;
}

/** Adds the gaps: they are lined with the colours of the sprites' outlines, and paint is not. */
function withGaps(pixels: Pixels, runs: Runs, patches: Regions, open: Uint8Array): Uint8Array {
  const words = wordsOf(pixels);
  const inOutline = new Uint8Array(SHADES);
  runs.forEach((start, end, y, run) => {
    if (!open[patches.ofRun[run]!]) return;
    if (start > 0) inOutline[shade(words[y * pixels.width + start - 1]!)] = 1;
    if (end < pixels.width) inOutline[shade(words[y * pixels.width + end]!)] = 1;
  });
  const votes = new Int32Array(patches.count);
  const vote = (place: number): number => (inOutline[shade(words[place]!)] ? 1 : -1);
  runs.forEach((start, end, y, run) => {
    const patch = patches.ofRun[run]!;
    const row = y * pixels.width;
    if (!open[patch]) votes[patch]! += vote(row + start - 1) + vote(row + end);
  });
  return open.map((_, patch) => Number(votes[patch]! >= 0));
}
