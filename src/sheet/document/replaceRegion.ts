import { area, sameRectangle, sharedArea, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import type { CorrectedSheet } from './CorrectedSheet';
import { checkFrameCount, createEdit, editsWithout, originalsOf } from './correcting';
import { keyOf, type Corrections, type FrameEdit, type FrameRef, type Place } from './corrections';
import { coveredFrames } from './coveredFrames';
import { indexOfCut } from './cuts';
import { FrameFinder } from './FrameFinder';
import { byPosition } from './writeCorrections';

/** The frames whose art lies mostly in the region. */
export function framesOfRegion(sheet: CorrectedSheet, region: Place): number[] {
  return sheet.frames.flatMap((frame, index) => (isMostlyIn(frame, region) ? index : []));
}

/** The frames in the region that the user's animations play, which no cut of it replaces. */
export function playedIn(sheet: CorrectedSheet, region: Place): Frame[] {
  const played = new Set(sheet.listed.flatMap(({ own, frames }) => (own?.steps ? frames : [])));
  return framesOfRegion(sheet, region)
    .filter((index) => played.has(index))
    .map((index) => sheet.frameAt(index));
}

/** What each of the slicer's cuts would leave in the region, without those that repeat. */
export function fitToSheet(sheet: CorrectedSheet, region: Place, cuts: readonly Cut[]): Cut[] {
  const [isSliver, withPlayed] = [sliverTest(sheet, region), playedKeeper(sheet, region)];
  return cuts
    .map(({ frames }) => frames.filter((frame) => !isSliver(frame)))
    .map((frames) => ({ frames: withPlayed(frames) }))
    .filter(({ frames }, at, all) => frames.length > 0 && indexOfCut(all, frames) === at);
}

/** A played frame stands in for each new one that it covers, unless that holds other art too. */
function playedKeeper(sheet: CorrectedSheet, region: Place): (made: readonly Frame[]) => Frame[] {
  const played = playedIn(sheet, region);
  const kept = played.map((frame) => ({ places: [frame], frame }));
  const finder = FrameFinder.of(sheet.found.frames);
  const playedArt = new Set(played.flatMap((frame) => finder.within(frame)));
  return (made) => {
    const covered = coveredFrames(kept, FrameFinder.of(made));
    const givesWay = (frame: Frame, at: number): boolean =>
      covered.has(at) && finder.within(frame).every((index) => playedArt.has(index));
    return [...played, ...made.filter((frame, at) => !givesWay(frame, at))];
  };
}

/** A sliver is what the region's edge has cut off a frame that stays. */
function sliverTest(sheet: CorrectedSheet, region: Place): (frame: Frame) => boolean {
  const staying = sheet.frames.filter(
    (frame) =>
      frame.page === region.page &&
      sharedArea(frame, region) > 0 &&
      !isMostlyIn(frame, region) &&
      !holds(frame, region),
  );
  const { x, y, width, height } = region;
  const inner = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  return ({ ink }) =>
    ink !== undefined && !holds(inner, ink) && staying.some((frame) => holds(frame, ink));
}

/** `frames` take the place of those in the region that are not played, or were removed there. */
export function replaceRegion(
  sheet: CorrectedSheet,
  region: Place,
  frames: readonly Frame[],
): Corrections {
  const played = new Set(playedIn(sheet, region).map(keyOf));
  const made = frames.filter((frame) => !played.has(keyOf(frame)));
  const indexes = framesOfRegion(sheet, region).filter(
    (index) => !played.has(keyOf(sheet.frameAt(index))),
  );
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
  const edits = made.flatMap((frame, at): FrameEdit[] => {
    const [first, ...others] = shares[at]!;
    const isAlone = first && others.length === 0 && uses.get(keyOf(first)) === 1;
    // A frame that is just as it was found needs no correction.
    return isAlone && sameRectangle(first, frame) ? [] : [createEdit(sheet, shares[at]!, frame)];
  });
  // In the file's order, so that ragged rows are numbered the same after a reload.
  edits.sort((a, b) => byPosition(a.frame!, b.frame!));
  for (const ref of unused) if (!uses.has(keyOf(ref))) edits.push({ replaces: [ref] });
  return { ...sheet.corrections, edits: [...kept, ...edits] };
}

/**
 * Each found frame goes to the part that is most like it. A part without one takes that under it, or
 * the nearest: as a drawn frame it would join an animation outside the region.
 */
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
      return share.length > 0
        ? share
        : [refOf.get(finder.under(part)) ?? nearest(refs, part) ?? []].flat();
    }),
    unused,
  };
}

function nearest(refs: readonly FrameRef[], part: Rectangle): FrameRef | undefined {
  const distance = ({ x, y, width, height }: Rectangle): number =>
    (x - part.x + (width - part.width) / 2) ** 2 + (y - part.y + (height - part.height) / 2) ** 2;
  return refs[0] && refs.reduce((best, ref) => (distance(ref) < distance(best) ? ref : best));
}

function isMostlyIn(frame: Frame, region: Place): boolean {
  const { ink = frame, page } = frame;
  return page === region.page && sharedArea(ink, region) > area(ink) / 2;
}

function holds(outer: Rectangle, inner: Rectangle): boolean {
  return sharedArea(outer, inner) === area(inner);
}
