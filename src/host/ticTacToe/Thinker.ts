import type { Thought } from '../../domain/ticTacToe/opponent/opponent';
import { Cancelled } from '../interruptions';
import { Queue } from '../Queue';

const SLICE = 3;
const TIME_LIMIT = 1000;

/** All thoughts take turns, or the slices of several would run back to back. */
const pauses = new Queue();

/** Runs thoughts a few milliseconds at a time, so that the extension host stays free. */
export class Thinker {
  private cancellations = 0;

  /** `use` runs at once with the answer, and never after a cancel, so none can land late. */
  async think<T>(
    begin: (isOutOfTime: () => boolean) => Thought<T>,
    use: (answer: T) => void,
  ): Promise<T> {
    const { cancellations } = this;
    const deadline = performance.now() + TIME_LIMIT;
    const thought = begin(() => performance.now() > deadline);
    for (;;) {
      await pauses.add(() => new Promise((resume) => setTimeout(resume, 0)));
      if (cancellations !== this.cancellations) throw new Cancelled();
      const sliceEnd = performance.now() + SLICE;
      do {
        const step = thought.next();
        if (step.done) {
          use(step.value);
          return step.value;
        }
      } while (performance.now() < sliceEnd);
    }
  }

  cancel(): void {
    this.cancellations++;
  }
}
