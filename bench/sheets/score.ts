import { type Rectangle, sharedArea } from '../../src/domain/geometry';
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

/** The F1 of a one-to-one matching by shared ink, or the recall where the truth is incomplete. */
export function score(found: readonly Rectangle[], truth: Truth, ink: Pixels): number {
  const inkIn = (a: Rectangle, b = a) => {
    let count = 0;
    const right = Math.min(a.x + a.width, b.x + b.width, ink.width);
    const bottom = Math.min(a.y + a.height, b.y + b.height, ink.height);
    for (let y = Math.max(a.y, b.y); y < bottom; y++) {
      for (let x = Math.max(a.x, b.x); x < right; x++) {
        if (ink.data[4 * (y * ink.width + x) + 3]) count++;
      }
    }
    return count;
  };
  const unmatched = new Set(found);
  for (const frame of truth.frames) {
    const match = [...unmatched].find((other) => {
      if (sharedArea(frame, other) === 0) return false;
      const both = inkIn(frame, other);
      return both / (inkIn(frame) + inkIn(other) - both) >= (truth.complete ? 0.9 : 0.8);
    });
    unmatched.delete(match);
  }
  const matches = found.length - unmatched.size;
  if (!truth.complete) return matches / truth.frames.length;
  return (2 * matches) / (found.length + truth.frames.length);
}
