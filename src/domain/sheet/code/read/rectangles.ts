import type { Rectangle } from '../../../geometry';
import { wordsOf } from '../words';
import { Fields, pairOf, plainKey, type Details } from './Fields';
import type { Entry } from './outline';
import { isFrameNumbersCall } from './phaserIndexes';

type Found = Rectangle & Details;

const RECTANGLE_TYPE = /rect|quad|region/i;
/** Calls that take a source rectangle first and more numbers after it. */
const LEADS_WITH_RECTANGLE = /rect|quad|region|frame|sprite|draw|sspr/i;
const ATLAS_TRIM = /^(?:spritesourcesize|sourcecolorrect|spritecolorrect)$/;
const KEY_OF_RECTANGLE = /^(?:rect|frame|region|bounds|xywh|source|texturerect)$/;
/** Words for other things that come as four numbers. */
const OTHER_FOURS = new Set(
  `color colour colors colours colorkey color8 rgb rgba argb hsl hsla hsv tint fill palette
  black white red green blue yellow magenta vector4 vec4 float4 quaternion margin padding pad split
  border origin origins pivot pivots offset offsets points durations delays indexes indices order`.split(
    /\s+/,
  ),
);

/** The rectangles in a list and in the lists within it, in order. */
export function rectanglesIn(list: Entry): Found[] {
  const entries = list.entries ?? [];
  const isOther = namesSomethingElse(list);
  if (
    isFrameNumbersCall(list) ||
    (ATLAS_TRIM.test(plainKey(list)) &&
      list.bracket !== '[' &&
      entries.every((entry) => !entry.entries))
  )
    return [];

  const [corner, size] = entries.map((entry) => (entry.key ? undefined : pairOf(entry)));
  const takesPairs = RECTANGLE_TYPE.test(list.text) || (list.bracket !== '[' && list.text === '');
  if (corner && size && entries.length === 2 && takesPairs && !isOther) {
    return [{ ...corner, width: size.x, height: size.y }];
  }
  return recordsOf(entries).flatMap((record) => {
    const fields = new Fields(record);
    const keyed = isOther ? undefined : fields.rectangle();
    if (keyed) return [{ ...keyed, ...fields.details() }];

    const found = runsOf(record).flatMap((run) => {
      const first = run[0]!;
      if (isOther && !RECTANGLE_TYPE.test(first.text) && !fields.get('x') && isFlat(first))
        return [];
      if (first.entries) return rectanglesIn(first);
      return first.number === undefined ? inString(first) : inNumbers(run, list);
    });
    return found.length === 1 ? [withDetails(found[0]!, record, fields)] : found;
  });
}

function namesSomethingElse({ type, key, text }: Entry): boolean {
  const words = wordsOf(`${type} ${key} ${text}`);
  return !RECTANGLE_TYPE.test(text) && words.some((word) => OTHER_FOURS.has(word));
}

/** Whether it is a number, or plain numbers in brackets. */
function isFlat({ entries = [] }: Entry): boolean {
  return entries.every(({ key, number }) => key === '' && number !== undefined);
}

/** Where no brackets part one frame's fields from the next's, a repeated key does. */
function recordsOf(entries: readonly Entry[]): Entry[][] {
  const records: Entry[][] = [[]];
  const keys = new Set<string>();
  for (const entry of entries) {
    const key = plainKey(entry);
    if (keys.has(key)) {
      records.push([]);
      keys.clear();
    }
    if (key) keys.add(key);
    records.at(-1)!.push(entry);
  }
  return records;
}

/** Numbers in a row belong together, until a key or, once there are four, a new line. */
function runsOf(entries: readonly Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    const continues = run?.[0]?.number !== undefined && entry.number !== undefined && !entry.key;
    if (continues && !(entry.startsLine && run.length >= 4)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function inNumbers(run: readonly Entry[], { text: call }: Entry): Rectangle[] {
  if (run.length < 4 || namesSomethingElse(run[0]!)) return [];
  let numbers = run.map(({ number }) => number!);
  // Phaser's texture.add(name, sourceIndex, x, y, width, height)
  if (/\badd$/.test(call)) numbers = numbers.slice(-4);
  else if (LEADS_WITH_RECTANGLE.test(call)) numbers = numbers.slice(0, 4);
  if (numbers.length % 4 !== 0) return [];
  return Array.from({ length: numbers.length / 4 }, (_, index) => {
    const [x = 0, y = 0, width = 0, height = 0] = numbers.slice(4 * index, 4 * index + 4);
    return /LTRB/.test(call)
      ? { x, y, width: width - x, height: height - y }
      : { x, y, width, height };
  });
}

/** `rect="241 0 14 16"`. Any other string is a name, whatever it looks like. */
function inString(entry: Entry): Rectangle[] {
  if (!KEY_OF_RECTANGLE.test(plainKey(entry)) || /[^-\d\s,{}]/.test(entry.text)) return [];
  const numbers = entry.text.match(/-?\d+/g)?.map(Number) ?? [];
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return numbers.length === 4 ? [{ x, y, width, height }] : [];
}

/** Adds what stands beside a rectangle: fields, or `Frame(rectangle, origin, duration)`. */
function withDetails(found: Found, record: readonly Entry[], fields: Fields): Found {
  const [first, second, third] = record;
  const origin = first?.entries && !pairOf(first) && !second?.key && pairOf(second);
  const duration = origin && !third?.key && third?.number;
  // TexturePacker gives a turned frame's upright size.
  const turned = fields.get('frame') && fields.get('rotated')?.text === 'true';
  return {
    ...(origin && { origin }),
    ...(duration && { duration }),
    ...fields.details(),
    ...found,
    ...(turned && { width: found.height, height: found.width, rotation: 90 }),
  };
}
