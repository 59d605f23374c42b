import { durationsOf, type Animation, type Sheet } from '../../domain/sprite/Sheet';
import { LIMITS } from '../limits';
import { ATLAS_LIMITS, checkLimit } from '../sources/atlas/atlas';
import type { Tag } from '../sources/atlas/jsonSchemas';

/** An entry after the sheet's frames, which repeats one of them for a tag. */
export interface Copy {
  readonly index: number;
  /** The step's duration, if its animation has timing of its own. */
  readonly duration?: number;
}

/**
 * A tag is a range of entries, and an entry has one duration. An animation with any other order or
 * timing gets copies of its frames. Throws if the atlas would be too large to reopen.
 */
export function layOutTags(sheet: Sheet): { copies: Copy[]; frameTags: Tag[] } {
  const { frames, animations } = sheet;
  checkLimit(frames.length, LIMITS.frames, 'frames');
  const stepCount = animations.reduce((sum, animation) => sum + animation.frames.length, 0);
  checkLimit(stepCount, ATLAS_LIMITS.steps, 'animation steps');

  const copies: Copy[] = [];
  const frameTags: Tag[] = [];
  for (const animation of animations) {
    const { name, frames: steps } = animation;
    let [from] = steps;
    if (from === undefined) continue;
    const durations = ownDurations(sheet, animation);
    if (durations || steps.some((index, step) => index !== steps[0]! + step)) {
      from = frames.length + copies.length;
      checkLimit(from + steps.length, ATLAS_LIMITS.entries, 'frames and copies of frames');
      steps.forEach((index, step) => copies.push({ index, duration: durations?.[step] }));
    }
    frameTags.push({ name, from, to: from + steps.length - 1, direction: 'forward' });
  }
  return { copies, frameTags };
}

/** Undefined if the frames' own durations give the same timing. */
function ownDurations(sheet: Sheet, animation: Animation): number[] | undefined {
  if (!animation.durations) return undefined;
  const played = durationsOf(sheet, animation);
  const ofFrames = durationsOf(sheet, { ...animation, durations: undefined });
  return played.some((duration, step) => duration !== ofFrames[step]) ? played : undefined;
}
