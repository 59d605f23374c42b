import type { Rectangle } from '../../domain/geometry';
import { quantile } from '../../domain/numbers';
import { wordsOf, type Pixels } from '../pixels';
import { findCellColours, findRuledLine } from './cellColours';
import { clearColour, clearOutside } from './clearColour';
import { clearFringe } from './clearFringe';
import { distance, isInk, toColour, toWord } from './colour';
import { clearSides, findPaintedCells } from './paintedCells';
import { borderOf, coloursAt, commonestColour, samplePlaces } from './sampling';
import { share } from './statistics';

export interface Background {
  /** 0xRRGGBB, the sheet's own colour first and then its cells'. Empty: nothing to remove. */
  readonly colours: readonly number[];
  /** How far red, green and blue may each stray, as they do in a JPEG. */
  readonly tolerance: number;
}

/** Colours this close look the same. */
const ALIKE = 12;
/** Compression seldom moves a colour further than this. */
const WORST_NOISE = 48;

/** Given the colours that the user picked, it only works out the tolerance. */
export function findBackground(pixels: Pixels, chosenColours?: readonly number[]): Background {
  const places = samplePlaces(pixels);
  if (chosenColours) {
    const tolerance = findTolerance(pixels, places, chosenColours.map(toWord));
    return { colours: [...chosenColours], tolerance };
  }
  const sample = coloursAt(pixels, places);
  const sheet = findSheetColour(coloursAt(pixels, borderOf(pixels)), sample);
  if (sheet === undefined) return { colours: [], tolerance: 0 };
  const commonest = commonestColour(sample);
  const noise = findTolerance(pixels, places, [...new Set([sheet, commonest])]);
  const withCells = (outer: number): number[] => [
    outer,
    ...findCellColours(pixels, places, outer, noise),
  ];
  // Between ruled lines, what looked like the sheet's colour is the cells'.
  const rule = findRuledLine(pixels, sheet, noise);
  const ruled = rule === undefined ? [] : withCells(rule);
  const words = ruled.length > 1 ? ruled : withCells(sheet);
  const isAsMeasured = words.length === 1 && words[0] === sheet && sheet === commonest;
  const tolerance = isAsMeasured ? noise : findTolerance(pixels, places, words);
  return { colours: words.map(toColour), tolerance };
}

/** Makes the background transparent, in place. Returns the cells that were painted on it. */
export function removeBackground(pixels: Pixels, { colours, tolerance }: Background): Rectangle[] {
  const [sheet, ...others] = colours.map(toWord);
  if (sheet === undefined) return [];
  if (tolerance > 0) clearBlurredGaps(pixels, sheet, others);
  clearColour(pixels, sheet, tolerance, false);
  const cells = others.length > 0 ? findPaintedCells(pixels) : [];
  if (tolerance > 0) for (const cell of cells) clearSides(pixels, cell);
  for (const word of others) clearColour(pixels, word, tolerance, true);
  if (tolerance > 0) clearFringe(pixels, [sheet, ...others], tolerance);
  return cells;
}

/** In a JPEG a narrow gap between cells never reaches the sheet's colour: halfway must do. */
function clearBlurredGaps(pixels: Pixels, sheet: number, others: readonly number[]): void {
  if (others.length === 0) return;
  const sample = coloursAt(pixels, samplePlaces(pixels));
  const isCell = (word: number): boolean => others.some((other) => distance(word, other) <= ALIKE);
  const rest = sample.filter((word) => distance(word, sheet) > WORST_NOISE);
  if (share(rest, isCell) < 0.1) return;
  clearOutside(pixels, sheet, Math.min(...others.map((other) => distance(sheet, other))) / 2);
}

/** The colour that most of the border has, or much of both the border and the whole image. */
function findSheetColour(border: readonly number[], all: readonly number[]): number | undefined {
  if (share(all, isInk) < 0.8 || share(border, isInk) < 0.9) return undefined;
  const covers = (sample: readonly number[], colour: number): number =>
    share(sample, (word) => distance(word, colour) <= 2 * ALIKE);
  const [outer, overall] = [commonestColour(border), commonestColour(all)];
  if (covers(border, outer) >= 0.5) return outer;
  return [outer, overall].find((word) => covers(border, word) >= 0.25 && covers(all, word) >= 0.1);
}

/** A smooth edge strays from the background too, but only right beside the art. */
function isMottled(pixels: Pixels, places: readonly number[], colour: number): boolean {
  const words = wordsOf(pixels);
  const isNear = (place: number): boolean =>
    distance(words[place] ?? colour, colour) <= WORST_NOISE;
  const changes = places.filter((place) => words[place] !== words[place + 1] && isNear(place));
  const steps = [1, -1, pixels.width, -pixels.width];
  const isStray = (place: number): boolean =>
    words[place] !== colour && steps.every((step) => isNear(place + step));
  return share(changes, isStray) > 0.18;
}

/** Noise shows as neighbours that differ though both look like the background. */
function findTolerance(pixels: Pixels, places: readonly number[], colours: number[]): number {
  const words = wordsOf(pixels);
  const misses: number[] = [];
  let [ripples, changes] = [0, 0];
  for (const place of places) {
    const [word, next] = [words[place]!, words[place + 1] ?? words[place]!];
    if (word === next || !isInk(word)) continue;
    changes++;
    for (const colour of colours) {
      const miss = Math.max(distance(word, colour), distance(next, colour));
      if (miss <= ALIKE) ripples++;
      if (miss <= WORST_NOISE) misses.push(miss);
    }
  }
  // Where art leaves little room for ripples, fewer will do if the background is seldom pure.
  const isNoisy =
    ripples > 0.1 * changes ||
    (ripples > 0.03 * changes && colours.some((colour) => isMottled(pixels, places, colour)));
  if (!isNoisy) return 0;
  return Math.min(quantile(misses, 0.9) + ALIKE / 2, WORST_NOISE);
}
