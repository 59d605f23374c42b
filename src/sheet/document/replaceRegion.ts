import { area, sameRectangle, sharedArea, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import type { CorrectedSheet } from './CorrectedSheet';
import { checkFrameCount, createEdit, editsWithout, originalsOf } from './correcting';
import {
  keyOf,
  placeOf,
  type Corrections,
  type FrameEdit,
  type FrameRef,
  type Place,
} from './corrections';
import { indexOfCut } from './cuts';
import { FrameFinder } from './FrameFinder';
import { moveSteps } from './moveSteps';
import { byPosition } from './writeCorrections';

/** The frames whose art lies mostly in the region. */
export function framesOfRegion(sheet: CorrectedSheet, region: Place): number[] {
  return sheet.frames.flatMap((frame, index) => (isMostlyIn(frame, region) ? index : []));
}

/** Leaves out what the region's edge has cut off a frame that stays, and any cut that repeats. */
export function withoutSlivers(sheet: CorrectedSheet, region: Place, cuts: readonly Cut[]): Cut[] {
  const staying = sheet.frames.filter(
    (frame) =>
      frame.page === region.page &&
      sharedArea(frame, region) > 0 &&
      !isMostlyIn(frame, region) &&
      !holds(frame, region),
  );
  const { x, y, width, height } = region;
  const inner = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  const isSliver = ({ ink }: Frame): boolean =>
    ink !== undefined && !holds(inner, ink) && staying.some((frame) => holds(frame, ink));
  return cuts
    .map(({ frames }) => ({ frames: frames.filter((frame) => !isSliver(frame)) }))
    .filter(({ frames }, at, all) => frames.length > 0 && indexOfCut(all, frames) === at);
}

/** `made` take the place of the frames in the region, also of those that were removed there. */
export function replaceRegion(
  sheet: CorrectedSheet,
  region: Place,
  made: readonly Frame[],
): Corrections {
  const indexes = framesOfRegion(sheet, region);
  const old = indexes.map((index) => sheet.frameAt(index));
  if (old.some(({ rotation }) => rotation)) throw new Error('Only upright frames can be cut.');
  checkFrameCount(sheet.frames.length - old.length + made.length);
  const removals = sheet.edited.removed
    .filter(({ frame }) => isMostlyIn(frame, region))
    .map(({ edit }) => edit);
  const kept = editsWithout(sheet, [
    ...old.map((each) => sheet.edited.editOf.get(each)),
    ...removals,
  ]);
  const originals = [...originalsOf(sheet, indexes), ...removals.flatMap((each) => each.replaces)];
  const { shares, unused } = shareOut(originals, made);

  const uses = new Map<string, number>();
  for (const ref of [...kept.flatMap(({ replaces }) => replaces), ...shares.flat()]) {
    uses.set(keyOf(ref), (uses.get(keyOf(ref)) ?? 0) + 1);
  }
  const edits: FrameEdit[] = [];
  const refs = made.map((frame, at): FrameRef => {
    const [first, ...others] = shares[at]!;
    const isAlone = first && others.length === 0 && uses.get(keyOf(first)) === 1;
    // A frame that is just as it was found needs no correction.
    if (isAlone && sameRectangle(first, frame)) return first;
    edits.push(createEdit(sheet, shares[at]!, frame));
    return { ...placeOf(frame), name: first?.name };
  });
  // In the file's order, so that ragged rows are numbered the same after a reload.
  edits.sort((a, b) => byPosition(a.frame!, b.frame!));
  for (const ref of unused) if (!uses.has(keyOf(ref))) edits.push({ replaces: [ref] });
  const replaced = new Set<number | undefined>(indexes);
  return moveSteps({ ...sheet.corrections, edits: [...kept, ...edits] }, made, refs, (step) =>
    replaced.has(sheet.indexOf(step)),
  );
}

/** Each found frame goes to the part that is most like it. A part without one takes that under it. */
function shareOut(
  refs: readonly FrameRef[],
  parts: readonly Frame[],
): { shares: FrameRef[][]; unused: FrameRef[] } {
  const shares = new Map<Frame | undefined, FrameRef[]>(parts.map((part) => [part, []]));
  const unused: FrameRef[] = [];
  for (const ref of refs) (shares.get(FrameFinder.of(parts).under(ref)) ?? unused).push(ref);
  const refOf = new Map<Frame | undefined, FrameRef>(
    refs.map((ref) => [{ ...ref, origin: { x: 0, y: 0 } }, ref]),
  );
  const finder = FrameFinder.of([...refOf.keys()] as Frame[]);
  return {
    shares: parts.map((part) => {
      const share = shares.get(part)!;
      return share.length > 0 ? share : [refOf.get(finder.under(part)) ?? []].flat();
    }),
    unused,
  };
}

function isMostlyIn(frame: Frame, region: Place): boolean {
  const { ink = frame, page } = frame;
  return page === region.page && sharedArea(ink, region) > area(ink) / 2;
}

function holds(outer: Rectangle, inner: Rectangle): boolean {
  return sharedArea(outer, inner) === area(inner);
}
