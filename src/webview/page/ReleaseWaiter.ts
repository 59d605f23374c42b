/** The longest pause between the two presses of a double tap. */
export const DOUBLE_TAP = 250;
/** Longer than any wait before a held key repeats. It ends the wait if no release is reported. */
const HELD = 1000;

/**
 * Holds back an action that takes the keyboard elsewhere until its key is up and stays up. The rest
 * of a held or doubled press would otherwise be typed there.
 */
export class ReleaseWaiter {
  private pending: { code: string; pause: number; action: () => void } | undefined;
  private timer: number | undefined;

  constructor() {
    document.addEventListener('keyup', ({ code }) => {
      if (code === this.pending?.code) this.finishIn(this.pending.pause);
    });
    window.addEventListener('blur', () => this.finish());
  }

  start({ code }: KeyboardEvent, pause: number, action: () => void): void {
    this.pending = { code, pause, action };
    this.finishIn(HELD);
  }

  /** Whether the press came during the wait. That of another key ends the wait at once. */
  absorbs({ code }: KeyboardEvent): boolean {
    if (!this.pending) return false;
    if (code === this.pending.code) this.finishIn(HELD);
    else this.finish();
    return true;
  }

  private finishIn(delay: number): void {
    clearTimeout(this.timer);
    if (delay === 0) this.finish();
    else this.timer = setTimeout(() => this.finish(), delay);
  }

  private finish(): void {
    const action = this.pending?.action;
    clearTimeout(this.timer);
    this.pending = undefined;
    action?.();
  }
}
