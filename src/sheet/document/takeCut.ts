import { checkRectangle } from '../code/checkRectangle';
import type { CorrectedSheet } from './CorrectedSheet';
import type { Corrections } from './corrections';
import { cutAt, cutsOf } from './cuts';
import { isSameCorrections } from './writeCorrections';

/** Only the cut changes. Stored rectangles stand, as when the slicer comes to find other frames. */
export function takeCut(
  { found, corrections, edited }: CorrectedSheet,
  index: number,
): Corrections {
  const { frames, grid } = cutAt(cutsOf(found), index);
  const taken: Corrections = {
    ...corrections,
    grid: index > 0 ? grid : undefined,
    cut: index > 0 && !grid ? { image: found.fingerprint, frames } : undefined,
  };
  if (!found.cuts || isSameCorrections(taken, corrections)) return corrections;
  // Whether a frame cuts a sprite depends on the cut, and must not be taken for art that moved.
  const edits = corrections.edits.map((edit) =>
    edit.frame && !edited.misfits.has(edit)
      ? { ...edit, wasClean: !checkRectangle(edit.frame, frames, found.images) }
      : edit,
  );
  return { ...taken, edits };
}
