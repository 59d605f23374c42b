import { MODE_FACTS, MODES, type Mode } from '../../domain/sprite/mode';
import {
  DEFAULT_DURATION,
  type Animation,
  type Frame,
  type Sheet,
} from '../../domain/sprite/Sheet';
import { freeName } from '../../domain/text';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundRectangle } from '../code/readRectangles';
import { applyEdits, type EditedSheet } from './applyEdits';
import {
  describeRectangle,
  type Flag,
  type FoundSheet,
  type FrameRef,
  type Corrections,
  type OwnAnimation,
} from './corrections';
import { FrameFinder, refTo } from './FrameFinder';

/** The sheet that plays: the found frames with the user's corrections applied. Immutable. */
export class CorrectedSheet implements Sheet {
  readonly frames: Frame[];
  readonly animations: Animation[];
  readonly flags: Flag[];
  readonly edited: EditedSheet;
  readonly finder: FrameFinder;
  readonly picks: Partial<Record<Mode, Animation>> = {};
  readonly preview: Animation | undefined;

  constructor(
    readonly found: FoundSheet,
    readonly corrections: Corrections,
  ) {
    const edited = applyEdits(found, corrections.edits);
    // After a re-export the user's edits may remove every frame. They are then ignored.
    this.edited = edited.frames.length > 0 ? edited : applyEdits(found, []);
    this.finder = new FrameFinder(this.edited.frames);
    this.frames = [...this.edited.frames];
    this.animations = [...this.edited.animations];
    this.flags = [...edited.misfits.values()];
    if (found.cuttingProblem && (corrections.grid ?? corrections.background)) {
      const text = `Your grid or background colours no longer fit. ${found.cuttingProblem}`;
      this.flags.push({ text, rectangle: refTo(found.frames[0]!) });
    }

    for (const own of corrections.animations) {
      if (!this.isOutdated(own))
        this.setAnimation(own.name, this.resolve(own.frames, `"${own.name}"`));
    }
    for (const mode of MODES) {
      const picked = this.resolve(corrections.picks[mode] ?? [], `The pick for ${mode}`);
      this.picks[mode] = this.setAnimation(this.unusedName(mode), picked);
    }
    const previewed = corrections.preview.flatMap((rectangle) => this.addPreviewed(rectangle));
    this.preview = this.setAnimation(this.unusedName('selection'), previewed);
    if (this.animations.length === 0) this.setAnimation('all', [...this.frames.keys()]);
  }

  named(name: string | undefined): Animation | undefined {
    return this.animations.find((animation) => animation.name === name);
  }

  /** What a mode plays, and which of those frames it shows if it shows only one. */
  playing(mode: Mode): { animation: Animation; pose: number } {
    const picks = this.picks[mode];
    if (picks) return { animation: picks, pose: picks.frames.length - 1 };
    const choice = this.corrections.choices[mode];
    const chosen = this.named(choice?.animation);
    if (choice && chosen) return { animation: chosen, pose: choice.pose % chosen.frames.length };
    const likely =
      this.animations.find(
        ({ name }) => MODE_FACTS[mode].suits.test(name) && name !== this.picks.running?.name,
      ) ?? this.animations.find(({ frames }) => frames.length > 1);
    return { animation: likely ?? this.animations[0]!, pose: 0 };
  }

  /** The animations that were tagged, named or picked; without any, the preview, or else all. */
  animationsToExport(): Animation[] {
    const names = new Set([
      ...this.found.animations.map(({ name }) => name).filter((name) => this.isTag(name)),
      ...this.corrections.animations.map(({ name }) => name),
      ...MODES.map((mode) => this.picks[mode]?.name),
    ]);
    const meant = this.animations.filter(({ name }) => names.has(name));
    if (meant.length > 0) return meant;
    return this.preview ? [this.preview] : this.animations;
  }

  /** A value that changes when the atlas's tag of this name changes. */
  tagSignature(name: string): string | undefined {
    if (!this.isTag(name)) return undefined;
    return this.found.animations.find((tag) => tag.name === name)?.frames.join();
  }

  /** In a saved atlas, the detected rows are tags too, but nobody chose them. */
  private isTag(name: string): boolean {
    const { source } = this.found;
    return source === 'atlas' || (source === 'savedAtlas' && !/^(row \d+|all frames)$/.test(name));
  }

  private isOutdated({ name, overrides }: OwnAnimation): boolean {
    const tag = this.tagSignature(name);
    return tag !== undefined && tag !== overrides;
  }

  private setAnimation(name: string, frames: number[]): Animation | undefined {
    if (frames.length === 0) return undefined;
    const animation = { name, frames };
    const at = this.animations.findIndex((other) => other.name === name);
    this.animations[at < 0 ? this.animations.length : at] = animation;
    return animation;
  }

  private unusedName(wanted: string): string {
    return freeName(
      wanted,
      this.animations.map(({ name }) => name),
    );
  }

  private resolve(refs: readonly FrameRef[], owner: string): number[] {
    return refs.flatMap((rectangle) => {
      const index = this.finder.find(rectangle);
      if (index !== undefined) return [index];
      const text = `${owner} has a frame at ${describeRectangle(rectangle)}, where there is none now.`;
      this.flags.push({ text, rectangle });
      return [];
    });
  }

  /** The index of a previewed rectangle, which is added to the frames unless it is one already. */
  private addPreviewed(rectangle: FoundRectangle): number[] {
    const known = this.finder
      .exactly(rectangle)
      .find((index) => drawsAlike(this.frames[index]!, rectangle));
    if (known !== undefined) return [known];

    const finding = checkRectangle(rectangle, this.edited.frames, this.found.images);
    if (finding) {
      const { problem, meant } = finding;
      const advice = meant ? ` Did you mean ${describeRectangle(meant)}?` : '';
      const text = `${describeRectangle(rectangle)}: ${problem}${advice}`;
      this.flags.push({ text, rectangle, meant });
    }
    const { width, height, page } = rectangle;
    if (width <= 0 || height <= 0 || !this.found.images[page]) return [];
    const frame =
      this.frames[this.finder.exactly(rectangle)[0] ?? -1] ?? this.finder.frameFrom(rectangle);
    return [
      this.frames.push({ ...frame, ...rectangle, origin: rectangle.origin ?? frame.origin }) - 1,
    ];
  }
}

/** Whether the code would draw the frame as the sheet does, as far as the code tells. */
function drawsAlike(frame: Frame, { origin = frame.origin, duration }: FoundRectangle): boolean {
  const timeDifference =
    duration === undefined ? 0 : duration - (frame.duration ?? DEFAULT_DURATION);
  return (
    Math.hypot(origin.x - frame.origin.x, origin.y - frame.origin.y) < 0.5 &&
    Math.abs(timeDifference) < 1
  );
}
