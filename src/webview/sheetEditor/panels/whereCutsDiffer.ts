import type { Point, Size } from '../../../domain/geometry';
import type { OfferedCut } from '../../../protocol/sheetEditor';

type Box = OfferedCut['boxes'][number];

/** A box that one cut has and another lacks. */
interface Difference extends Point {
  /** Which two cuts. */
  readonly pair: number;
  /** How well it shows, up to 1. */
  readonly weight: number;
}

/** More differences than this between two cuts tell them apart no better. */
const ENOUGH = 6;

/** The middle of the window of this size in which the most cuts can be told from one another. */
export function whereCutsDiffer(cuts: readonly Pick<OfferedCut, 'boxes'>[], window: Size): Point {
  // The windows overlap by half, so each difference lies in four.
  const windows = new Map<string, Difference[]>();
  for (const each of differencesOf(cuts, window)) {
    const column = Math.floor((2 * each.x) / window.width);
    const row = Math.floor((2 * each.y) / window.height);
    for (const corner of [0, 1, 2, 3]) {
      const key = `${column - (corner % 2)},${row - (corner >> 1)}`;
      if (!windows.get(key)?.push(each)) windows.set(key, [each]);
    }
  }
  let best = { score: 0, differences: [] as Difference[] };
  for (const differences of windows.values()) {
    const score = scoreOf(differences);
    if (score > best.score) best = { score, differences };
  }
  const middle = (axis: keyof Point): number =>
    best.differences.reduce((sum, each) => sum + each[axis], 0) / (best.differences.length || 1);
  return { x: middle('x'), y: middle('y') };
}

function differencesOf(cuts: readonly Pick<OfferedCut, 'boxes'>[], window: Size): Difference[] {
  const keys = cuts.map(({ boxes }) => new Set(boxes.map(String)));
  const differenceAt = ([x, y, width, height]: Box, pair: number): Difference => ({
    x: x + width / 2,
    y: y + height / 2,
    pair,
    // A speck cannot be made out, and the edges of a box larger than the window lie outside it.
    weight:
      width > window.width && height > window.height
        ? 0.01
        : Math.min(1, (width + height) / window.height) ** 2,
  });
  return cuts.flatMap(({ boxes }, one) =>
    keys.flatMap((known, other) => {
      const pair = Math.min(one, other) * cuts.length + Math.max(one, other);
      return boxes.filter((box) => !known.has(String(box))).map((box) => differenceAt(box, pair));
    }),
  );
}

/** The root favours a window that parts every pair over one that parts a few by much. */
function scoreOf(differences: readonly Difference[]): number {
  const byPair = new Map<number, number>();
  for (const { pair, weight } of differences) byPair.set(pair, (byPair.get(pair) ?? 0) + weight);
  return [...byPair.values()].reduce((sum, each) => sum + Math.sqrt(Math.min(each, ENOUGH)), 0);
}
