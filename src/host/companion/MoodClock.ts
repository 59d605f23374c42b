import type * as vscode from 'vscode';
import type { Pose } from '../../domain/companion/mood';
import { createEditorController } from '../../domain/companion/moodCommands';
import { Moods } from '../../domain/companion/Moods';
import { listenToEditor } from './editorEvents';

/** Runs the moods on the real clock and the editor's events, with at most one timer. */
export class MoodClock implements vscode.Disposable {
  pose: Pose = 'idle';
  private moods = new Moods(() => performance.now());
  private listening: vscode.Disposable | undefined;
  private timer: { id: ReturnType<typeof setTimeout>; due: number } | undefined;

  constructor(private readonly onChange: () => void) {}

  setListening(isListening: boolean): void {
    if (isListening === (this.listening !== undefined)) return;
    this.listening?.dispose();
    this.moods = new Moods(() => performance.now());
    const controller = createEditorController(this.moods);
    this.listening = isListening
      ? listenToEditor((...events) => {
          for (const event of events) controller.press(event);
          controller.update();
          this.update();
        })
      : undefined;
    this.update();
  }

  tell(change: 'pet' | 'stir'): void {
    this.moods[change]();
    this.update();
  }

  dispose(): void {
    this.listening?.dispose();
    clearTimeout(this.timer?.id);
  }

  private update(): void {
    // In this order, so that a reaction which ends between the two still has its timer.
    this.schedule(this.moods.timeToNextChange());
    const before = this.pose;
    this.pose = this.moods.getPose();
    if (this.pose !== before) this.onChange();
  }

  /** A timer that is due sooner is left to run, so a keystroke sets none. */
  private schedule(wait: number): void {
    const due = performance.now() + wait;
    if (this.timer && this.timer.due <= due && wait < Infinity) return;
    clearTimeout(this.timer?.id);
    const fire = (): void => {
      this.timer = undefined;
      this.update();
    };
    this.timer = wait < Infinity ? { id: setTimeout(fire, Math.ceil(wait) + 1), due } : undefined;
  }
}
