import { MODE_FACTS, MODES, type Mode } from '../../domain/sprite/mode';
import { DEFAULT_DURATION } from '../../domain/sprite/Sheet';
import type { Animation, Frame, Sheet } from '../../domain/sprite/Sheet';
import { freeName } from '../../domain/text';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundRectangle } from '../code/Reading';
import type { CorrectedSheet } from '../document/CorrectedSheet';
import { describeRectangle, type Flag } from '../document/corrections';
import { FrameFinder } from '../document/FrameFinder';
import { LIMITS } from '../limits';
import type { Choices } from './Choices';

/** A sheet as the Sprite panel plays it: with each mode's picks, and the previewed rectangles. */
export class StagedSheet implements Sheet {
  readonly frames: Frame[];
  readonly animations: Animation[];
  readonly picks: Partial<Record<Mode, Animation>> = {};
  readonly preview: Animation | undefined;
  readonly previewFlags: Flag[] = [];

  constructor(
    readonly sheet: CorrectedSheet,
    readonly choices: Choices,
  ) {
    this.frames = [...sheet.frames];
    this.animations = [...sheet.animations];
    for (const mode of MODES) {
      const picked = (choices.picks[mode] ?? []).flatMap((ref) => sheet.indexOf(ref) ?? []);
      this.picks[mode] = this.addAnimation(mode, picked);
    }
    const previewed = choices.preview.flatMap((rectangle) => this.addPreviewed(rectangle));
    this.preview = this.addAnimation('selection', previewed);
  }

  named(name: string | undefined): Animation | undefined {
    return this.animations.find((animation) => animation.name === name);
  }

  /** What a mode plays, and which of those frames it shows if it shows only one. */
  playing(mode: Mode): { animation: Animation; pose: number } {
    const picks = this.picks[mode];
    if (picks) return { animation: picks, pose: picks.frames.length - 1 };
    const choice = this.choices.chosen[mode];
    const chosen = this.named(choice?.animation);
    if (choice && chosen) return { animation: chosen, pose: choice.pose % chosen.frames.length };
    const { animations } = this.sheet;
    const likely =
      animations.find(({ name }) => MODE_FACTS[mode].suits.test(name)) ??
      animations.find(({ frames }) => frames.length > 1);
    return { animation: likely ?? animations[0]!, pose: 0 };
  }

  private addAnimation(wanted: string, frames: number[]): Animation | undefined {
    if (frames.length === 0) return undefined;
    const taken = new Set(this.animations.map(({ name }) => name));
    const animation = { name: freeName(wanted, taken), frames };
    this.animations.push(animation);
    return animation;
  }

  /** The index of a previewed rectangle, which is added to the frames unless it is one already. */
  private addPreviewed(rectangle: FoundRectangle): number[] {
    const { frames, found } = this.sheet;
    const finder = FrameFinder.of(frames);
    const known = finder.at(rectangle).find((index) => drawsAlike(frames[index]!, rectangle));
    if (known !== undefined) return [known];

    const finding = checkRectangle(rectangle, frames, found.images);
    if (finding) {
      const { problem, meant } = finding;
      const advice = meant ? ` Did you mean ${describeRectangle(meant)}?` : '';
      const text = `${describeRectangle(rectangle)}: ${problem}${advice}`;
      this.previewFlags.push({ text, rectangle, meant });
    }
    const hasSize = [rectangle.width, rectangle.height].every(
      (side) => side > 0 && side <= LIMITS.side,
    );
    if (!hasSize || !found.images[rectangle.page]) return [];
    const frame = frames[finder.at(rectangle)[0] ?? -1] ?? finder.frameFrom(rectangle);
    const origin = rectangle.origin ?? frame.origin;
    return [this.frames.push({ ...frame, ...rectangle, origin }) - 1];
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
