import { MODES, type Mode } from '../../sprite/mode';
import { freeName } from '../../text';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundRectangle } from '../code/readRectangles';
import type { Animation, Frame, Sheet } from '../sheet';
import { applyEdits, type EditedSheet } from './applyEdits';
import { FrameFinder } from './FrameFinder';
import {
  describeRectangle,
  type Flag,
  type FoundSheet,
  type FrameRef,
  type Notes,
  type OwnAnimation,
} from './notes';

const LIKELY_NAMES: Record<Mode, RegExp> = {
  still: /stand|idle/i,
  animated: /run|walk/i,
  floating: /float|fly|jump|fall/i,
  running: /run|walk/i,
};

/** What the files and the user's notes come to: the sheet that plays. It never changes. */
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
    readonly notes: Notes,
  ) {
    const edited = applyEdits(found, notes.edits);
    // A re-export can leave only frames that the user once removed.
    this.edited = edited.frames.length > 0 ? edited : applyEdits(found, []);
    this.finder = new FrameFinder(this.edited.frames);
    this.frames = [...this.edited.frames];
    this.animations = [...this.edited.animations];
    this.flags = [...edited.misfits.values()];

    for (const own of notes.animations) {
      if (!this.isOutdated(own)) this.put(own.name, this.resolve(own.frames, `"${own.name}"`));
    }
    for (const mode of MODES) {
      const picked = this.resolve(notes.picks[mode] ?? [], `The pick for ${mode}`);
      this.picks[mode] = this.put(this.nameForUnnamed(mode), picked);
    }
    const previewed = notes.preview.flatMap((rectangle) => this.admit(rectangle));
    this.preview = this.put(this.nameForUnnamed('selection'), previewed);
    if (this.animations.length === 0) this.put('all', [...this.frames.keys()]);
  }

  named(name: string | undefined): Animation | undefined {
    return this.animations.find((animation) => animation.name === name);
  }

  /** What a mode plays, and which of those frames it shows if it shows only one. */
  playing(mode: Mode): { animation: Animation; pose: number } {
    const picks = this.picks[mode];
    if (picks) return { animation: picks, pose: picks.frames.length - 1 };
    const choice = this.notes.choices[mode];
    const chosen = this.named(choice?.animation);
    if (choice && chosen) return { animation: chosen, pose: choice.pose % chosen.frames.length };
    const likely =
      this.animations.find(
        ({ name }) => LIKELY_NAMES[mode].test(name) && name !== this.picks.running?.name,
      ) ?? this.animations.find(({ frames }) => frames.length > 1);
    return { animation: likely ?? this.animations[0]!, pose: 0 };
  }

  /** The animations that someone meant, as against rows that were merely found. */
  meantAnimations(): Animation[] {
    const names = new Set([
      ...(this.found.source === 'atlas' ? this.found.animations : []).map(({ name }) => name),
      ...this.notes.animations.map(({ name }) => name),
      ...MODES.map((mode) => this.picks[mode]?.name),
    ]);
    const meant = this.animations.filter(({ name }) => names.has(name));
    if (meant.length > 0) return meant;
    return this.preview ? [this.preview] : this.animations;
  }

  /** Tells whether the atlas's tag of this name has changed since. */
  tagSignature(name: string): string | undefined {
    const { source, animations } = this.found;
    if (source !== 'atlas' && source !== 'savedAtlas') return undefined;
    return animations.find((tag) => tag.name === name)?.frames.join();
  }

  private isOutdated({ name, overrides }: OwnAnimation): boolean {
    const tag = this.tagSignature(name);
    return tag !== undefined && tag !== overrides;
  }

  private put(name: string, frames: number[]): Animation | undefined {
    if (frames.length === 0) return undefined;
    const animation = { name, frames };
    const at = this.animations.findIndex((other) => other.name === name);
    this.animations[at < 0 ? this.animations.length : at] = animation;
    return animation;
  }

  private nameForUnnamed(wanted: string): string {
    // A saved atlas holds this very animation, as it was when saved.
    const others = this.found.source === 'savedAtlas' ? this.notes.animations : this.animations;
    return freeName(
      wanted,
      others.map(({ name }) => name),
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

  /** The index of a previewed rectangle, which joins the frames unless it is one of them. */
  private admit(rectangle: FoundRectangle): number[] {
    const known = this.finder.exactly(rectangle);
    const agreement = (index: number): number => {
      const { duration, origin } = this.frames[index]!;
      const isSameOrigin = origin.x === rectangle.origin?.x && origin.y === rectangle.origin.y;
      return Number(duration === rectangle.duration) + Number(isSameOrigin);
    };
    if (known.length > 0) return [known.reduce((a, b) => (agreement(b) > agreement(a) ? b : a))];

    const finding = checkRectangle(rectangle, this.edited.frames, this.found.images);
    if (finding) {
      const { problem, meant } = finding;
      const advice = meant ? ` Did you mean ${describeRectangle(meant)}?` : '';
      const text = `${describeRectangle(rectangle)}: ${problem}${advice}`;
      this.flags.push({ text, rectangle, meant });
    }
    const { width, height, page } = rectangle;
    if (width <= 0 || height <= 0 || !this.found.images[page]) return [];
    const frame = this.finder.frameFrom(rectangle);
    return [
      this.frames.push({ ...frame, ...rectangle, origin: rectangle.origin ?? frame.origin }) - 1,
    ];
  }
}
