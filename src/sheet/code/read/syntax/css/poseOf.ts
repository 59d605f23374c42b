import type { Size } from '../../../../../domain/geometry';
import { turnPoint } from '../../../turnPoint';
import type { Rule } from './rules';

/** A frame's origin, rotation and page, from the first rule that has each. NaN where none does. */
export function poseOf(rules: readonly Rule[], size: Size): Record<string, number> {
  const numbersIn = (property: string, pattern: RegExp): number[] => {
    const rule = rules.find(({ declarations }) => declarations.has(property));
    return (
      pattern
        .exec(rule?.declarations.get(property)?.value ?? '')
        ?.slice(1)
        .map(Number) ?? []
    );
  };
  const [x = NaN, y = NaN] = numbersIn('transform-origin', /^(-?[\d.]+)(?:px)? (-?[\d.]+)(?:px)?$/);
  const [rotation = 0] = numbersIn('--rotation', /^(\d+)$/);
  const [page = NaN] = numbersIn('--page', /^(\d+)$/);
  // CSS gives the origin in the picture as it is stored.
  const origin = turnPoint({ x, y }, size, 360 - rotation);
  return { ox: origin.x, oy: origin.y, rotation, page };
}
