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

export function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input[], Output[]> {
  return v.array(item, 'a list');
}

export type Fields<Entries extends v.ObjectEntries> = v.GenericSchema<
  v.InferInput<v.StrictObjectSchema<Entries, string>>,
  v.InferOutput<v.StrictObjectSchema<Entries, string>>
> & { readonly entries: Entries };

/** An object with these fields and no others, so that a misspelt one is not passed over. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): Fields<Entries> {
  const expected = `an object with ${Object.keys(entries).join(', ')}`;
  const object = v.strictObject(entries, expected);
  const schema = v.lazy((value) =>
    Array.isArray(value) ? v.custom<never>(() => false, expected) : object,
  );
  return Object.assign(schema, { entries });
}

/** VS Code's `Uri`, as far as a layer without `vscode` can tell. */
export interface UriLike {
  readonly scheme: string;
  toJSON(): unknown;
}

export function isUri(value: unknown): value is UriLike {
  const { scheme, toJSON } = Object(value) as Partial<Record<keyof UriLike, unknown>>;
  return typeof scheme === 'string' && typeof toJSON === 'function';
}

export type OrUri<Schema extends v.GenericSchema> = v.GenericSchema<
  v.InferInput<Schema> | UriLike,
  v.InferOutput<Schema> | UriLike
> & { readonly entries: v.ObjectEntries };

/** These fields, or a `Uri` in place of them all, as VS Code's menus pass it. */
export function orUri<Schema extends v.GenericSchema & { readonly entries: v.ObjectEntries }>(
  object: Schema,
): OrUri<Schema> {
  const schema = v.lazy((value) => (isUri(value) ? v.custom<UriLike>(isUri) : object));
  return Object.assign(schema, { entries: object.entries, takesUri: true });
}

export const step = fields({ dx: wholeNumber, dy: wholeNumber });

/** Its message names the field as written in JSON. `forForm` is for one who typed in a form or a prompt. */
export class FieldError extends Error {
  constructor(
    message: string,
    readonly forForm: string,
  ) {
    super(message);
  }
}

/**
 * Returns the value as its schema types it, or throws an error that names `what` and the cause.
 * `lead` goes before a complaint about one field.
 */
export function check<T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  what: string,
  lead = `${what}:`,
): T {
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
  const complaint = `must be ${issue.message}, not ${describeReceived(issue)}`;
  if (!path) throw new Error(`${what} ${complaint}.`);
  const list = /^(.*)\.\d+$/.exec(path)?.[1];
  const inWords = (list ?? path).replace(/\.|(?=[A-Z])/g, ' ').toLowerCase();
  throw new FieldError(
    `${lead} ${list ? `each of "${list}"` : `"${path}"`} ${complaint}.`,
    `${list ? 'Each of the' : 'The'} ${inWords} ${complaint}.`,
  );
}

function describeReceived({ input, received }: v.BaseIssue<unknown>): string {
  if (received === 'Array') return 'a list';
  return typeof input === 'object' && received === 'Object' ? 'an object' : plainLine(received, 60);
}
