import { wordsOf, type Pixels } from '../pixels';
import { channels, isInk, shade, SHADES } from './colour';
import { findRegions, type Regions } from './islands';
import { Runs } from './Runs';
import { samplePlaces } from './sampling';
import { sum } from './statistics';

/** In pixels. A bigger patch is the inside of a border or a hoop, whatever lines it. */
const LARGEST_PAINT = 1500;

/**
 * Makes a background colour transparent. What is open to the outside always goes. A patch that the
 * art encloses may be a gap (under an arm) or paint (an eye), and the colour says which is likely.
 */
export function clearColour(pixels: Pixels, word: number, noise: number, inCells: boolean): void {
  const [low, high] = [Math.min(...channels(word)), Math.max(...channels(word))];
  // Magenta and the colours of cells are chosen because little art uses them; white and black
  // are in all art.
  const isKey = high - low >= 200 || inCells;
  const isPaint = low >= 224 || high <= 32;
  const runs = Runs.ofColour(pixels, word, noise);
  const patches = findRegions(runs, 'sides');
  const open = findOpenPatches(pixels, runs, patches, inCells ? (noise > 0 ? 4 : 1) : 0);
  const gone = isPaint ? open : withGaps(pixels, runs, patches, open, isKey ? 0.5 : 1.25);
  clear(pixels, runs, patches, gone);
}

/** Makes a colour transparent only where it is open to the image's border. */
export function clearOutside(pixels: Pixels, word: number, tolerance: number): void {
  const runs = Runs.ofColour(pixels, word, tolerance);
  const patches = findRegions(runs, 'sides');
  clear(pixels, runs, patches, findOpenPatches(pixels, runs, patches, 0));
}

export function clear(pixels: Pixels, runs: Runs, { ofRun }: Regions, gone: Uint8Array): void {
  const words = wordsOf(pixels);
  runs.forEach((start, end, y, run) => {
    if (gone[ofRun[run]!]) words.fill(0, y * pixels.width + start, y * pixels.width + end);
  });
}

/** Marks the patches at the image's border, or within `reach` of what was cleared before. */
export function findOpenPatches(
  pixels: Pixels,
  runs: Runs,
  patches: Regions,
  reach: number,
): Uint8Array {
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

/**
 * Adds the enclosed patches that are gaps: unlike paint, they are edged with the sprites' outline
 * colours. A shade is an outline colour when it is `contrast` times as common along the outside as
 * in all of the art.
 */
function withGaps(
  pixels: Pixels,
  runs: Runs,
  patches: Regions,
  open: Uint8Array,
  contrast: number,
): Uint8Array {
  const words = wordsOf(pixels);
  if (!open.includes(0)) return open;
  const [outside, overall] = [new Int32Array(SHADES), new Int32Array(SHADES)];
  const step = 1 + 2 * Math.floor(runs.count / 30_000);
  runs.forEach((start, end, y, run) => {
    if (run % step !== 0 || !open[patches.ofRun[run]!]) return;
    if (start > 0) tally(outside, words[y * pixels.width + start - 1]!);
    if (end < pixels.width) tally(outside, words[y * pixels.width + end]!);
  });
  for (const place of samplePlaces(pixels)) {
    const [x, y] = [place % pixels.width, Math.floor(place / pixels.width)];
    if (!runs.hasAnyIn({ x, y, width: 1, height: 1 })) tally(overall, words[place]!);
  }
  const bar = (contrast * sum(outside)) / Math.max(sum(overall), 1);
  const isOutline = (each: number): boolean => outside[each]! > bar * overall[each]!;
  const [votes, sizes] = [new Int32Array(patches.count), new Int32Array(patches.count)];
  const vote = (place: number): number => (isOutline(shade(words[place]!)) ? 1 : -1);
  runs.forEach((start, end, y, run) => {
    const patch = patches.ofRun[run]!;
    const row = y * pixels.width;
    if (open[patch]) return;
    sizes[patch]! += end - start;
    votes[patch]! += vote(row + start - 1) + vote(row + end);
  });
  return open.map((_, patch) => Number(votes[patch]! >= 0 || sizes[patch]! > LARGEST_PAINT));
}

function tally(shades: Int32Array, word: number): void {
  if (isInk(word)) shades[shade(word)]!++;
}
