/** A gap this long between two frames means that the window was minimised. */
const LONGEST_FRAME_GAP_MS = 500;

/** Wakes up only when the picture will change: per screen frame, per sprite frame, or never. */
export class FrameClock {
  private cancel: (() => void) | undefined;
  private last = 0;

  /** `tick` lets time pass, and returns the milliseconds until it is needed again. */
  constructor(private readonly tick: (elapsed: number) => number) {
    document.addEventListener('visibilitychange', () => this.restart());
  }

  /** Ticks now, as after a change of state. Time that had passed still counts. */
  restart(): void {
    const wasRunning = this.cancel !== undefined;
    this.stop();
    this.run(performance.now(), wasRunning ? Infinity : 0);
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  private run(now: number, longestGap: number): void {
    const gap = Math.max(now - this.last, 0);
    this.last = Math.max(now, this.last);
    this.cancel = undefined;
    const wait = this.tick(gap > longestGap ? 0 : gap);
    if (wait === Infinity || document.hidden) return;
    if (wait === 0) {
      const request = requestAnimationFrame((time) => this.run(time, LONGEST_FRAME_GAP_MS));
      this.cancel = () => cancelAnimationFrame(request);
    } else {
      // One millisecond more, because a timer that fires early would draw the same frame again.
      const timer = setTimeout(() => this.run(performance.now(), Infinity), Math.ceil(wait) + 1);
      this.cancel = () => clearTimeout(timer);
    }
  }
}
