import type { Rectangle } from '../../../domain/geometry';
import { Fields, pairOf, plainKey, type Details } from './Fields';
import { collectRectangles } from './limit';
import { isLookalike, isNotSourceRectangle, RECTANGLE_TYPE } from './lookalikes';
import { rectanglesInRun, rectanglesInString, runsOf } from './numbers';
import type { Entry } from './outline';
import { isFrameNumbersCall } from './phaserIndexes';

type Found = Rectangle & Details;

/** The rectangles in a list and in the lists within it, in order. */
export function rectanglesIn(list: Entry): Found[] {
  const { entries = [], text } = list;
  if (entries.length === 0 || isFrameNumbersCall(list) || isNotSourceRectangle(list)) return [];
  const looksAlike = isLookalike(list);
  const paired = looksAlike ? undefined : fromPairs(list);
  if (paired) return [paired];

  const found = collectRectangles(recordsOf(entries), (record): Found[] => {
    const fields = new Fields(record);
    const keyed = fields.rectangle();
    if (keyed) return [{ ...keyed, ...fields.details() }];

    const runs = runsOf(record).filter(([first]) => !(looksAlike && isBare(first!)));
    const within = collectRectangles(runs, (run): Found[] => {
      const first = run[0]!;
      if (first.entries) return rectanglesIn(first);
      return first.number === undefined ? rectanglesInString(first) : rectanglesInRun(run, list);
    });
    return within.length === 1 ? [withDetails(within[0]!, record, fields)] : within;
  });
  // SpriteBatch.Draw(texture, destination, source, …)
  return found.length === 2 && /\w Draw$/.test(text) ? found.slice(1) : found;
}

/** `Rect((241, 0), (14, 16))`, `{{241, 0}, {14, 16}}` */
function fromPairs({ entries = [], text, bracket }: Entry): Rectangle | undefined {
  if (entries.length !== 2) return undefined;
  const [corner, size] = entries.map((entry) => (entry.key ? undefined : pairOf(entry)));
  const isTuple = bracket === '{' || (bracket === '(' && text === '');
  const fits = RECTANGLE_TYPE.test(text) || (isTuple && entries.every((entry) => !entry.text));
  return fits && corner && size ? { ...corner, width: size.x, height: size.y } : undefined;
}

/** Whether it is a number, or numbers in brackets with nothing to call them a rectangle. */
function isBare({ entries = [], text }: Entry): boolean {
  return (
    !RECTANGLE_TYPE.test(text) && entries.every(({ key, number }) => !key && number !== undefined)
  );
}

/** Splits a flat list of fields into frames: a repeated key begins the next frame. */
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
