import * as v from 'valibot';
import { LIMITS } from '../sheet/limits';
import { fields, finiteNumber, text, wholeNumberIn } from './schemas';

export const offset = wholeNumberIn(0, LIMITS.side);
export const length = wholeNumberIn(1, LIMITS.side);
export const point = fields({ x: finiteNumber, y: finiteNumber });

export const grid = fields({
  width: length,
  height: length,
  left: v.optional(offset, 0),
  top: v.optional(offset, 0),
  gapX: v.optional(offset, 0),
  gapY: v.optional(offset, 0),
});

const DURATION = 'a number of milliseconds from 1 to 3600000';

export const duration = v.pipe(
  v.number(DURATION),
  v.minValue(1, DURATION),
  v.maxValue(3_600_000, DURATION),
);

export const colour = v.pipe(
  text,
  v.regex(/^#?[\da-f]{6}$/i, 'a colour such as "#00ff00"'),
  v.transform((hex) => parseInt(hex.slice(-6), 16)),
);
