// Each function returns new corrections, after a change to one animation.

import { DEFAULT_DURATION, durationsOf, type Frame } from '../../domain/sprite/Sheet';
import { count, plainLine } from '../../domain/text';
import { LIMITS } from '../limits';
import { CorrectedSheet } from './CorrectedSheet';
import { addFrames } from './correcting';
import { keyOf, type Corrections, type OwnAnimation, type Step } from './corrections';
import { append, FrameFinder } from './FrameFinder';
import { quoted, signatureOf, type ListedAnimation } from './listAnimations';

const LONGEST_NAME = 100;

/** The name as it is kept. One that the sheet has already stays as it is, however odd. */
export function cleanName(sheet: CorrectedSheet, wanted: string): string {
  const name = sheet.named(wanted) ? wanted : plainLine(wanted, LONGEST_NAME);
  if (!name) throw new Error('An animation needs a name.');
  return name;
}

export function requireAnimation(animations: readonly { name: string }[], name: string): void {
  if (animations.some((each) => each.name === name)) return;
  const known = animations.slice(0, 8).map((each) => `"${plainLine(each.name, 30)}"`);
  const more = animations.length > known.length ? ' and more' : '';
  throw new Error(
    `There is no animation ${quoted(name)}. The sheet has ${known.join(', ')}${more}.`,
  );
}

/** It takes the place of one that has this name. */
export function defineAnimation(
  sheet: CorrectedSheet,
  name: string,
  frames: readonly number[],
  durations?: readonly number[],
): Corrections {
  if (frames.length === 0) throw new Error('An animation needs at least one frame.');
  if (frames.length > LIMITS.frames) {
    throw new Error(`An animation can have at most ${LIMITS.frames} steps.`);
  }
  if (durations && durations.length !== frames.length) {
    const given = count(durations.length, 'duration');
    throw new Error(
      `There must be one duration for each step: ${count(frames.length, 'frame')}, but ${given}.`,
    );
  }
  const old = sheet.named(name);
  const order = old?.own?.order ?? nextOrder(sheet);
  const tag = old?.tag;
  // An even pace also suits the frames that the tag may gain, so the atlas is still followed.
  const isEven = new Set(durations).size <= 1;
  if (
    old &&
    tag !== undefined &&
    !old.own?.steps &&
    isEven &&
    frames.join() === old.frames.join()
  ) {
    return put(sheet, old, { name, order, tag, duration: durations?.[0] });
  }
  const steps = frames.map((index, at) => {
    const duration = durations?.[at];
    const isAsFound = duration === (sheet.frameAt(index).duration || DEFAULT_DURATION);
    return isAsFound || duration === undefined
      ? sheet.refTo(index)
      : { ...sheet.refTo(index), duration };
  });
  return put(sheet, old, {
    name,
    order,
    steps: old ? withHiddenSteps(sheet, old, frames, steps) : steps,
    tag,
    overrides: signatureOf(sheet.found, tag),
  });
}

/** A detected row stays, and a named animation is made of it. */
export function renameAnimation(sheet: CorrectedSheet, from: string, name: string): Corrections {
  const old = animationNamed(sheet, from);
  if (old.kind === 'automatic')
    return defineAnimation(sheet, name, old.frames, durationsOf(sheet, old));
  if (name === from) return sheet.corrections;
  const inTheWay = sheet.named(name);
  const corrections = inTheWay ? without(sheet.corrections, inTheWay) : sheet.corrections;
  const own = { ...(old.own ?? { order: nextOrder(sheet), tag: old.tag }), name };
  return put({ corrections }, old, own);
}

export function deleteAnimation(sheet: CorrectedSheet, name: string): Corrections {
  const old = animationNamed(sheet, name);
  if (old.kind === 'automatic')
    throw new Error(`${quoted(name)} is not an animation that you named.`);
  return without(sheet.corrections, old);
}

/** Retiming or reordering keeps the steps that are removed or lost just now, for when they are back. */
function withHiddenSteps(
  sheet: CorrectedSheet,
  old: ListedAnimation,
  frames: readonly number[],
  steps: readonly Step[],
): readonly Step[] {
  const [before, now] = [new Set(old.frames), new Set(frames)];
  if (before.size !== now.size || frames.some((index) => !before.has(index))) return steps;
  const finder = FrameFinder.of(sheet.found.frames);
  const ofTag = sheet.found.animations.find(({ name }) => name === old.tag)?.frames ?? [];
  const oldSteps: readonly Step[] =
    old.own?.steps ?? ofTag.map((index) => finder.refTo(sheet.found.frames[index]!));
  const pace = new Set(steps.map(({ duration }) => duration)).size === 1 ? steps[0] : undefined;
  /** By the frame that they followed; -1 at the start. */
  const hidden = new Map<number, Step[]>();
  let last = -1;
  for (const step of oldSteps) {
    const index = sheet.indexOf(step);
    if (index === undefined) append(hidden, last, { ...step, duration: (pace ?? step).duration });
    else last = index;
  }
  const after = (index: number): Step[] => hidden.get(index)?.splice(0) ?? [];
  return [...after(-1), ...steps.flatMap((step, at) => [step, ...after(frames[at]!)])];
}

function animationNamed(sheet: CorrectedSheet, name: string): ListedAnimation {
  requireAnimation(sheet.listed, name);
  return sheet.named(name)!;
}

function nextOrder({ corrections }: CorrectedSheet): number {
  return corrections.animations.reduce((most, { order }) => Math.max(most, order), 0) + 1;
}

function put(
  { corrections }: Pick<CorrectedSheet, 'corrections'>,
  old: ListedAnimation | undefined,
  own: OwnAnimation,
): Corrections {
  const others = corrections.animations.filter(
    (each) => each !== old?.own && each.name !== own.name,
  );
  const changesNothing = own.name === own.tag && !own.steps && own.duration === undefined;
  return { ...corrections, animations: changesNothing ? others : [...others, own] };
}

function without(corrections: Corrections, { own, tag }: ListedAnimation): Corrections {
  return {
    ...corrections,
    animations: corrections.animations.filter((each) => each !== own),
    deletedTags: tag === undefined ? corrections.deletedTags : [...corrections.deletedTags, tag],
  };
}

/** Makes an animation of rectangles, such as previewed ones. Those that are no frames become frames. */
export function nameRectangles(
  sheet: CorrectedSheet,
  name: string,
  rectangles: readonly Frame[],
): Corrections {
  const indexIn = (each: CorrectedSheet, rectangle: Frame): number => {
    const index = each.indexOf(rectangle) ?? -1;
    return each.frames[index] && keyOf(each.frames[index]) === keyOf(rectangle) ? index : -1;
  };
  const strangers = rectangles.filter((rectangle) => indexIn(sheet, rectangle) < 0);
  const added = addFrames(sheet, [
    ...new Map(strangers.map((each) => [keyOf(each), each])).values(),
  ]);
  const grown = new CorrectedSheet(sheet.found, added);
  return defineAnimation(
    grown,
    name,
    rectangles.map((rectangle) => indexIn(grown, rectangle)),
    rectangles.map(({ duration }) => duration || DEFAULT_DURATION),
  );
}
