import * as v from 'valibot';
import { quote } from './atlas';
import { LARGEST_NUMBER } from './unpackFrame';

const numberFrom = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(LARGEST_NUMBER));

const number = numberFrom(-LARGEST_NUMBER);
const length = numberFrom(0);
const point = v.object({ x: number, y: number });
/** Of any size, since `unpackFrame` drops the absurd ones that blank frames have. */
const trim = v.pipe(v.number(), v.finite());
const name = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

export const frameSchema = v.object({
  filename: v.nullish(name),
  frame: v.object({ x: number, y: number, w: length, h: length }),
  rotated: v.nullish(v.boolean()),
  spriteSourceSize: v.nullish(
    v.object({ x: trim, y: trim, w: v.optional(trim), h: v.optional(trim) }),
  ),
  sourceSize: v.nullish(v.object({ w: trim, h: trim })),
  pivot: v.nullish(point),
  anchor: v.nullish(point),
  duration: v.nullish(length),
});

export const pageSchema = v.object({ image: v.nullish(v.string(), '') });

export const listSchema = v.array(name);

const tagSchema = v.object({
  name: v.nullish(name, ''),
  from: v.pipe(number, v.integer()),
  to: v.pipe(number, v.integer()),
  direction: v.nullish(v.string(), 'forward'),
});

/** What `meta.sidecade` stores about a frame, because Aseprite's format has no field for it. */
const frameExtrasSchema = v.object({
  name: v.optional(v.string()),
  /** The frame is here only to complete a tag's range; this is the original's `filename`. */
  copyOf: v.optional(v.string()),
  /** The copy's duration is that of a step in its tag, so it may differ from the original's. */
  step: v.optional(v.boolean()),
  /** The duration is the frame's own, although it equals the default. */
  timed: v.optional(v.boolean()),
  rotation: v.optional(v.picklist([180, 270])),
  /** With all its digits, where rounding would lose some. */
  origin: v.optional(point),
});

const side = numberFrom(1);
const sidecadeSchema = v.object({
  exportOf: v.optional(v.object({ image: v.string(), copy: v.optional(v.string()) })),
  /** Each `sourceSize` is the frame's own from before packing, and not one that all share. */
  isPacked: v.optional(v.boolean()),
  grid: v.optional(
    v.object({ width: side, height: side, left: number, top: number, gapX: number, gapY: number }),
  ),
  background: v.optional(v.array(v.pipe(v.number(), v.finite()))),
  /** Each frame's extras, by `filename`. */
  notes: v.optional(v.record(v.string(), frameExtrasSchema), {}),
});

export const metaSchema = v.object({
  ...pageSchema.entries,
  app: v.fallback(v.optional(v.string(), ''), ''),
  frameTags: v.nullish(v.array(tagSchema), []),
  related_multi_packs: v.nullish(v.array(v.string()), []),
  sidecade: v.optional(sidecadeSchema),
});

export type Tag = v.InferOutput<typeof tagSchema>;
export type FrameExtras = v.InferOutput<typeof frameExtrasSchema>;

/** `where` begins the message if the value does not fit, such as `Frame "walk"`. */
export function check<T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  where: () => string,
): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const what = field ? `${where()}: ${field}` : where();
  if (issue.input === undefined) throw new Error(`${what} is missing.`);
  throw new Error(`${what} should be ${describeExpected(issue)}, not ${describeFound(issue)}.`);
}

const KINDS: Partial<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  finite: 'a finite number',
  integer: 'a whole number',
  number: 'a number',
  object: 'an object',
  picklist: '180 or 270',
  record: 'an object',
  string: 'text',
  union: 'text or a number',
};

function describeExpected({ type, requirement }: v.BaseIssue<unknown>): string {
  if (type === 'min_value') return `at least ${String(requirement)}`;
  if (type === 'max_value') return `at most ${String(requirement)}`;
  return KINDS[type] ?? 'something else';
}

function describeFound({ input, received }: v.BaseIssue<unknown>): string {
  if (typeof input === 'string') return quote(input);
  if (Array.isArray(input)) return 'a list';
  return typeof input === 'object' && input !== null ? 'an object' : received;
}
