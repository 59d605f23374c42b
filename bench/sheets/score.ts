import { clamp, type Rectangle, sharedArea } from '../../src/domain/geometry';
import type { Pixels } from '../../src/sheet/pixels';

export interface Truth {
  readonly background: 'transparent' | 'opaque';
  /** False where only some of the frames are known. */
  readonly complete: boolean;
  readonly frames: readonly Rectangle[];
}

/** The image with all but its ink cleared: alpha below 16 and, if opaque, the commonest colour. */
export function trueInk({ width, height, data }: Pixels, truth: Truth): Pixels {
  const words = new Uint32Array(data.slice().buffer);
  const counts = new Map<number, number>();
  if (truth.background === 'opaque') {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  const ink = words.map((word) => (word >>> 24 < 16 || word === commonest ? 0 : word));
  return { width, height, data: new Uint8ClampedArray(ink.buffer) };
}

/** Gives a cut the F1 of a one-to-one matching by shared ink, or the recall where the truth is incomplete. */
export function scorer(truth: Truth, ink: Pixels): (found: readonly Rectangle[]) => number {
  const inkIn = inkCounter(ink);
  return (found) => {
    const unmatched = new Set(found);
    for (const frame of truth.frames) {
      for (const other of unmatched) {
        if (sharedArea(frame, other) === 0) continue;
        const both = inkIn(frame, other);
        if (both / (inkIn(frame) + inkIn(other) - both) < (truth.complete ? 0.9 : 0.8)) continue;
        unmatched.delete(other);
        break;
      }
    }
    const matches = found.length - unmatched.size;
    if (!truth.complete) return matches / truth.frames.length;
    return (2 * matches) / (found.length + truth.frames.length);
  };
}

/** Whether most found frames have the size of the true cell; undefined if the truth has several. */
export function isCellRight(found: readonly Rectangle[], { frames }: Truth): boolean | undefined {
  const isCell = ({ width, height }: Rectangle) =>
    width === frames[0].width && height === frames[0].height;
  if (frames.length < 2 || !frames.every(isCell)) return undefined;
  return found.filter(isCell).length > 0.8 * found.length;
}

/** Counts the ink that two boxes share, from a table of sums. */
function inkCounter({ width, height, data }: Pixels) {
  const sums = new Int32Array((width + 1) * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3]) row++;
      sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
    }
  }
  const upTo = (x: number, y: number) =>
    sums[clamp(y, 0, height) * (width + 1) + clamp(x, 0, width)];
  return (a: Rectangle, b = a) => {
    const [left, top] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    const right = Math.min(a.x + a.width, b.x + b.width);
    const bottom = Math.min(a.y + a.height, b.y + b.height);
    return upTo(right, bottom) - upTo(left, bottom) - upTo(right, top) + upTo(left, top);
  };
}
