// Each function returns new corrections, after a change to some frames.

import { liesWithin, union, type Point, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundSheet } from '../FoundSheet';
import { LIMITS } from '../limits';
import type { CorrectedSheet } from './CorrectedSheet';
import { describeRectangle, keyOf, placeOf } from './corrections';
import type { Corrections, DrawnFrame, FrameEdit, FrameRef, Place, Step } from './corrections';
import { FrameFinder } from './FrameFinder';
import { splitRectangle, type Split } from './splitRectangle';

export function drawFrame(sheet: CorrectedSheet, place: Place): Corrections {
  const there = sheet.frames[sheet.indexOf(place) ?? -1];
  if (there && keyOf(there) === keyOf(place)) {
    throw new Error(`There is a frame at ${describeRectangle(place)} already.`);
  }
  return addFrames(sheet, [FrameFinder.of(sheet.found.frames).frameFrom(place)]);
}

export function addFrames(sheet: CorrectedSheet, frames: readonly DrawnFrame[]): Corrections {
  checkFrameCount(sheet.frames.length + frames.length);
  const places = new Set(frames.map(keyOf));
  // A drawn frame that was removed gives way to a new one in its place.
  const kept = sheet.corrections.edits.filter(
    ({ frame, isRemoved, replaces }) =>
      !(isRemoved && frame && replaces.length === 0 && places.has(keyOf(frame))),
  );
  const edits = [...kept, ...frames.map((frame) => createEdit(sheet, [], frame))];
  return { ...sheet.corrections, edits };
}

/** Unless it is given, the origin stays on the same pixel of the image. */
export function adjustFrame(
  sheet: CorrectedSheet,
  index: number,
  change: Partial<Rectangle> & { origin?: Point },
): Corrections {
  const old = sheet.frameAt(index);
  const { x = old.x, y = old.y, width = old.width, height = old.height } = change;
  const moved = refit(old, { x, y, width, height });
  const origin = change.origin ?? moved.origin;
  const isSame =
    keyOf(moved) === keyOf(old) && origin.x === old.origin.x && origin.y === old.origin.y;
  return isSame ? sheet.corrections : replaceFrames(sheet, [index], [{ ...moved, origin }]);
}

export function mergeFrames(sheet: CorrectedSheet, indexes: readonly number[]): Corrections {
  const frames = [...new Set(indexes)].map((index) => sheet.frameAt(index));
  if (frames.length < 2) throw new Error('Pick two or more frames to merge.');
  if (frames.some(({ page, rotation }) => page !== frames[0]!.page || rotation)) {
    throw new Error('Only upright frames of one page can be merged.');
  }
  const body = frames.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  const box = frames.reduce<Rectangle>(union, body);
  return replaceFrames(sheet, [...new Set(indexes)], [refit(body, box)]);
}

export function splitFrame(sheet: CorrectedSheet, index: number, split: Split): Corrections {
  const frame = sheet.frameAt(index);
  if (frame.rotation) throw new Error('Only an upright frame can be split.');
  checkFrameCount(sheet.frames.length - 1 + (split.columns ?? 1) * (split.rows ?? 1));
  const finder = FrameFinder.of(sheet.found.frames);
  const parts = splitRectangle(frame, split).map((part) => {
    const place = { ...part, page: frame.page };
    const holdsOneSprite = finder.within(place).length === 1 && finder.within(frame).length > 1;
    // The parts of one clump stand as their whole did, each on its own middle.
    const y = part.height === frame.height ? frame.origin.y : part.height;
    const origin = { x: Math.floor(part.width / 2), y };
    return holdsOneSprite ? finder.frameFrom(place) : { ...place, origin };
  });
  return replaceFrames(sheet, [index], parts);
}

/** Animations keep their steps, and pass over them until the frames are restored. */
export function removeFrames(sheet: CorrectedSheet, indexes: readonly number[]): Corrections {
  const chosen = [...new Set(indexes)];
  if (chosen.length === 0) throw new Error('Pick the frames to remove.');
  const made = chosen.map((index) => sheet.edited.editOf.get(sheet.frameAt(index)));
  if (chosen.length === sheet.frames.length) throw new Error('A sheet needs at least one frame.');
  const removals = chosen.map((index, at): FrameEdit => {
    const edit = made[at];
    return edit ? { ...edit, isRemoved: true } : { replaces: [sheet.refTo(index)] };
  });
  return { ...sheet.corrections, edits: [...editsWithout(sheet, made), ...removals] };
}

/** `positions` count in the sheet's `removed`. */
export function restoreFrames(sheet: CorrectedSheet, positions: readonly number[]): Corrections {
  const { removed } = sheet.edited;
  if (removed.length === 0) throw new Error('No frame has been removed.');
  const edits = [...new Set(positions)].map((position) => {
    const edit = removed[position]?.edit;
    if (edit) return edit;
    throw new RangeError(
      `There is no removed frame ${position}: they run from 0 to ${removed.length - 1}.`,
    );
  });
  const restored = edits.flatMap((edit) => (edit.frame ? { ...edit, isRemoved: undefined } : []));
  return { ...sheet.corrections, edits: [...editsWithout(sheet, edits), ...restored] };
}

/** Puts frames back as they were found. A drawn one goes, and the parts of a split are one again. */
export function resetFrames(sheet: CorrectedSheet, indexes: readonly number[]): Corrections {
  const chosen = new Set(indexes.map((index) => sheet.edited.editOf.get(sheet.frameAt(index))));
  const originals = new Set([...chosen].flatMap((edit) => edit?.replaces.map(keyOf) ?? []));
  const undone = sheet.corrections.edits.filter(
    (edit) => chosen.has(edit) || edit.replaces.some((ref) => originals.has(keyOf(ref))),
  );
  if (undone.length === 0) throw new Error('Pick frames that you have corrected.');
  const undoneAt = new Map(undone.map((edit) => [edit.frame && keyOf(edit.frame), edit]));
  const editOf = (step: Step | undefined): FrameEdit | undefined =>
    step && undoneAt.get(keyOf(step));
  return mapSteps({ ...sheet.corrections, edits: editsWithout(sheet, undone) }, (steps) =>
    steps.flatMap((step, at) => {
      const [edit, before] = [editOf(step), editOf(steps[at - 1])];
      if (!edit) return [step];
      const firstKey = ({ replaces: [first] }: FrameEdit): unknown => first && keyOf(first);
      const isOtherPart = before && before !== edit && firstKey(before) === firstKey(edit);
      return isOtherPart ? [] : edit.replaces.map((ref) => ({ ...ref, duration: step.duration }));
    }),
  );
}

/** Gives up what no longer fits the image, and takes the new art where a frame is still there. */
export function forgetFlagged(sheet: CorrectedSheet): Corrections {
  const { found, corrections, edited } = sheet;
  const kept: Corrections = {
    ...corrections,
    edits: editsWithout(sheet, [...edited.misfits.keys()]),
    animations: corrections.animations.filter((own) =>
      sheet.listed.some((each) => each.own === own),
    ),
    erased: corrections.erased.filter(
      ({ everywhere }, at) => everywhere === true || found.erasedColours?.[at] !== null,
    ),
    ...(found.cuttingProblem && { grid: undefined, background: undefined }),
  };
  const finder = FrameFinder.of(found.frames);
  const forgotten = new Set([...edited.misfits.keys()].map(({ frame }) => frame && keyOf(frame)));
  const settled = mapSteps(kept, (steps) =>
    steps.flatMap((step) => {
      if (step.seenIn === undefined && !forgotten.has(keyOf(step))) return [step];
      const frame = found.frames[finder.find(step) ?? -1];
      return frame ? [{ ...finder.refTo(frame), duration: step.duration }] : [];
    }),
  );
  const empty = sheet.listed.filter(({ frames }) => frames.length === 0);
  return {
    ...settled,
    animations: settled.animations.filter(
      ({ name }) => !empty.some(({ own }) => own?.name === name),
    ),
    deletedTags: [...settled.deletedTags, ...empty.flatMap(({ tag }) => tag ?? [])],
  };
}

export function createEdit(
  { found }: CorrectedSheet,
  replaces: readonly FrameRef[],
  drawn: DrawnFrame,
): FrameEdit {
  const frame = { ...placeOf(drawn), origin: drawn.origin };
  checkPlace(found, frame);
  const finder = FrameFinder.of(found.frames);
  const under = replaces.length === 0 ? finder.under(frame) : undefined;
  const wasClean = !checkRectangle(frame, found.frames, found.images);
  return { replaces, frame, ...(under && { over: finder.refTo(under) }), wasClean };
}

export function checkPlace({ images }: FoundSheet, place: Place): void {
  const image = images[place.page];
  if (!image) throw new RangeError(`The sheet has no page ${place.page}.`);
  if (!liesWithin(place, image)) {
    throw new RangeError(
      `${describeRectangle(place)} leaves the image, which is ${image.width} × ${image.height}.`,
    );
  }
}

function refit(frame: Frame, rectangle: Rectangle): DrawnFrame {
  const { page, origin, rotation } = frame;
  if (rotation) return { ...rectangle, page, origin };
  const [x, y] = [frame.x + origin.x - rectangle.x, frame.y + origin.y - rectangle.y];
  return { ...rectangle, page, origin: { x, y } };
}

/** The found frames that these frames are, or stand in for. */
export function originalsOf(sheet: CorrectedSheet, indexes: readonly number[]): FrameRef[] {
  const finder = FrameFinder.of(sheet.found.frames);
  const settle = (ref: FrameRef): FrameRef[] => {
    if (ref.seenIn === undefined) return [ref];
    const frame = sheet.found.frames[finder.find(ref) ?? -1];
    return frame ? [finder.refTo(frame)] : [];
  };
  const refs = indexes.flatMap(
    (index) =>
      sheet.edited.editOf.get(sheet.frameAt(index))?.replaces.flatMap(settle) ?? sheet.refTo(index),
  );
  return [
    ...new Map(
      refs.map((ref) => [`${keyOf(ref)} ${ref.nth ?? 0} ${ref.name ?? ''}`, ref]),
    ).values(),
  ];
}

function replaceFrames(
  sheet: CorrectedSheet,
  indexes: readonly number[],
  made: readonly DrawnFrame[],
): Corrections {
  // The edit that created a frame is folded into the new one, so edits refer only to found frames.
  const folded = indexes.map((index) => sheet.edited.editOf.get(sheet.frameAt(index)));
  const shares = shareOut(originalsOf(sheet, indexes), made);
  const edits = [
    ...editsWithout(sheet, folded),
    ...made.map((each, at) => createEdit(sheet, shares[at]!, each)),
  ];

  const replaced = new Set<number | undefined>(indexes);
  return mapSteps({ ...sheet.corrections, edits }, (steps) => {
    const found = steps.map((step) => sheet.indexOf(step));
    if (!found.some((index) => replaced.has(index))) return steps;
    return steps.flatMap((step, at) => {
      if (!replaced.has(found[at])) return [step];
      const isMergedWithLast = replaced.has(found[at - 1]) && found[at - 1] !== found[at];
      const { duration } = step;
      return isMergedWithLast
        ? []
        : made.map((each, part) => ({ ...placeOf(each), name: shares[part]![0]?.name, duration }));
    });
  });
}

/** Each part of a split replaces the found frames under it, and the first also any others. */
function shareOut(refs: readonly FrameRef[], parts: readonly DrawnFrame[]): FrameRef[][] {
  if (parts.length === 1) return [[...refs]];
  const finder = FrameFinder.of(parts);
  const shares = parts.map((): FrameRef[] => []);
  for (const ref of refs) {
    const over = finder.touching(ref);
    for (const part of over.length > 0 ? over : [0]) shares[part]!.push(ref);
  }
  return shares;
}

export function editsWithout(
  { corrections }: CorrectedSheet,
  edits: readonly unknown[],
): FrameEdit[] {
  const gone = new Set(edits);
  return corrections.edits.filter((edit) => !gone.has(edit));
}

function mapSteps(
  corrections: Corrections,
  map: (steps: readonly Step[]) => readonly Step[],
): Corrections {
  const animations = corrections.animations.map((own) => {
    const steps = own.steps && map(own.steps);
    return steps === own.steps ? own : { ...own, steps };
  });
  return { ...corrections, animations };
}

export function checkFrameCount(count: number): void {
  if (count > LIMITS.frames) throw new Error(`A sheet can have at most ${LIMITS.frames} frames.`);
}
