// The cuts that a sheet offers.

import { sameRectangle, type Rectangle } from '../../domain/geometry';
import { count } from '../../domain/text';
import type { Cut, FoundSheet } from '../FoundSheet';
import type { CorrectedSheet } from './CorrectedSheet';
import { NO_CORRECTIONS } from './corrections';
import { isSameCorrections } from './writeCorrections';

/** A film has just the one in use, and an atlas none. */
export function cutsOf({ cuts, source, frames }: FoundSheet): readonly Cut[] {
  return cuts ?? (source === 'pixels' || source === 'film' ? [{ frames }] : []);
}

/** Which of the cuts has exactly these rectangles, in any order, or -1. */
export function indexOfCut(cuts: readonly Cut[], frames: readonly Rectangle[]): number {
  const keyOf = ({ x, y, width, height }: Rectangle): string => [x, y, width, height].join();
  const wanted = new Set(frames.map(keyOf));
  return cuts.findIndex(
    (cut) =>
      cut.frames.length === wanted.size && cut.frames.every((each) => wanted.has(keyOf(each))),
  );
}

export function cutAt(cuts: readonly Cut[], index: number): Cut {
  const cut = cuts[index];
  if (cut) return cut;
  if (cuts.length === 0) throw new Error('This sheet has no cuts: its files give its frames.');
  const known = cuts.length > 1 ? `they run from 0 to ${cuts.length - 1}` : 'the only one is 0';
  throw new RangeError(`There is no cut ${index}: ${known}.`);
}

/** Such as "12 frames of 32×32" or "9 sprites". */
export function describeCut(cut: Cut): string {
  const { length, 0: first } = cut.frames;
  if (isTight(cut)) return count(length, 'sprite');
  return count(length, 'frame') + (isEven(cut) ? ` of ${first!.width}×${first!.height}` : '');
}

/** What a caption's "sprites" or "frames" stands for. */
export function explainCut(cut: Cut): string {
  if (isTight(cut)) return 'A tight box round each sprite.';
  return isEven(cut)
    ? 'Cells of one size, with the room round the art.'
    : 'Frames of several sizes, some of them cells with room round the art.';
}

function isTight({ frames, grid }: Cut): boolean {
  return !grid && frames.every((each) => each.ink && sameRectangle(each, each.ink));
}

function isEven({ frames }: Cut): boolean {
  return frames.every(
    ({ width, height }) => width === frames[0]!.width && height === frames[0]!.height,
  );
}

/** Whether the slicer is unsure, and the user has not yet decided anything. */
export function isInDoubt({ found, corrections }: CorrectedSheet): boolean {
  const hasChoice = found.isUnsure === true && cutsOf(found).length > 1;
  return hasChoice && isSameCorrections(corrections, NO_CORRECTIONS);
}
