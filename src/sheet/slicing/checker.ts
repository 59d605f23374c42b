import { clamp } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { clear, findOpenPatches } from './clearColour';
import { distance, isGrey } from './colour';
import { findRegions } from './islands';
import { Runs } from './Runs';
import { borderOf, someUpTo } from './sampling';
import { largest, share, sum } from './statistics';

/** The two greys that stand for transparency, painted into the image. */
export interface Checker {
  readonly dark: number;
  readonly light: number;
  readonly greyAt: (x: number, y: number) => number;
}

const level = (grey: number): number => (grey >> 8) & 0xff;
const isEven = (signs: number[]): boolean => Math.abs(sum(signs)) < 0.35 * sum(signs.map(Math.abs));

/** Each column and row gets a sign, whose product is the pattern: so squares may be of any size. */
export function findChecker(pixels: Pixels, colours: readonly number[]): Checker | undefined {
  const [a, b] = colours.filter(isGrey);
  if (a === undefined || b === undefined) return undefined;
  const [dark, light] = level(a) < level(b) ? [a, b] : [b, a];
  const [words, slack] = [wordsOf(pixels), Math.min(distance(a, b) / 2, 16)];
  const sign = (x: number, y: number, word = words[y * pixels.width + x]!): number =>
    distance(word, light) < slack ? 1 : distance(word, dark) < slack ? -1 : 0;
  const [xs, ys] = [someUpTo(pixels.width), someUpTo(pixels.height)];
  const vote = (length: number, votes: (i: number) => number[]): number[] =>
    Array.from({ length }, (_, i) => Math.sign(sum(votes(i))));
  const barest = largest(ys, (y) => share(xs, (x) => sign(x, y) !== 0));
  const rows = vote(pixels.height, (y) => xs.map((x) => sign(x, y) * sign(x, barest)));
  const columns = vote(pixels.width, (x) => ys.map((y) => sign(x, y) * rows[y]!));
  const fits = ys.flatMap((y) => xs.map((x) => sign(x, y) * columns[x]! * rows[y]!));
  const isFit = sum(fits) > Math.max(0.6 * sum(fits.map(Math.abs)), 0.1 * fits.length);
  const greyAt = (x: number, y: number): number => (columns[x] === rows[y] ? light : dark);
  return isFit && isEven(rows) && isEven(columns) ? { dark, light, greyAt } : undefined;
}

/** Clears what is open to the outside, and the enclosed patches in which the pattern goes on. */
export function clearChecker(
  pixels: Pixels,
  { dark, light, greyAt }: Checker,
  noise: number,
): void {
  const [words, { width }] = [wordsOf(pixels), pixels];
  const slack =
    noise + Math.max(4, ...[dark, light].map((grey) => distance(grey, level(grey) * 0x10101)));
  const isBlend = (word: number): boolean =>
    distance(word, clamp(level(word), level(dark), level(light)) * 0x10101) <= slack;
  const blends = borderOf(pixels).filter((at) => isBlend(words[at]!));
  const isExact = (at: number): boolean => words[at] === greyAt(at % width, Math.floor(at / width));
  // A crisp pattern is followed exactly, which spares grey art that has no outline.
  const isCrisp = noise === 0 && share(blends, isExact) > 0.995;
  const runs = Runs.where(pixels, isCrisp ? (word, x, y) => word === greyAt(x, y) : isBlend);
  const patches = findRegions(runs, 'sides');
  const open = findOpenPatches(pixels, runs, patches, 0);
  // A gap has more of each grey in its place than it has pixels out of place.
  const [darks, lights] = [new Int32Array(patches.count), new Int32Array(patches.count)];
  runs.forEach((start, end, y, run) => {
    for (let x = start, patch = patches.ofRun[run]!; x < end && !open[patch]; x++) {
      const grey = 2 * level(words[y * width + x]!) > level(dark) + level(light) ? light : dark;
      darks[patch]! += grey === greyAt(x, y) ? Number(grey === dark) : -2;
      lights[patch]! += grey === greyAt(x, y) ? Number(grey === light) : -2;
    }
  });
  const gone = open.map((isOpen, at) => isOpen || Number(darks[at]! > 0 && lights[at]! > 0));
  clear(pixels, runs, patches, gone);
}
