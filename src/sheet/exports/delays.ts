import { DEFAULT_DURATION, type Frame } from '../../domain/sprite/Sheet';

/** Browsers turn a delay of this many milliseconds or fewer into 100. */
const TOO_SHORT = 10;

/**
 * Each frame's delay in whole units of `unit` milliseconds. What rounding adds to one frame is taken
 * from the next, so that the error does not grow.
 */
export function delaysOf(
  frames: readonly Frame[],
  unit: number,
): { delays: number[]; advice?: string } {
  const least = TOO_SHORT / unit + 1;
  let [wanted, given] = [0, 0];
  const delays = frames.map(({ duration }) => {
    wanted += (duration || DEFAULT_DURATION) / unit;
    const delay = Math.max(Math.round(wanted) - given, least);
    given += delay;
    return delay;
  });
  if (given === Math.round(wanted)) return { delays };
  return { delays, advice: `It plays slower, since no step can be under ${least * unit} ms.` };
}
