/** Thinking that pauses often. Run it in slices, or drop it to cancel. */
export type Thought<T> = Generator<void, T, void>;

/**
 * Runs a thought for at most so many pauses; undefined if it does not finish. Pauses come after
 * equal amounts of work, so they measure effort alike on every machine.
 */
export function* within<T>(
  pauses: number,
  isOutOfTime: () => boolean,
  thought: Thought<T>,
): Thought<T | undefined> {
  for (let pause = 0; pause < pauses; pause++) {
    const step = thought.next();
    if (step.done) return step.value;
    if (isOutOfTime()) break;
    yield;
  }
  return undefined;
}
