import type { Thought } from '../../src/domain/ticTacToe/opponent/opponent';

export interface Timed<T> {
  result: T;
  milliseconds: number;
  /** The time between each two pauses, in milliseconds. */
  stretches: number[];
}

/** Runs a thought to its end. No time limit cuts it short, so results repeat on a busy machine. */
export function time<T>(thought: Thought<T>): Timed<T> {
  const stretches: number[] = [];
  const start = performance.now();
  for (;;) {
    const before = performance.now();
    const step = thought.next();
    const now = performance.now();
    stretches.push(now - before);
    if (step.done) return { result: step.value as T, milliseconds: now - start, stretches };
  }
}

export const noTimeLimit = () => false;
