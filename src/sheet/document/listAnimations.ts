import type { Animation } from '../../domain/sprite/Sheet';
import { DEFAULT_DURATION } from '../../domain/sprite/Sheet';
import { freeName, plainLine } from '../../domain/text';
import { isAutomatic, type FoundSheet } from '../FoundSheet';
import { Hash } from '../Hash';
import { describeRectangle, type Corrections, type Flag, type OwnAnimation } from './corrections';
import { REMOVED, type EditedFrames } from './EditedFrames';

export interface ListedAnimation extends Animation {
  /** Made up by the slicer, given by an atlas, or named or changed by the user. */
  readonly kind: 'automatic' | 'tag' | 'own';
  readonly own?: OwnAnimation;
  /** The atlas's animation that this is, or stands in for. */
  readonly tag?: string;
}

/** The numbers of a tag's frames, and after a space a hash of their art. */
export function signatureOf(found: FoundSheet, tag: string | undefined): string | undefined {
  const frames = found.animations.find(({ name }) => name === tag)?.frames;
  if (!frames) return undefined;
  const hash = new Hash();
  for (const index of frames) hash.add(parseInt(found.frames[index]!.pixels ?? '0', 36) | 0);
  return `${frames.join()} ${hash.toString()}`;
}

/** A repainting keeps a tag's numbers, and a frame added before it keeps its art. */
export function isTagUnchanged(found: FoundSheet, { tag, overrides }: OwnAnimation): boolean {
  if (overrides === undefined) return false;
  const now = signatureOf(found, tag)?.split(' ') ?? [];
  return overrides.split(' ').some((half, at) => half === now[at]);
}

/** The found animations, each in its place or replaced there, and then the user's others. */
export function listAnimations(
  found: FoundSheet,
  corrections: Corrections,
  edited: EditedFrames,
): { animations: ListedAnimation[]; flags: Flag[] } {
  const flags: Flag[] = [];
  const list = new Map<string, ListedAnimation>();
  for (const animation of found.animations) {
    const { name } = animation;
    const isRow = isAutomatic(found, name);
    if (!isRow && corrections.deletedTags.includes(name)) continue;
    const followed = followEdits(animation, edited, isRow);
    if (!isRow) list.set(name, { ...followed, kind: 'tag', tag: name });
    else if (followed.frames.length > 0) list.set(name, { ...followed, kind: 'automatic' });
  }

  const standIns = new Map<string | undefined, ListedAnimation>();
  const others: ListedAnimation[] = [];
  for (const own of corrections.animations.toSorted((a, b) => a.order - b.order)) {
    const base = own.tag === undefined ? undefined : list.get(own.tag);
    const isCurrent = !own.steps || isTagUnchanged(found, own);
    const tag = base?.kind === 'tag' && isCurrent && !standIns.has(own.tag) ? own.tag : undefined;
    const timed = own.steps ? resolveSteps(own, edited, flags) : retime(base, own);
    const listed: ListedAnimation = { ...timed, name: own.name, kind: 'own', own, tag };
    if (!own.steps && !base) flags.push({ text: `${quoted(own.name)} is no longer in the atlas.` });
    else if (tag !== undefined) standIns.set(tag, listed);
    else if (list.get(own.name)?.kind === 'automatic') standIns.set(own.name, listed);
    else others.push(listed);
  }

  const all = [...[...list].map(([name, each]) => standIns.get(name) ?? each), ...others];
  const animations = withDistinctNames(all);
  for (const { name, frames, own } of animations) {
    if (frames.length > 0 || own?.steps?.some(({ seenIn }) => seenIn !== undefined)) continue;
    flags.push({
      text: `${quoted(name)} has no frames left. Restore one, or delete the animation.`,
    });
  }
  return { animations, flags };
}

function followEdits(animation: Animation, edited: EditedFrames, isRow: boolean): Animation {
  const frames: number[] = [];
  const durations: number[] = [];
  animation.frames.forEach((step, at) => {
    const index = edited.untouched(step);
    if (index >= 0) frames.push(index);
    else {
      // A merged frame stands in for several steps, and plays once.
      const before = animation.frames[at - 1] ?? step;
      const played = before === step ? [] : edited.stepsFor(before, isRow);
      frames.push(...edited.stepsFor(step, isRow).filter((each) => !played.includes(each)));
    }
    const duration = animation.durations?.[at];
    while (duration !== undefined && durations.length < frames.length) durations.push(duration);
  });
  return { name: animation.name, frames, ...(animation.durations && { durations }) };
}

function resolveSteps(
  { name, steps = [] }: OwnAnimation,
  edited: EditedFrames,
  flags: Flag[],
): Omit<Animation, 'name'> {
  const frames: number[] = [];
  const durations: number[] = [];
  for (const step of steps) {
    const isMisfit = step.seenIn !== undefined;
    const index = isMisfit ? edited.find(step) : edited.exactly(step);
    if (index === undefined || isMisfit) {
      const what = index === undefined ? 'there is none now' : 'the art has changed';
      const text = `${quoted(name)} has a frame at ${describeRectangle(step)}, where ${what}.`;
      flags.push({ text, rectangle: step });
    }
    if (index === undefined || index === REMOVED) continue;
    frames.push(index);
    durations.push(step.duration ?? ownDuration(edited, index));
  }
  return { frames, ...(steps.some(({ duration }) => duration !== undefined) && { durations }) };
}

function retime(base: Animation | undefined, { duration }: OwnAnimation): Omit<Animation, 'name'> {
  if (!base || duration === undefined) return base ?? { frames: [] };
  return { frames: base.frames, durations: base.frames.map(() => duration) };
}

function ownDuration({ frames }: EditedFrames, index: number): number {
  return frames[index]!.duration || DEFAULT_DURATION;
}

/** An atlas that gains a name, or changes a tag, wins that name. The user's animation stays too. */
function withDistinctNames(animations: readonly ListedAnimation[]): ListedAnimation[] {
  const taken = new Set(animations.filter(({ own }) => !own).map(({ name }) => name));
  return animations.map((animation) => {
    if (!animation.own) return animation;
    const name = taken.has(animation.name)
      ? freeName(`${animation.name} (yours)`, taken)
      : animation.name;
    taken.add(name);
    return { ...animation, name };
  });
}

export function quoted(name: string): string {
  return `"${plainLine(name, 60)}"`;
}
