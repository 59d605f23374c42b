import type { Frame, Sheet } from '../../domain/sprite/Sheet';
import type { FoundFrame, FoundSheet } from '../FoundSheet';
import {
  keyOf,
  placeOf,
  type Corrections,
  type Flag,
  type FrameEdit,
  type FrameRef,
} from './corrections';
import { EditedFrames, REMOVED } from './EditedFrames';
import { FrameFinder } from './FrameFinder';
import { listAnimations, type ListedAnimation } from './listAnimations';

/** The found frames with the user's corrections applied, which must have been fitted to them. */
export class CorrectedSheet implements Sheet {
  readonly frames: readonly FoundFrame[];
  /** Also those whose frames have all been removed. */
  readonly listed: readonly ListedAnimation[];
  /** Those that can play: at least one. */
  readonly animations: readonly ListedAnimation[];
  readonly removed: readonly Frame[];
  readonly flags: readonly Flag[];
  readonly edited: EditedFrames;

  constructor(
    readonly found: FoundSheet,
    readonly corrections: Corrections,
  ) {
    const edited = applyEdits(found, corrections);
    // After a re-export the user's edits may remove every frame. They are then ignored.
    this.edited = edited.frames.length > 0 ? edited : new EditedFrames(found, []);
    this.frames = this.edited.frames;
    this.removed = this.edited.removed.map(({ frame }) => frame);
    const { animations, flags } = listAnimations(found, corrections, this.edited);
    if (animations.every(({ frames }) => frames.length === 0)) {
      animations.push({ name: 'all frames', frames: [...this.frames.keys()], kind: 'automatic' });
    }
    this.listed = animations;
    this.animations = animations.filter(({ frames }) => frames.length > 0);
    this.flags = [...edited.misfits.values(), ...cuttingFlags(found, corrections), ...flags];
  }

  named(name: string | undefined): ListedAnimation | undefined {
    return this.listed.find((animation) => animation.name === name);
  }

  /** The frame that a reference means, or the one that lies in much the same place. */
  indexOf(ref: FrameRef): number | undefined {
    const index = this.edited.find(ref);
    return index === REMOVED ? undefined : index;
  }

  frameAt(index: number): FoundFrame {
    const frame = this.frames[index];
    if (frame) return frame;
    throw new RangeError(
      `There is no frame ${index}: they run from 0 to ${this.frames.length - 1}.`,
    );
  }

  refTo(index: number): FrameRef {
    return FrameFinder.of(this.found.frames).refTo(this.frameAt(index));
  }

  /** Whether the user has drawn, adjusted, split or merged it. */
  isCorrected(index: number): boolean {
    const edit = this.edited.editOf.get(this.frameAt(index));
    return edit !== undefined && this.corrections.edits.includes(edit);
  }

  /** The animations that were tagged or named; without any, the detected ones. */
  animationsToExport(): ListedAnimation[] {
    const chosen = this.animations.filter(({ kind }) => kind !== 'automatic');
    return chosen.length > 0 ? chosen : [...this.animations];
  }
}

/** A step keeps its rectangle when the slicer comes to cut the same image in another way. */
function applyEdits(found: FoundSheet, { edits, animations }: Corrections): EditedFrames {
  const steps = animations.flatMap(({ steps = [] }) => steps);
  const edited = new EditedFrames(found, edits, steps);
  const finder = FrameFinder.of(found.frames);
  const pins = new Map<string, FrameEdit>();
  const misfits = new Set([...edited.misfits.keys()].map(({ frame }) => frame && keyOf(frame)));
  for (const step of steps) {
    if (step.seenIn !== undefined || misfits.has(keyOf(step))) continue;
    if (edited.exactly(step) !== undefined) continue;
    const frame = { ...placeOf(step), origin: finder.frameFrom(step).origin };
    pins.set(keyOf(step), { replaces: [placeOf(step)], frame });
  }
  return pins.size > 0 ? new EditedFrames(found, [...edits, ...pins.values()], steps) : edited;
}

function cuttingFlags(found: FoundSheet, { erased }: Corrections): Flag[] {
  if (found.cuttingProblem) {
    return [{ text: `Your grid or background colours no longer fit. ${found.cuttingProblem}` }];
  }
  return erased
    .filter(({ everywhere }, at) => !everywhere && found.erasedColours?.[at] === null)
    .map(({ x, y, page }) => ({
      text: `The background that you erased at (${x}, ${y}) is no longer there.`,
      rectangle: { x, y, width: 1, height: 1, page },
    }));
}
