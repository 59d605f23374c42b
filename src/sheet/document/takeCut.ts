import type { CorrectedSheet } from './CorrectedSheet';
import { createEdit } from './correcting';
import { keyOf, placeOf, type Corrections } from './corrections';
import { cutAt, cutsOf } from './cuts';
import { FrameFinder } from './FrameFinder';
import { moveSteps } from './moveSteps';
import { isSameCorrections } from './writeCorrections';

/** The user's own frames stay, and stand in for those of the new cut that they cover. */
export function takeCut(sheet: CorrectedSheet, index: number): Corrections {
  const { found, corrections, edited } = sheet;
  const { frames, grid } = cutAt(cutsOf(found), index);
  const taken: Corrections = {
    ...corrections,
    grid: index > 0 ? grid : undefined,
    cut: index > 0 && !grid ? { image: found.fingerprint, frames } : undefined,
  };
  if (!found.cuts || isSameCorrections(taken, corrections)) return corrections;

  const [finder, refs] = [FrameFinder.of(frames), frames.map(placeOf)];
  const edits = corrections.edits.map((edit) => {
    const { frame, replaces, isRemoved } = edit;
    if (!frame || isRemoved || edited.misfits.has(edit)) return edit;
    // A drawn frame may be meant as a second one, round several sprites.
    const within = replaces.length > 0 ? finder.within(frame) : [];
    const covered = within.length > 0 ? within : [finder.find(frame) ?? []].flat();
    const replaced = covered.map((at) => refs[at]!);
    return createEdit({ found: { ...found, frames } }, replaced, frame);
  });
  const own = new Set(edits.map(({ frame }) => frame && keyOf(frame)));
  return moveSteps(
    { ...taken, edits },
    frames,
    refs,
    (step) => step.pixels !== undefined || !own.has(keyOf(step)),
  );
}
