import * as v from 'valibot';
import { LIMITS } from '../sheet/limits';
import { fields, finiteNumber, wholeNumberIn } from './schemas';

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
