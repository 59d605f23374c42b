import { MaxRectsBin } from 'maxrects-packer';
import { area, clamp, type Point, type Size } from '../../domain/geometry';
import { LIMITS } from '../limits';

export interface Layout extends Size {
  /** For each size, in the order given. */
  readonly places: readonly Point[];
}

/** Every graphics card takes a texture this wide or high. */
const SAFE_SIDE = 2048;
/** How many rectangles are placed over all trials, so that a large sheet gets fewer trials. */
const EFFORT = 10_000;
/** The library compares each free space with every other, so the smallest are given up. */
const MOST_FREE_SPACES = 150;
/** The library's rule that puts a rectangle as high up as it will go. */
const TOPMOST = 2;

/** The largest go first, by one of these measures. */
const MEASURES: readonly ((size: Size) => number)[] = [
  ({ width, height }) => height * LIMITS.side + width,
  ({ width, height }) => width * LIMITS.side + height,
  area,
];

/**
 * Tries MaxRects at several widths and in several orders, and takes the smallest result. Nothing is
 * turned. Undefined if they fit on no image.
 */
export function packRectangles(
  sizes: readonly Size[],
  padding: number,
  report: (share: number) => void,
): Layout | undefined {
  const widths = widthsToTry(sizes, padding);
  const orders = MEASURES.slice(0, Math.ceil(EFFORT / sizes.length)).map((measure) =>
    [...sizes.keys()].sort((a, b) => measure(sizes[b]!) - measure(sizes[a]!)),
  );
  let best: Layout | undefined;
  widths.forEach((width, trial) => {
    for (const order of orders) {
      const layout = packInWidth(sizes, order, width, padding);
      if (layout && (!best || costOf(layout) < costOf(best))) best = layout;
    }
    report(trial / widths.length);
  });
  return best;
}

/** From a tall image to a wide one, in steps of one ratio. */
function widthsToTry(sizes: readonly Size[], padding: number): number[] {
  let [widest, inOneRow, total] = [0, 0, 0];
  for (const { width, height } of sizes) {
    widest = Math.max(widest, width);
    inOneRow += width + padding;
    total += (width + padding) * (height + padding);
  }
  const longest = clamp(1.25 * Math.sqrt(total), SAFE_SIDE, LIMITS.side);
  const least = Math.max(widest, total / longest);
  const most = clamp(inOneRow, least, Math.max(least, longest));
  const steps = clamp(Math.floor(EFFORT / MEASURES.length / sizes.length), 1, 100);
  const widths = Array.from({ length: steps + 1 }, (_, step) =>
    Math.round(least * (most / least) ** (step / steps)),
  );
  return [...new Set(widths)];
}

function packInWidth(
  sizes: readonly Size[],
  order: readonly number[],
  binWidth: number,
  padding: number,
): Layout | undefined {
  const options = { smart: false, logic: TOPMOST };
  const bin = new MaxRectsBin(binWidth, LIMITS.side, padding, options);
  const places: Point[] = [];
  let [width, height] = [0, 0];
  for (const index of order) {
    const size = sizes[index]!;
    const placed = bin.add({ ...size });
    if (!placed) return undefined;
    places[index] = { x: placed.x, y: placed.y };
    width = Math.max(width, placed.x + size.width);
    height = Math.max(height, placed.y + size.height);
    if (bin.freeRects.length > MOST_FREE_SPACES) {
      bin.freeRects.sort((a, b) => area(b) - area(a)).length = MOST_FREE_SPACES;
    }
  }
  return { width, height, places };
}

/** A long strip must be clearly smaller than a square to be chosen. */
function costOf(size: Size): number {
  return area(size) * (1 + 0.01 * Math.abs(Math.log2(size.width / size.height)));
}
