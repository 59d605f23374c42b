import * as v from 'valibot';
import { fields, orUri, wholeNumberIn } from '../../schemas';
import { filePath } from '../sheet';

/** A spot in a source file, counted from 1. By default, the cursor. */
export const placeInCode = orUri(
  fields({
    path: v.optional(filePath),
    line: v.optional(wholeNumberIn(1)),
    column: v.optional(wholeNumberIn(1)),
  }),
);
