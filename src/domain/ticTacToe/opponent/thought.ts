/** A computation that yields often, so that it can be run in slices, or abandoned. */
export type Thought<T> = Generator<void, T, void>;

/**
 * Runs a thought for at most so many pauses, then drops it. A search pauses after equal amounts of
 * work, so pauses measure effort alike on every machine.
 */
export function* within(
  pauses: number,
  isOutOfTime: () => boolean,
  thought: Thought<void>,
): Thought<void> {
  for (let pause = 0; pause < pauses && !thought.next().done && !isOutOfTime(); pause++) yield;
}
