import { count } from '../../../domain/text';
import type { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import type { ListedAnimation } from '../../../sheet/document/listAnimations';

export function toggled(selected: readonly number[], index: number): number[] {
  return selected.includes(index)
    ? selected.filter((each) => each !== index)
    : [...selected, index];
}

/** The range takes the place of whatever was selected after `from`, so it can also shrink. */
export function withRange(selected: readonly number[], from: number, to: number): number[] {
  const earlier = selected.includes(from) ? selected.slice(0, selected.indexOf(from)) : selected;
  const range = Array.from(
    { length: Math.abs(to - from) + 1 },
    (_, at) => from + Math.sign(to - from) * at,
  );
  return [...new Set([...earlier, ...range])];
}

/** Where a frame of `before` is in `after`, if it is still there. */
export function followFrame(
  before: CorrectedSheet,
  after: CorrectedSheet,
  index: number,
): number | undefined {
  if (before.frames[index] === after.frames[index]) return index;
  // Undo can move a frame too far for it to be known by its place.
  const isSameList = before.found === after.found && before.frames.length === after.frames.length;
  return after.indexOf(before.refTo(index)) ?? (isSameList ? index : undefined);
}

export function chosenFirst({ listed }: CorrectedSheet): ListedAnimation[] {
  return listed.toSorted((a, b) => Number(a.kind === 'automatic') - Number(b.kind === 'automatic'));
}

/** "frame 7" or "3 frames". */
export function describeFrames(frames: readonly number[]): string {
  const [first] = frames;
  return first !== undefined && frames.length === 1
    ? `frame ${first}`
    : count(frames.length, 'frame');
}
