import type { Rectangle, Size } from '../../../../domain/geometry';
import { durationsOf } from '../../../../domain/sprite/Sheet';
import { plainLine } from '../../../../domain/text';
import { requireAnimation } from '../../../document/animating';
import type { CorrectedSheet } from '../../../document/CorrectedSheet';
import type { TimedFrame } from '../listing';

/** What is to be inserted. Its names have no control characters. */
export interface NewAnimation<Frame extends Rectangle = Rectangle> {
  readonly name: string;
  /** The one that its first frame lies in. */
  readonly image: Size & { readonly name: string };
  readonly frames: readonly Frame[];
}

export function animationToInsert(sheet: CorrectedSheet, name: string): NewAnimation<TimedFrame> {
  requireAnimation(sheet.animations, name);
  const animation = sheet.named(name)!;
  const durations = durationsOf(sheet, animation);
  const frames = animation.frames.map((at, step) => ({
    ...sheet.frameAt(at),
    duration: durations[step]!,
  }));
  const image = sheet.found.images[frames[0]!.page]!;
  return {
    name: plainLine(name, 100),
    image: { ...image, name: plainLine(image.name, 300) },
    frames,
  };
}

/** Throws unless rectangles alone say what the frames are. */
export function requirePlainFrames({ name, frames }: NewAnimation<TimedFrame>): void {
  if (frames.every(({ page, rotation }) => page === frames[0]!.page && !rotation)) return;
  throw new Error(
    `“${name}” has frames that are turned or on several pages, which rectangles alone cannot say. Use Copy Frames.`,
  );
}
