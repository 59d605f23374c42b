import { MODE_FACTS, type Mode } from '../../domain/sprite/mode';
import { stepsOf, type Frame } from '../../domain/sprite/Sheet';
import type { Choices } from '../../sheet/stage/Choices';
import { chooseAnimation, pickFrames } from '../../sheet/stage/choosing';
import type { StagedSheet } from '../../sheet/stage/StagedSheet';
import type { ISheetView } from '../sheet/commands/SheetView';

interface IStage {
  getMode(): Mode;
  getStaged(): StagedSheet;
  choose(choices: Choices): void;
  showNotice(text: string): void;
}

/** The Sprite panel as the sheet commands see it: the selection is what its mode has picked. */
export class StageView implements ISheetView {
  constructor(private readonly stage: IStage) {}

  getPicks(): readonly number[] {
    return this.stage.getStaged().picks[this.stage.getMode()]?.frames ?? [];
  }

  setPicks(frames: readonly number[]): void {
    this.stage.choose(pickFrames(this.stage.getStaged(), this.stage.getMode(), frames));
  }

  keepPicks(frames: readonly number[]): void {
    this.setPicks(frames);
  }

  /** So that frames which are drawn one after another play as they come. */
  pickNew(frames: readonly number[]): void {
    this.setPicks([...this.getPicks().filter((index) => !frames.includes(index)), ...frames]);
  }

  getUnnamed(): readonly Frame[] | undefined {
    const [staged, mode] = [this.stage.getStaged(), this.stage.getMode()];
    const { animation, pose } = staged.playing(mode);
    const steps = stepsOf(staged, animation);
    const choice = staged.choices.chosen[mode];
    const isStepped = choice?.isStepped && choice.animation === animation.name;
    if (MODE_FACTS[mode].showsOnePose && isStepped && steps.length > 1)
      return steps.slice(pose, pose + 1);
    return staged.sheet.animations.some((each) => each === animation) ? undefined : steps;
  }

  getAnimation(): string {
    return this.stage.getStaged().playing(this.stage.getMode()).animation.name;
  }

  /** A preview that has been named is an animation now. */
  showAnimation(name: string): void {
    const [staged, mode] = [this.stage.getStaged(), this.stage.getMode()];
    if (!staged.sheet.animations.some((each) => each.name === name)) return;
    const { animation } = staged.playing(mode);
    const wasPreview = animation === staged.preview || animation.name === name;
    const choices = chooseAnimation(staged, mode, name);
    this.stage.choose(wasPreview ? { ...choices, preview: [] } : choices);
  }

  showNotice(text: string): void {
    this.stage.showNotice(text);
  }
}
