import { liesWithin } from '../../domain/geometry';
import type { Animation, Frame, Sheet } from '../../domain/sprite/Sheet';
import { checkRectangle } from '../code/checkRectangle';
import { describeRectangle } from './corrections';
import type { DrawnFrame, Flag, FoundSheet, FrameEdit, FrameRef } from './corrections';
import { FrameFinder } from './FrameFinder';

export interface EditedSheet extends Sheet {
  /** The edit that created each drawn, adjusted or merged frame. */
  readonly editOf: ReadonlyMap<Frame, FrameEdit>;
  /** The edits that no longer fit the image, each with its warning. */
  readonly misfits: ReadonlyMap<FrameEdit, Flag>;
}

/** Applies the user's edits. A new frame takes the position of the first frame that it replaces. */
export function applyEdits(found: FoundSheet, edits: readonly FrameEdit[]): EditedSheet {
  const finder = new FrameFinder(edits.length > 0 ? found.frames : []);
  /** Each found frame or its replacement, followed by the new frames. */
  const slots: (Frame | undefined)[] = [...found.frames];
  const editOf = new Map<Frame, FrameEdit>();
  const misfits = new Map<FrameEdit, Flag>();

  for (const edit of edits) {
    const flag = (rectangle: Flag['rectangle'], problem: string): void => {
      const text = `Your correction at ${describeRectangle(rectangle)} no longer fits. ${problem}`;
      misfits.set(edit, { text, rectangle });
    };
    const replaced = edit.replaces.flatMap((ref) => {
      const index = finder.find(ref);
      if (index === undefined) flag(edit.frame ?? ref, 'The frame it replaced is no longer there.');
      return index ?? [];
    });
    const first = found.frames[replaced[0] ?? -1];
    const drawn = edit.frame && followRepack(edit.frame, edit.replaces[0], first);
    const image = drawn && found.images[drawn.page];
    if (drawn && !(image && liesWithin(drawn, image))) {
      flag(drawn, 'It leaves the image.');
      continue;
    }

    const { name, duration, rotation } = first ?? {};
    const made = drawn && {
      ...finder.frameFrom(drawn),
      ...drawn,
      ...(name !== undefined && { name }),
      ...(duration !== undefined && { duration }),
      ...(rotation && { rotation }),
    };
    for (const index of replaced) slots[index] = made;
    if (!made) continue;
    slots.push(made);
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

/** A packer moves frames about and keeps their names, so a correction goes where its frame went. */
function followRepack(
  drawn: DrawnFrame,
  before: FrameRef | undefined,
  now: Frame | undefined,
): DrawnFrame {
  if (!now || before?.name === undefined || before.name !== now.name) return drawn;
  return { ...drawn, x: drawn.x + now.x - before.x, y: drawn.y + now.y - before.y, page: now.page };
}
