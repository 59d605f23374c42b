import type { Thought } from '../../domain/ticTacToe/opponent/opponent';
import { Queue } from '../Queue';

const SLICE = 3;
const TIME_LIMIT = 1000;

/** All thoughts take turns, or the slices of several would run back to back. */
const pauses = new Queue();

/**
 * Runs a thought a few milliseconds at a time, so that the extension host stays free. `use` runs at
 * once with the answer, and never after an abort, so no answer can land late.
 */
export async function think<T>(
  begin: (isOutOfTime: () => boolean) => Thought<T>,
  use: (answer: T) => void,
  signal: AbortSignal,
): Promise<T> {
  const deadline = performance.now() + TIME_LIMIT;
  const thought = begin(() => performance.now() > deadline);
  for (;;) {
    await pauses.add(() => new Promise((resume) => setTimeout(resume, 0)));
    signal.throwIfAborted();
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
