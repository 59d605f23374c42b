// Each function returns new corrections, after a change to some frames.

import { liesWithin, union, type Point, type Rectangle } from '../../domain/geometry';
import { forEachMode, type Mode } from '../../domain/sprite/mode';
import type { Frame } from '../../domain/sprite/Sheet';
import { checkRectangle } from '../code/checkRectangle';
import type { CorrectedSheet } from './CorrectedSheet';
import {
  describeRectangle,
  type DrawnFrame,
  type FrameEdit,
  type FrameRef,
  type Corrections,
} from './corrections';
import { FrameFinder, refTo } from './FrameFinder';

/** The new frame is picked, so that it shows at once. */
export function drawFrame(sheet: CorrectedSheet, mode: Mode, rectangle: FrameRef): Corrections {
  if (sheet.finder.exactly(rectangle).length > 0) {
    throw new Error(`There is a frame at ${describeRectangle(rectangle)} already.`);
  }
  const corrections = replaceFrames(
    sheet,
    [],
    new FrameFinder(sheet.found.frames).frameFrom(rectangle),
  );
  const picked = [...(corrections.picks[mode] ?? []), refTo(rectangle)];
  return { ...corrections, picks: { ...corrections.picks, [mode]: picked } };
}

/** Unless it is given, the origin stays on the same pixel of the image. */
export function adjustFrame(
  sheet: CorrectedSheet,
  index: number,
  change: Partial<Rectangle> & { origin?: Point },
): Corrections {
  const old = frameAt(sheet, index);
  const { x = old.x, y = old.y, width = old.width, height = old.height } = change;
  const moved = refit(old, { x, y, width, height });
  return replaceFrames(sheet, [index], { ...moved, origin: change.origin ?? moved.origin });
}

export function mergeFrames(sheet: CorrectedSheet, indexes: readonly number[]): Corrections {
  const frames = [...new Set(indexes)].map((index) => frameAt(sheet, index));
  if (frames.length < 2) throw new Error('Pick two or more frames to merge.');
  if (frames.some(({ page, rotation }) => page !== frames[0]!.page || rotation)) {
    throw new Error('Only upright frames of one page can be merged.');
  }
  const body = frames.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  const box = frames.reduce<Rectangle>(union, body);
  return replaceFrames(sheet, [...new Set(indexes)], refit(body, box));
}

export function removeFrames(sheet: CorrectedSheet, indexes: readonly number[]): Corrections {
  if (indexes.length === 0) throw new Error('Pick the frames to remove.');
  const corrections = replaceFrames(sheet, [...new Set(indexes)], undefined);
  if (new Set(indexes).size === sheet.edited.frames.length) {
    throw new Error('A sheet needs at least one frame.');
  }
  return corrections;
}

/** Drops the corrections that are flagged because they no longer fit the image. */
export function forgetFlagged({
  found,
  corrections,
  edited,
  finder,
  flags,
}: CorrectedSheet): Corrections {
  const edits = corrections.edits.filter((edit) => !edited.misfits.has(edit));
  const preview = corrections.preview.filter(
    (each) => !flags.some(({ rectangle }) => rectangle === each),
  );
  const cutting = found.cuttingProblem ? { grid: undefined, background: undefined } : {};
  return mapRefs({ ...corrections, ...cutting, edits, preview }, (refs) =>
    refs.filter((ref) => finder.find(ref) !== undefined),
  );
}

export function frameAt({ edited }: CorrectedSheet, index: number): Frame {
  const frame = edited.frames[index];
  if (frame) return frame;
  throw new RangeError(
    `There is no frame ${index}: they run from 0 to ${edited.frames.length - 1}.`,
  );
}

export function createEdit(
  { found }: CorrectedSheet,
  replaces: readonly FrameRef[],
  { x, y, width, height, page, origin }: DrawnFrame,
): FrameEdit {
  const frame = { x, y, width, height, page, origin };
  const image = found.images[page];
  if (!image) throw new RangeError(`The sheet has no page ${page}.`);
  if (!liesWithin(frame, image)) {
    throw new RangeError(
      `${describeRectangle(frame)} leaves the image, which is ${image.width} × ${image.height}.`,
    );
  }
  return { replaces, frame, wasClean: !checkRectangle(frame, found.frames, found.images) };
}

function refit(frame: Frame, rectangle: Rectangle): DrawnFrame {
  const { page, origin, rotation } = frame;
  if (rotation) return { ...rectangle, page, origin };
  const [x, y] = [frame.x + origin.x - rectangle.x, frame.y + origin.y - rectangle.y];
  return { ...rectangle, page, origin: { x, y } };
}

function replaceFrames(
  sheet: CorrectedSheet,
  indexes: readonly number[],
  made: DrawnFrame | undefined,
): Corrections {
  const frames = indexes.map((index) => frameAt(sheet, index));
  // The edit that created a frame is merged into this one, so edits refer only to found frames.
  const folded = frames.map((frame) => sheet.edited.editOf.get(frame));
  const asFound = new FrameFinder(sheet.found.frames);
  const asFoundNow = (ref: FrameRef): FrameRef =>
    refTo(sheet.found.frames[asFound.find(ref) ?? -1] ?? ref);
  const replaces = frames.flatMap(
    (frame, at) => folded[at]?.replaces.map(asFoundNow) ?? refTo(frame),
  );
  const edit = made ? createEdit(sheet, replaces, made) : { replaces };
  const firstFolded = sheet.corrections.edits.findIndex((other) => folded.includes(other));
  const edits = sheet.corrections.edits.filter((other) => !folded.includes(other));
  if (made || replaces.length > 0)
    edits.splice(firstFolded < 0 ? edits.length : firstFolded, 0, edit);

  const replaced = new Set<number | undefined>(indexes);
  return mapRefs({ ...sheet.corrections, edits }, (refs) => {
    const found = refs.map((ref) => sheet.finder.find(ref));
    return refs.flatMap((ref, at) => {
      if (!replaced.has(found[at])) return [ref];
      const isMergedWithLast = replaced.has(found[at - 1]) && found[at - 1] !== found[at];
      return made && !isMergedWithLast ? [refTo({ ...made, name: frames[0]?.name })] : [];
    });
  });
}

function mapRefs(
  corrections: Corrections,
  map: (refs: readonly FrameRef[]) => FrameRef[],
): Corrections {
  return {
    ...corrections,
    animations: corrections.animations
      .map((own) => ({ ...own, frames: map(own.frames) }))
      .filter(({ frames }) => frames.length > 0),
    picks: forEachMode((mode) => map(corrections.picks[mode] ?? [])),
  };
}
