/** In rough nanoseconds of optimised code. Code that has only just loaded is many times slower. */
const WORK_PER_PAUSE = 15_000;

/** Counts work, to space a search's pauses evenly without a clock. */
export class WorkCounter {
  private work = 0;

  add(work: number): void {
    this.work += work;
  }

  isPauseDue(): boolean {
    if (this.work < WORK_PER_PAUSE) return false;
    this.work -= WORK_PER_PAUSE;
    return true;
  }
}
