import { area } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { mapSteps } from './correcting';
import { keyOf, type Corrections, type FrameRef, type Step } from './corrections';
import { FrameFinder } from './FrameFinder';

/**
 * Moves the animations' steps to the new `frames` that hold their art, each known by one of `refs`.
 * A frame that has come apart plays its parts in turn, and frames that have come together play once.
 */
export function moveSteps(
  corrections: Corrections,
  frames: readonly Frame[],
  refs: readonly FrameRef[],
  isReplaced: (step: Step) => boolean,
): Corrections {
  const finder = FrameFinder.of(frames);
  const positions = new Map<Frame | undefined, number>(frames.map((frame, at) => [frame, at]));
  const sizeOf = (at: number): number => area(frames[at]!.ink ?? frames[at]!);
  const successorsOf = (step: Step): number[] => {
    if (step.seenIn !== undefined || !isReplaced(step)) return [];
    const parts = finder.within(step);
    if (parts.length === 0) return [positions.get(finder.under(step)) ?? []].flat();
    // A spark beside a body is no pose of its own.
    const largest = parts.reduce((most, at) => Math.max(most, sizeOf(at)), 0);
    return parts.filter((at) => sizeOf(at) >= largest / 3);
  };
  return mapSteps(corrections, (steps) => {
    const successors = steps.map(successorsOf);
    return steps.flatMap((step, at) => {
      const [now, before] = [successors[at]!, steps[at - 1]];
      if (now.length === 0) return [step];
      const played = before && keyOf(before) !== keyOf(step) ? successors[at - 1]! : [];
      return now
        .filter((each) => !played.includes(each))
        .map((each) => ({ ...refs[each]!, duration: step.duration }));
    });
  });
}
