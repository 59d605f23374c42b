import { area, liesWithin, sharedArea, type Rectangle, type Size } from '../../../domain/geometry';
import { Random } from '../../../domain/Random';
import { wordsOf, type Pixels } from '../../pixels';
import { findBackground } from '../../slicing/background';
import { distance, isInk, toWord } from '../../slicing/colour';
import { sum } from '../../slicing/statistics';
import { PhaserGrid } from '../PhaserGrid';
import { isOnGrid } from './isOnGrid';
import { remember } from './remember';

// A score is roughly the log of how much likelier the rectangle is on its own sheet than on another.
export const MISFIT = -4;
const EMPTY = -3;
const STANDS_FREE = 2;
const WHOLE_IMAGE = { small: 4, large: 6 };
const EDGE = { hugs: 2, nearlyHugs: 0.8, isClear: 0.3, onSeam: 1.2, cuts: -2, endsImage: 1.2 };
/** At most so many pixels of a line are looked at. */
const SAMPLES = 96;
const CELLS = 24;

/** Whether enough of it lies on the image to be worth decoding that. */
export function mayFit(rectangle: Rectangle, image: Size): boolean {
  const { width, height } = image;
  return sharedArea(rectangle, { x: 0, y: 0, width, height }) > 0.75 * Math.max(area(rectangle), 0);
}

/** How well each rectangle suits the image: above 0 if it frames something, at most 8. */
export function scoreRectangles(pixels: Pixels, rectangles: readonly Rectangle[]): number[] {
  const words = wordsOf(pixels);
  const { width, height } = pixels;
  const { colours, tolerance } = findBackground(pixels);
  const backdrops = colours.map(toWord);
  /** 0 for the background, and else the pixel. */
  const inkAt = (x: number, y: number): number => {
    const word = x < 0 || y < 0 || x >= width || y >= height ? 0 : words[y * width + x]!;
    return isInk(word) && !backdrops.some((each) => distance(each, word) <= tolerance) ? word : 0;
  };

  const scoreOf = (given: Rectangle): number => {
    if (!mayFit(given, pixels)) return MISFIT;
    const [left, top] = [Math.max(0, Math.round(given.x)), Math.max(0, Math.round(given.y))];
    const right = Math.min(width, Math.round(given.x + given.width));
    const bottom = Math.min(height, Math.round(given.y + given.height));
    const [columns, rows] = [samples(left, right), samples(top, bottom)];
    if (!rows.some((y) => columns.some((x) => inkAt(x, y)))) return EMPTY;
    const overhang = liesWithin(given, pixels) ? 0 : 2;
    if (right - left === width && bottom - top === height) {
      // Many small images have the same size.
      return (width > 64 ? WHOLE_IMAGE.large : WHOLE_IMAGE.small) - 2 * overhang;
    }

    const column = (x: number): number[] => rows.map((y) => inkAt(x, y));
    const row = (y: number): number[] => columns.map((x) => inkAt(x, y));
    // Every image begins at 0, so an edge there says little.
    const edges =
      (left === 0 ? EDGE.isClear : scoreEdge((depth) => column(left + depth))) +
      (top === 0 ? EDGE.isClear : scoreEdge((depth) => row(top + depth))) +
      (right === width ? EDGE.endsImage : scoreEdge((depth) => column(right - 1 - depth))) +
      (bottom === height ? EDGE.endsImage : scoreEdge((depth) => row(bottom - 1 - depth)));
    const isCell = isOnGrid(given) && isOnGrid({ ...given, x: width, y: height });
    // A sprite with room around it hugs at most its cell's floor.
    const sides = [column(left), column(right - 1), row(top)];
    const standsFree = !sides.flat().some(Boolean) && crossings(row(bottom - 1), row(bottom)) === 0;
    const [middle, centre] = [(left + right) >> 1, (top + bottom) >> 1];
    const halves = [
      (depth: number) => column(middle + depth),
      (depth: number) => row(centre + depth),
    ];
    const splits = halves.filter((lineAt) => scoreEdge(lineAt) >= EDGE.onSeam).length;
    const whole = Number(isCell) + (standsFree ? STANDS_FREE : 0) - overhang;
    // Four tiles at once are seldom one sprite, but are as well bounded as one.
    const score = edges + whole - (isCell && !standsFree ? splits : 0);
    return Math.max(MISFIT, Math.min(8, score));
  };

  // On a full sheet of tiles every cell fits, so that one does says less.
  const byChance = new Map<string, number>();
  return rectangles.map((given) => {
    const score = scoreOf(given);
    if (score <= 0 || !isOnGrid(given)) return score;
    const usual = remember(byChance, `${given.width} ${given.height}`, () => {
      const scores = someCells(pixels, given).map(scoreOf);
      return scores.length < CELLS ? 0 : sum(scores.map((each) => Math.max(each, 0))) / CELLS;
    });
    return score - Math.min(usual, score) / 2;
  });
}

function someCells(image: Size, { width, height }: Size): Rectangle[] {
  const cells = new PhaserGrid(image, { width, height }, 0, 0);
  const random = new Random(1);
  const length = Math.min(cells.count, CELLS);
  return Array.from({ length }, () => cells.cellAt(random.integer(cells.count)));
}

/** `lineAt(0)` is the rectangle's outermost line of pixels, and `lineAt(-1)` the first outside. */
function scoreEdge(lineAt: (depth: number) => number[]): number {
  const lines = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4].map(lineAt);
  const at = (depth: number): number[] => lines[depth + 5]!;
  const crossed = (depth: number): number => crossings(at(depth), at(depth - 1));
  const hasInk = (depth: number): boolean => at(depth).some(Boolean);
  if (crossed(0) === 0) {
    if (hasInk(0)) return EDGE.hugs;
    return hasInk(1) || hasInk(-1) ? EDGE.nearlyHugs : EDGE.isClear;
  }

  // Tiles and tightly packed sprites touch, but differ more across their border than within.
  const change = (depth: number): number =>
    at(depth).reduce((total, word, index) => {
      const other = at(depth - 1)[index]!;
      return total + (word && other ? Math.min(64, distance(word, other)) : word || other ? 64 : 0);
    }, 0);
  const across = change(0);
  const within = Math.max(...[-4, -3, -2, 2, 3, 4].map(change));
  if (across > 1.25 * within && across >= 0.8 * Math.max(change(1), change(-1))) return EDGE.onSeam;
  // Rounded sprites that share an outline are narrowest where they meet.
  const isWaist = [1, -1].every(
    (side) => crossed(0) <= crossed(side) && crossed(0) < 0.9 * crossed(3 * side),
  );
  if (isWaist) return EDGE.nearlyHugs;
  const isOutlined = Math.min(change(1), change(-1)) > Math.max(within, across);
  // People are often a pixel out.
  if (across > 0.9 * within || isOutlined || crossed(-1) === 0) return across > 0 ? 0 : -0.5;
  return EDGE.cuts;
}

function crossings(line: readonly number[], next: readonly number[]): number {
  return line.filter((word, at) => word && next[at]).length;
}

function samples(start: number, end: number): number[] {
  const length = Math.min(end - start, SAMPLES);
  return Array.from({ length }, (_, at) => start + Math.floor((at * (end - start)) / length));
}
