// The frame strip's edits. Each returns new steps.

import { clamp } from '../../../domain/geometry';
import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';

export interface StripStep {
  readonly frame: number;
  readonly duration: number;
}

type Steps = readonly StripStep[];

export const LONGEST_HOLD = 3_600_000;
/** Whole milliseconds cannot tell these from their neighbours. */
const USUAL_RATES = [120, 60, 48];

export function moved(steps: Steps, from: number, to: number): Steps {
  return steps.toSpliced(from, 1).toSpliced(to, 0, ...steps.slice(from, from + 1));
}

export function repeated(steps: Steps, at: number): Steps {
  return steps.toSpliced(at, 0, ...steps.slice(at, at + 1));
}

export function appended(steps: Steps, frames: readonly number[]): Steps {
  const duration = usualDuration(steps);
  return [...steps, ...frames.map((frame) => ({ frame, duration }))];
}

/** Whether it goes there and back, as 1 2 3 2 does. */
export function isPingPong(steps: Steps): boolean {
  const returns = ({ frame }: StripStep, at: number): boolean => frame === steps.at(-at)?.frame;
  return steps.length >= 4 && steps.length % 2 === 0 && steps.every(returns);
}

export function withPingPongToggled(steps: Steps): Steps {
  return isPingPong(steps)
    ? steps.slice(0, steps.length / 2 + 1)
    : [...steps, ...steps.slice(1, -1).reverse()];
}

/** A ping-pong stays one, and starts from its other end. */
export function reversed(steps: Steps): Steps {
  const half = steps.length / 2;
  return isPingPong(steps) ? [...steps.slice(half), ...steps.slice(0, half)] : steps.toReversed();
}

export function withHold(steps: Steps, at: number, duration: number): Steps {
  return steps.map((step, each) => (each === at ? { ...step, duration: whole(duration) } : step));
}

/** A step that is held twice as long as the others stays so. */
export function withRate(steps: Steps, framesPerSecond: number): Steps {
  const scale = whole(1000 / framesPerSecond) / usualDuration(steps);
  return steps.map((step) => ({ ...step, duration: whole(step.duration * scale) }));
}

/** Frames per second, as the roundest number that gives the usual duration. */
export function rateOf(steps: Steps): number {
  const duration = usualDuration(steps);
  const exact = 1000 / duration;
  const rates = [...USUAL_RATES, Math.round(exact), Number(exact.toFixed(1))];
  return rates.find((rate) => whole(1000 / rate) === duration) ?? Number(exact.toPrecision(3));
}

/** The commonest, and of those the shortest. */
export function usualDuration(steps: Steps): number {
  const counts = new Map<number, number>();
  for (const { duration } of steps) counts.set(duration, (counts.get(duration) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? DEFAULT_DURATION;
}

function whole(duration: number): number {
  return clamp(Math.round(duration), 1, LONGEST_HOLD);
}
