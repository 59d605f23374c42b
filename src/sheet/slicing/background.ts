import type { Rectangle } from '../../domain/geometry';
import { quantile } from '../../domain/numbers';
import { wordsOf, type Pixels } from '../pixels';
import { findRuledLine, withCells } from './cellColours';
import { clearChecker, findChecker } from './checker';
import { clearColour, clearOutside } from './clearColour';
import { clearFringe } from './clearFringe';
import { distance, isGrey, isInk, isKeyColour, toColour, toWord } from './colour';
import { restoreOutline } from './outline';
import { clearSides, findPaintedCells } from './paintedCells';
import { borderOf, coloursAt, commonColours, commonestColour, samplePlaces } from './sampling';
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
  const measured = (words: number[], most = WORST_NOISE): Background => ({
    colours: words.map(toColour),
    tolerance: Math.min(findTolerance(pixels, places, words), most),
  });
  const words = chosenColours?.map(toWord);
  const [sample, border] = [coloursAt(pixels, places), coloursAt(pixels, borderOf(pixels))];
  if (!words && (share(sample, isInk) < 0.8 || share(border, isInk) < 0.9)) return measured([]);
  const greys = words ?? commonColours(border.filter(isGrey), 2, ALIKE / 2, border.length / 25);
  // The soft sides of a checker's squares look like more noise than there is.
  if (findChecker(pixels, greys)) return measured(greys, 1.5 * ALIKE);
  if (words) return measured(words);
  const sheet = findSheetColour(border, sample);
  if (sheet === undefined) return measured([]);
  const noise = findTolerance(pixels, places, [...new Set([sheet, commonestColour(sample)])]);
  // Between ruled lines, what looked like the sheet's colour is the cells'.
  for (const outer of [...findRuledLine(pixels, sheet, noise), sheet]) {
    const colours = withCells(pixels, places, outer, noise);
    if (colours.length > 0) return measured(colours);
  }
  return measured([sheet]);
}

/** Makes the background transparent, in place. Returns the cells that were painted on it. */
export function removeBackground(pixels: Pixels, { colours, tolerance }: Background): Rectangle[] {
  const words = colours.map(toWord);
  if (words.length === 0) return [];
  const [sheet, innermost, checker] = [words[0]!, words.at(-1)!, findChecker(pixels, words)];
  const others = words.filter(
    (word) => !(checker ? [checker.dark, checker.light] : [sheet]).includes(word),
  );
  if (tolerance > 0 && !checker) clearBlurredGaps(pixels, sheet, others);
  if (checker) clearChecker(pixels, checker, tolerance);
  else clearColour(pixels, sheet, tolerance, false);
  const cells = others.length > 0 ? findPaintedCells(pixels) : [];
  if (tolerance > 0) for (const cell of cells) clearSides(pixels, cell);
  for (const word of others) clearColour(pixels, word, tolerance, true);
  if (tolerance > 0) clearFringe(pixels, words, tolerance);
  if (!checker && distance(innermost, 0) <= 32) restoreOutline(pixels, innermost, tolerance);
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

/** The colour that lies all round, or has much of both the border and the image, or is a key. */
function findSheetColour(border: readonly number[], all: readonly number[]): number | undefined {
  const covers = (sample: readonly number[], colour: number): number =>
    share(sample, (word) => distance(word, colour) <= 2 * ALIKE);
  const [outer, overall] = [commonestColour(border), commonestColour(all)];
  // A banner or a floor may have most of the border too, but not two opposite corners.
  if (covers(border, outer) >= 0.5 && covers([border[0]!, border.at(-1)!], outer) === 1)
    return outer;
  const key = commonColours(all.filter(isKeyColour), 1, 2 * ALIKE, all.length / 10)[0];
  const isWide = (word: number): boolean =>
    covers(border, word) >= 0.25 && covers(all, word) >= 0.1;
  return key ?? [overall, outer].find(isWide) ?? (covers(border, outer) >= 0.5 ? outer : undefined);
}

/** A smooth edge strays from the background too, but only right beside the art. */
function isMottled(pixels: Pixels, places: number[], colours: number[]): boolean {
  const words = wordsOf(pixels);
  const isNear = (place: number): boolean =>
    colours.some((colour) => distance(words[place] ?? colour, colour) <= WORST_NOISE);
  const changes = places.filter((place) => words[place] !== words[place + 1] && isNear(place));
  const steps = [1, -1, pixels.width, -pixels.width];
  const isStray = (place: number): boolean =>
    !colours.includes(words[place]!) && steps.every((step) => isNear(place + step));
  return share(changes, isStray) > 0.18;
}

/** Noise shows as neighbours that differ though both look like the background. */
function findTolerance(pixels: Pixels, places: number[], colours: number[]): number {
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
    ripples > 0.1 * changes || (ripples > 0.03 * changes && isMottled(pixels, places, colours));
  return isNoisy ? Math.min(quantile(misses, 0.9) + ALIKE / 2, WORST_NOISE) : 0;
}
