import { liesWithin } from '../../geometry';
import { checkRectangle } from '../code/checkRectangle';
import type { Animation, Frame, Sheet } from '../sheet';
import { FrameFinder } from './FrameFinder';
import { describeRectangle, type Flag, type FoundSheet, type FrameEdit } from './notes';

export interface EditedSheet extends Sheet {
  /** The edit that each made frame comes from. */
  readonly editOf: ReadonlyMap<Frame, FrameEdit>;
  readonly misfits: ReadonlyMap<FrameEdit, Flag>;
}

/** The found frames with the user's corrections made. A made frame takes the place of the first it replaces. */
export function applyEdits(found: FoundSheet, edits: readonly FrameEdit[]): EditedSheet {
  const finder = new FrameFinder(edits.length > 0 ? found.frames : []);
  /** What stands for each found frame now, followed by the frames drawn from nothing. */
  const slots: (Frame | undefined)[] = [...found.frames];
  const editOf = new Map<Frame, FrameEdit>();
  const misfits = new Map<FrameEdit, Flag>();
  // A saved atlas has the corrections of its time in it already.
  const isBaked = found.source === 'savedAtlas';

  for (const edit of edits) {
    const flag = (rectangle: Flag['rectangle'], problem: string): void => {
      const text = `Your correction at ${describeRectangle(rectangle)} no longer fits. ${problem}`;
      misfits.set(edit, { text, rectangle });
    };
    const image = edit.frame && found.images[edit.frame.page];
    if (edit.frame && !(image && liesWithin(edit.frame, image))) {
      flag(edit.frame, 'It leaves the image.');
      continue;
    }

    const replaced = edit.frame && isBaked ? [...finder.exactly(edit.frame).slice(0, 1)] : [];
    for (const ref of edit.replaces) {
      const index = isBaked ? finder.exactly(ref)[0] : finder.find(ref);
      if (index !== undefined) replaced.push(index);
      else if (!isBaked) flag(edit.frame ?? ref, 'The frame it replaced is no longer there.');
    }

    const { name, duration, rotation } = found.frames[replaced[0] ?? -1] ?? {};
    const made = edit.frame && {
      ...finder.frameFrom(edit.frame),
      ...edit.frame,
      ...(name !== undefined && { name }),
      ...(duration !== undefined && { duration }),
      ...(rotation && { rotation }),
    };
    for (const index of replaced) slots[index] = made;
    if (!made) continue;
    if (!isBaked || replaced.length === 0) slots.push(made);
    editOf.set(made, edit);
    const finding = edit.wasClean && checkRectangle(made, found.frames, found.images);
    if (finding) flag(made, finding.problem);
  }

  const frames = [...new Set(slots)].filter((frame) => frame !== undefined);
  const indexes = new Map(frames.map((frame, index) => [frame as Frame | undefined, index]));
  const follow = ({ name, frames: steps }: Animation): Animation => ({
    name,
    frames: steps.flatMap((step, at) => {
      const before = steps[at - 1] ?? step;
      const isMergedWithLast = before !== step && slots[before] === slots[step];
      return isMergedWithLast ? [] : (indexes.get(slots[step]) ?? []);
    }),
  });
  const animations = found.animations.map(follow).filter((each) => each.frames.length > 0);
  return { frames, animations, editOf, misfits };
}
