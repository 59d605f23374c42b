import type { Rule } from './rules';

/** A longer run is cut short, which bounds the work for one rule. */
export const MOST_CSS_STEPS = 100;

/** The number in `steps()`, or 0 if the rule plays nothing in steps. */
export function stepsOf({ declarations }: Rule): number {
  const { value = '' } =
    declarations.get('animation-timing-function') ?? declarations.get('animation') ?? {};
  return Math.min(MOST_CSS_STEPS, Number(/steps\(\s*(\d+)/.exec(value)?.[1] ?? 0));
}

/** How far into its animation a keyframe is, from 0 to 1. NaN for any other rule. */
export function progressAt({ selector }: Rule): number {
  return selector === 'from'
    ? 0
    : selector === 'to'
      ? 1
      : Number(/^([\d.]+)%$/.exec(selector)?.[1]) / 100;
}

/** The milliseconds that a share of the rule's animation lasts. NaN if it does not say. */
export function durationOf({ declarations }: Rule, share: number): number {
  const { value = '' } =
    declarations.get('animation-duration') ?? declarations.get('animation') ?? {};
  const [, number, unit] = /(?:^|\s)([\d.]+)(m?s)\b/.exec(value) ?? [];
  // Percentages are rounded, so further digits would be noise.
  return Number((Number(number) * (unit === 's' ? 1000 : 1) * share).toFixed(2));
}
