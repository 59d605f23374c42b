import { clamp, type Point, type Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import type { Art } from './art';
import { distance, isInk } from './colour';

/** What the scorer sees of one frame, from a sample of its rows. */
export interface Portrait {
  readonly box: Rectangle;
  readonly bounds: Rectangle;
  readonly mass: number;
  readonly centre: Point;
  /** How many equal islands it is like. */
  readonly pieces: number;
  /** How well one straight line would part it: 1 where nothing joins two equal halves. */
  readonly neck: number;
  /** Some of its pixels, evenly spread. */
  readonly points: readonly Point[];
}

const MOST_ROWS = 40;
const POINTS = 32;
const SAME_PAINT = 32;

export function portraitOf(art: Art, box: Rectangle, step = stepIn(box)): Portrait {
  const runs: (Point & { length: number })[] = [];
  const columns = new Array<number>(box.width + 1).fill(0);
  const rows = new Array<number>(Math.ceil(box.height / step)).fill(0);
  const masses = new Map<number, number>();
  let [count, sumX, sumY, left, right, squares] = [0, 0, 0, box.x + box.width, 0, 0];
  const note = (x: number, end: number, y: number, run: number): void => {
    const length = end - x;
    const before = masses.get(art.islandOf[run]!) ?? 0;
    masses.set(art.islandOf[run]!, before + length);
    squares += length * (2 * before + length);
    columns[x - box.x]!++;
    columns[end - box.x]!--;
    rows[Math.floor((y - box.y) / step)]! += length;
    count += length;
    sumX += (length * (x + end)) / 2;
    sumY += length * (y + 0.5);
    left = Math.min(left, x);
    right = Math.max(right, end);
    runs.push({ x, y, length });
  };
  art.ink.forEachIn(box, note, step);
  if (runs.length < 6 && step > 1) return portraitOf(art, box, 1);
  for (let x = 1; x <= box.width; x++) columns[x]! += columns[x - 1]!;
  const [points, every] = [[] as Point[], Math.max(1, count / POINTS)];
  let next = every / 2;
  for (const { x, y, length } of runs) {
    for (; next < length; next += every) points.push({ x: x + Math.floor(next), y });
    next -= length;
  }
  const [top, bottom] = [runs[0]!.y, runs.at(-1)!.y + 1];
  const bounds = { x: left, y: top, width: right - left, height: bottom - top };
  const centre = { x: sumX / count, y: sumY / count };
  const neck = Math.max(neckOf(columns, count), neckOf(rows, count));
  return { box, bounds, centre, neck, points, mass: count * step, pieces: count ** 2 / squares };
}

function stepIn({ width, height }: Rectangle): number {
  return Math.ceil(height / clamp(8000 / width, 12, MOST_ROWS));
}

/** The share of a frame's ink that is found in a box when moved. Another colour counts half. */
export function foundIn(pixels: Pixels, { points }: Portrait, box: Rectangle, by: Point): number {
  const [words, shift] = [wordsOf(pixels), by.y * pixels.width + by.x];
  let found = 0;
  for (const point of points) {
    const [x, y, place] = [
      point.x + by.x - box.x,
      point.y + by.y - box.y,
      point.y * pixels.width + point.x,
    ];
    if (x < 0 || y < 0 || x >= box.width || y >= box.height || !isInk(words[place + shift]!))
      continue;
    found += distance(words[place + shift]!, words[place]!) < SAME_PAINT ? 1 : 0.5;
  }
  return found / points.length;
}

/** What the worst side of a frame cuts: 1 is as much as a line through its middle would. */
export function inkCut(pixels: Pixels, { box, bounds, mass }: Portrait): number {
  const [words, row] = [wordsOf(pixels), pixels.width];
  const cutAlong = (x: number, y: number, outwards: number): number => {
    const isSide = Math.abs(outwards) === 1;
    const [along, length] = isSide ? [row, bounds.height] : [1, bounds.width];
    const step = Math.ceil(length / MOST_ROWS);
    let bonds = 0;
    for (let at = step >> 1; at < length; at += step) {
      const beyond = y * row + x + at * along + outwards;
      const inner = words[beyond - outwards]!;
      // Dithered paint holds together only at its corners.
      const isDither = words[beyond - along] === inner && words[beyond + along] === inner;
      const outer = isInk(words[beyond] ?? 0) ? words[beyond]! : isDither ? inner : 0;
      if (!isInk(inner) || !isInk(outer)) continue;
      // A change of colour is no border in paint that changes as much all the time.
      const usual = distance(inner, words[beyond - 2 * outwards] ?? inner);
      bonds += distance(inner, outer) < Math.max(SAME_PAINT, 1.5 * usual) ? 1 : 1 / 3;
    }
    return (bonds * step * (isSide ? bounds.width : bounds.height)) / mass;
  };
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const sides = [
    box.x > 0 && bounds.x === box.x ? cutAlong(box.x, bounds.y, -1) : 0,
    right < row && bounds.x + bounds.width === right ? cutAlong(right - 1, bounds.y, 1) : 0,
  ];
  const ends = [cutAlong(bounds.x, box.y, -row), cutAlong(bounds.x, bottom - 1, row)];
  return Math.min(1, Math.max(...sides, ...ends));
}

/** From the ink in each column, or each row, and its total. */
function neckOf(ink: readonly number[], total: number): number {
  let [neck, left, right] = [0, 0, ink.length - 1];
  const peaks = [0, 0];
  const passed = [0, 0];
  while (left <= right) {
    // Walks in from the side whose highest point so far is lower: that is the dip's lower wall.
    const side = Number(peaks[0]! > peaks[1]!);
    const here = ink[side ? right-- : left++]!;
    const balance = (2 * Math.min(passed[side]!, total - passed[side]! - here)) / total;
    if (here < peaks[side]!) neck = Math.max(neck, balance * (1 - here / peaks[side]!) ** 2);
    passed[side]! += here;
    peaks[side] = Math.max(peaks[side]!, here);
  }
  return neck;
}
