import { clamp, type Point, type Rectangle } from '../../../domain/geometry';
import { durationsOf, type Frame } from '../../../domain/sprite/Sheet';
import type { CommandName, InputOf } from '../../../protocol/commands/table';
import type { FromEditor, Selection } from '../../../protocol/sheetEditor';
import { defineAnimation } from '../../../sheet/document/animating';
import { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import { adjustFrame } from '../../../sheet/document/correcting';
import type { Corrections, Place } from '../../../sheet/document/corrections';
import type { ListedAnimation } from '../../../sheet/document/listAnimations';
import type { FoundSheet } from '../../../sheet/FoundSheet';
import { Predictions } from './Predictions';
import { chosenFirst, followFrame, toggled, withRange } from './selecting';
import type { StripStep } from './steps';

export type Tool = 'select' | 'move' | 'origin' | 'draw' | 'split' | 'erase' | 'colour';

/** The sheet as the page shows it and what is selected in it. Every change calls `changed`. */
export class EditorState {
  sheet: CorrectedSheet;
  /** In the order in which they were selected. */
  selected: readonly number[] = [];
  /** What was dragged out round them, or cut last. It goes when anything else is selected. */
  area: Place | undefined;
  /** A position in `sheet.removed`. No frame is selected while this is. */
  selectedRemoved: number | undefined;
  /** The frame that the arrow keys are on. */
  cursor = 0;
  /** Those that were named or tagged come before the detected rows. */
  listed: readonly ListedAnimation[] = [];
  animation!: ListedAnimation;
  steps: readonly StripStep[] = [];
  /** The selected step of the strip. */
  step = 0;
  tool: Tool = 'select';
  /** The one selected frame while it is being dragged or nudged. */
  draft: Frame | undefined;
  /** Set when the list or the strip has gone to a frame, until the sheet has panned to it. */
  toReveal: Frame | undefined;
  private rangeStart: number | undefined;
  private reported = '';
  private lastSerial = 0;
  private readonly predictions = new Predictions();

  constructor(
    found: FoundSheet,
    corrections: Corrections,
    private readonly post: (message: FromEditor) => void,
    private readonly changed: () => void,
  ) {
    this.sheet = new CorrectedSheet(found, this.predictions.settle(corrections));
    this.listed = chosenFirst(this.sheet);
    this.findAnimation(undefined);
  }

  /** The selected frame, if there is just one. */
  get only(): { index: number; frame: Frame } | undefined {
    const [index] = this.selected;
    if (index === undefined || this.selected.length > 1) return undefined;
    return { index, frame: this.draft ?? this.sheet.frameAt(index) };
  }

  receive(found: FoundSheet, corrections: Corrections, wasRefused: boolean): void {
    // The host read the last report against frames that it had yet to change.
    if (this.predictions.isAhead) this.reported = '';
    if (wasRefused || found !== this.sheet.found) this.predictions.clear();
    const shown = this.predictions.settle(corrections);
    if (shown !== this.sheet.corrections || found !== this.sheet.found) this.show(found, shown);
    this.report(this.lastSerial);
  }

  receiveSelection({ frames, area, animation, serial = 0 }: Selection): void {
    // The host has ignored what was reported while this was on its way.
    [this.lastSerial, this.reported] = [serial, ''];
    if (this.sheet.named(animation)) this.findAnimation(animation);
    const known = frames.filter((index) => index < this.sheet.frames.length);
    this.rangeStart = known.at(-1);
    this.setSelected(known, known.at(-1) ?? this.cursor, area, serial);
  }

  run<Name extends CommandName & `sheet.${string}`>(name: Name, args?: InputOf<Name>): void {
    this.post({ type: 'command', command: `sidecade.${name}`, args });
  }

  select(frames: readonly number[], cursor = frames.at(-1) ?? this.cursor, area?: Place): void {
    this.rangeStart = frames.at(-1);
    this.setSelected(frames, cursor, area);
  }

  toggle(index: number): void {
    this.select(toggled(this.selected, index), index);
  }

  selectRange(to: number, from = this.rangeStart ?? to): void {
    this.rangeStart = from;
    this.setSelected(withRange(this.selected, from, to), to);
  }

  selectRemoved(position: number): void {
    this.select([]);
    this.update({ selectedRemoved: position });
  }

  showAnimation(name: string): void {
    this.findAnimation(name);
    this.toReveal = this.sheet.frames[this.animation.frames[0] ?? -1];
    this.select([], this.animation.frames[0]);
  }

  /** Also selects its frame, so that a tool acts on the pose that is seen. */
  selectStep(at: number): void {
    const step = this.steps[at];
    if (!step) return;
    [this.step, this.toReveal] = [at, this.sheet.frameAt(step.frame)];
    this.select([step.frame]);
  }

  update(
    change: Partial<Pick<this, 'cursor' | 'step' | 'tool' | 'draft' | 'selectedRemoved'>>,
  ): void {
    Object.assign(this, change);
    this.changed();
  }

  /** Changes the one selected frame. */
  adjust(change: Partial<Rectangle> & { origin?: Point }): void {
    this.draft = undefined;
    if (!this.only) return;
    const { index, frame } = this.only;
    const { x, y, width, height, page, name } = { ...frame, ...change };
    const predicted = this.predict(() => adjustFrame(this.sheet, index, change));
    if (predicted !== this.sheet.corrections) {
      this.run('sheet.adjustFrame', { ...change, frame: index });
    }
    if (predicted) this.show(this.sheet.found, predicted);
    const now = predicted && this.sheet.indexOf({ x, y, width, height, page, name });
    this.select([now ?? index]);
  }

  /** Gives the shown animation these steps, and selects the one `at`. */
  setSteps(steps: readonly StripStep[], at = this.step): void {
    if (JSON.stringify(steps) !== JSON.stringify(this.steps)) {
      const { name } = this.animation;
      const frames = steps.map(({ frame }) => frame);
      const durations = steps.map(({ duration }) => duration);
      this.run('sheet.defineAnimation', { name, frames, durations });
      const predicted = this.predict(() => defineAnimation(this.sheet, name, frames, durations));
      if (predicted) this.show(this.sheet.found, predicted);
    }
    this.step = clamp(at, 0, Math.max(this.steps.length - 1, 0));
    this.report();
  }

  /** Undefined for an edit that the host will refuse; its notice then says why. */
  private predict(edit: () => Corrections): Corrections | undefined {
    try {
      const corrections = edit();
      if (corrections !== this.sheet.corrections) this.predictions.add(corrections);
      return corrections;
    } catch {
      return undefined;
    }
  }

  private show(found: FoundSheet, corrections: Corrections): void {
    const before = this.sheet;
    const after = (this.sheet = new CorrectedSheet(found, corrections));
    const follow = (index: number): number | undefined => followFrame(before, after, index);
    this.selected = [...new Set(this.selected.flatMap((index) => follow(index) ?? []))];
    this.cursor = follow(this.cursor) ?? Math.min(this.cursor, after.frames.length - 1);
    if (this.rangeStart !== undefined) this.rangeStart = follow(this.rangeStart);
    if (before.removed.length !== after.removed.length) this.selectedRemoved = undefined;
    if (this.selected.length !== 1) this.draft = undefined;
    const place = this.listed.indexOf(this.animation);
    this.listed = chosenFirst(after);
    this.findAnimation(this.animation.name, place);
  }

  /** One that has gone gives way to whichever now has its place in the list. */
  private findAnimation(name: string | undefined, place = 0): void {
    const { sheet, listed } = this;
    const animation = sheet.named(name) ?? listed[Math.min(place, listed.length - 1)];
    if (!animation) return;
    const isSame = this.steps.length > 0 && animation.name === this.animation.name;
    const durations = durationsOf(sheet, animation);
    this.animation = animation;
    this.steps = animation.frames.map((frame, at) => ({ frame, duration: durations[at] ?? 0 }));
    this.step = isSame ? clamp(this.step, 0, Math.max(this.steps.length - 1, 0)) : 0;
  }

  private setSelected(
    frames: readonly number[],
    cursor: number,
    area?: Place,
    serial?: number,
  ): void {
    if (frames.length !== 1 || frames[0] !== this.only?.index) this.draft = undefined;
    [this.selected, this.cursor, this.selectedRemoved] = [frames, cursor, undefined];
    this.area = area;
    const index = this.only?.index;
    if (this.steps[this.step]?.frame !== index) {
      const at = this.steps.findIndex(({ frame }) => frame === index);
      if (at >= 0) this.step = at;
    }
    this.report(serial);
  }

  /** `serial` is for a change that came from the host. */
  private report(serial?: number): void {
    const selection = {
      frames: this.selected,
      ...(this.area && { area: this.area }),
      animation: this.animation.name,
    };
    const text = JSON.stringify(selection);
    if (text !== this.reported)
      this.post({
        type: 'select',
        selection: serial === undefined ? selection : { ...selection, serial },
      });
    this.reported = text;
    this.changed();
  }
}
