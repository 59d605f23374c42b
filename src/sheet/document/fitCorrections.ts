import type { Point } from '../../domain/geometry';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundSheet } from '../FoundSheet';
import { keyOf, placeOf } from './corrections';
import type { Corrections, FrameEdit, FrameRef, Place, Step } from './corrections';
import { FrameFinder } from './FrameFinder';
import { FrameMatcher, type Match } from './FrameMatcher';
import { stampOf } from './imageStamp';
import { isTagUnchanged, signatureOf } from './listAnimations';

/**
 * Brings corrections up to date with the image: each rectangle goes where its art has gone, and one
 * that cannot be placed is marked with `seenIn`. `isRecut` says that the user has changed the grid
 * or the background, and so wants the new frames in place of the old rectangles.
 */
export function fitCorrections(
  corrections: Corrections,
  found: FoundSheet,
  isRecut = false,
): Corrections {
  const refs = [
    ...corrections.edits.flatMap(({ replaces }) => replaces),
    ...corrections.animations.flatMap(({ steps = [] }) => steps),
  ];
  const knownArt = new Set(refs.map(({ pixels }) => pixels));
  const matcher = new FrameMatcher(found, corrections.image, knownArt, isRecut);
  const madeFrames = new Map<string, Place>();
  const edits = corrections.edits.flatMap((edit) => {
    let fitted = fitEdit(edit, matcher, isRecut);
    if (fitted?.frame && matcher.isCutAnew(edit.over ? [edit.over] : edit.replaces)) {
      fitted = withoutBlame(fitted, fitted.frame, found);
      if (!isRecut) fitted = inPlaceOfFound(fitted, found, corrections);
    }
    if (edit.frame && fitted?.frame) madeFrames.set(keyOf(edit.frame), placeOf(fitted.frame));
    return fitted ?? [];
  });

  const fitSteps = (steps: readonly Step[]): Step[] => {
    // Only a found frame has `pixels`. One that the user made goes with its edit.
    const madeFor = (step: Step): Place | undefined =>
      step.pixels === undefined ? madeFrames.get(keyOf(step)) : undefined;
    const matches = matcher.matchAll(steps.filter((step) => !madeFor(step))).values();
    return steps.map(({ duration, ...ref }) => {
      const made = madeFor(ref);
      const fitted = made ? { ...ref, ...made, seenIn: undefined } : matches.next().value!.ref;
      return duration === undefined ? fitted : { ...fitted, duration };
    });
  };
  return {
    ...corrections,
    image: stampOf(found),
    edits,
    animations: corrections.animations.map((own) =>
      own.steps
        ? {
            ...own,
            steps: fitSteps(own.steps),
            overrides: isTagUnchanged(found, own) ? signatureOf(found, own.tag) : own.overrides,
          }
        : own,
    ),
    erased: corrections.erased.map((erasure) => {
      const [match] = matcher.matchAll(erasure.over ? [erasure.over] : []);
      if (!match || match.how === 'misfit') return erasure;
      return { ...follow(erasure, erasure.over, match, matcher), over: match.ref };
    }),
  };
}

function fitEdit(edit: FrameEdit, matcher: FrameMatcher, isRecut: boolean): FrameEdit | undefined {
  const before = edit.over ? [edit.over] : edit.replaces;
  const matches = matcher.matchAll(before);
  const frame = edit.frame && follow(edit.frame, before[0], matches[0], matcher);
  if (edit.over) {
    const { ref, how } = matches[0]!;
    const isGone = how === 'misfit' || how === 'pinned';
    return { ...edit, frame, over: isRecut && isGone ? undefined : ref };
  }
  if (edit.frame && !edit.isRemoved)
    return { ...edit, frame, replaces: matches.map(({ ref }) => ref) };

  // A removal was about one picture, and must not hide whatever comes to lie in its place.
  if (isRecut && matches.some(({ how }) => how !== 'same')) return undefined;
  const replaces = matches.map(({ ref, how }, at) => {
    const old = before[at]!;
    const hasNewArt = how === 'changed' && old.pixels !== undefined;
    return hasNewArt ? { ...old, seenIn: matcher.seenIn(old) } : ref;
  });
  return { ...edit, frame, replaces };
}

/** If a frame now seems to cut a sprite, the slicer has changed its mind and the art has not moved. */
function withoutBlame(edit: FrameEdit, frame: Place, { frames, images }: FoundSheet): FrameEdit {
  return edit.wasClean && checkRectangle(frame, frames, images)
    ? { ...edit, wasClean: false }
    : edit;
}

/**
 * A frame that was drawn round a sprite which the slicer missed stands in for it once it is found.
 * The first release did not record `over`, so there only the very same rectangle tells.
 */
function inPlaceOfFound(
  edit: FrameEdit,
  found: FoundSheet,
  { image, grid, cut }: Corrections,
): FrameEdit {
  const { frame, replaces, over, isRemoved } = edit;
  if (!frame || replaces.length > 0 || isRemoved) return edit;
  // A cut that the user is trying says nothing of what the slicer missed.
  if (over && (grid ?? cut)) return edit;
  const finder = FrameFinder.of(found.frames);
  const similar = found.frames[finder.find(placeOf(frame)) ?? -1];
  const wasMissed = over
    ? finder.exactly(over) === undefined && over.pixels !== similar?.pixels
    : image !== undefined || finder.at(frame).length > 0;
  return similar && wasMissed ? { ...edit, replaces: [placeOf(frame)], over: undefined } : edit;
}

/** Moves something by as much as its frame has moved. */
function follow<Thing extends Point & { page: number }>(
  thing: Thing,
  before: FrameRef | undefined,
  match: Match | undefined,
  matcher: FrameMatcher,
): Thing {
  if (!before || !match) return thing;
  const { x, y } = matcher.shiftOf(before, match);
  return { ...thing, x: thing.x + x, y: thing.y + y, page: match.ref.page };
}
