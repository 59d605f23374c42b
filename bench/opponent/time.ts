import type { Thought } from '../../src/domain/ticTacToe/opponent/opponent';

export interface Timed<T> {
  result: T;
  milliseconds: number;
  /** Of the whole process, compiler threads included. It says more when the machine is busy. */
  cpuMilliseconds: number;
  /** The time between each two pauses, in milliseconds. */
  stretches: number[];
}

/** Runs a thought to its end. No time limit cuts it short, so results repeat on a busy machine. */
export function time<T>(thought: Thought<T>): Timed<T> {
  const stretches: number[] = [];
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  let step: IteratorResult<void, T>;
  do {
    const before = performance.now();
    step = thought.next();
    stretches.push(performance.now() - before);
  } while (!step.done);
  const { user, system } = process.cpuUsage(cpuAtStart);
  const milliseconds = performance.now() - start;
  return { result: step.value, milliseconds, cpuMilliseconds: (user + system) / 1000, stretches };
}

export const ABOUT_A_SECOND = 1200;

/** Fails the benchmark if the thought took longer. */
export function expectWithin(most: number, { milliseconds }: Timed<unknown>): void {
  if (milliseconds <= most) return;
  console.log(`  Missed the target of ${most} ms.`);
  process.exitCode = 1;
}

export const noTimeLimit = () => false;

export function describeTime({ milliseconds, cpuMilliseconds }: Timed<unknown>): string {
  return `${milliseconds.toFixed(0)} ms (CPU ${cpuMilliseconds.toFixed(0)} ms)`;
}

export function describeStretches(stretches: number[]): string {
  const sorted = Float64Array.from(stretches).sort();
  const [median, most, all] = [0.5, 0.999, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1].toFixed(2),
  );
  return `between pauses: median ${median}, 99.9% within ${most}, longest ${all} ms`;
}
