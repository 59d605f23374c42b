import { LIMITS } from '../limits';
import type { Place } from './corrections';
import type { FrameFinder } from './FrameFinder';

interface Slot {
  readonly index: number;
  readonly side: 'before' | 'after';
  readonly isInRow: boolean;
}

function isSameRow(a: Place, b: Place): boolean {
  const shared = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return shared > Math.min(a.height, b.height) / 2;
}

export function inReadingOrder(a: Place, b: Place): number {
  const across = isSameRow(a, b) ? a.x - b.x : 0;
  return a.page - b.page || across || a.y - b.y || a.width - b.width || a.height - b.height;
}

/** Beside which of the frames a new one belongs. */
export function findSlot(place: Place, finder: FrameFinder): Slot {
  const { frames } = finder;
  const row = finder
    .touching({ ...place, x: 0, width: LIMITS.side })
    .filter((index) => isSameRow(frames[index]!, place))
    .sort((a, b) => frames[a]!.x - frames[b]!.x);
  const left = row.findLast((index) => frames[index]!.x <= place.x);
  if (left !== undefined) return { index: left, side: 'after', isInRow: true };
  if (row[0] !== undefined) return { index: row[0], side: 'before', isInRow: true };
  const below = frames.findIndex((frame) => inReadingOrder(place, frame) < 0);
  return below < 0
    ? { index: frames.length - 1, side: 'after', isInRow: false }
    : { index: below, side: 'before', isInRow: false };
}
