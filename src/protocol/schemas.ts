// Each schema's message says what was expected; `check` makes a sentence of it.

import * as v from 'valibot';
import { plainLine } from '../domain/text';

export const text = v.string('text');
export const yesOrNo = v.boolean('true or false');
export const wholeNumber = v.pipe(v.number('a whole number'), v.safeInteger('a whole number'));
export const finiteNumber = v.pipe(v.number('a number'), v.finite('a number'));

export function wholeNumberIn(least: number, most = Infinity): v.GenericSchema<number> {
  const expected = `a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`;
  const fits = (value: unknown): boolean =>
    Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most;
  return v.custom<number>(fits, expected);
}

export function oneOf<const T extends readonly string[]>(options: T): v.GenericSchema<T[number]> {
  return v.picklist(options, `one of ${options.map((option) => `"${option}"`).join(', ')}`);
}

export function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.array(item, 'a list');
}

/** An object with these fields and no others, so that a misspelt one is not passed over. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, string>>> {
  const expected = `an object with ${Object.keys(entries).join(', ')}`;
  const object = v.strictObject(entries, expected);
  return v.lazy((value) =>
    Array.isArray(value) ? v.custom<never>(() => false, expected) : object,
  );
}

export const step = fields({ dx: wholeNumber, dy: wholeNumber });

/** Returns the value as its schema types it, or throws an error that names `what` and the cause. */
export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: (issue) => issue.expected ?? 'valid',
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = plainLine(v.getDotPath(issue) ?? '', 60);
  if (issue.expected === 'never') {
    throw new Error(`${what} has an unknown field "${path}"; it takes ${issue.message}.`);
  }
  if (path && issue.input === undefined) throw new Error(`${what} lacks "${path}".`);
  const complaint = `must be ${issue.message}, not ${plainLine(issue.received, 60)}`;
  throw new Error(path ? `${what}: "${path}" ${complaint}.` : `${what} ${complaint}.`);
}

/** Checks a command's argument. */
export function argument<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  return check(schema, value, 'The argument');
}
