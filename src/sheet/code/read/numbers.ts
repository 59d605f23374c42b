import type { Rectangle } from '../../../domain/geometry';
import { plainKey } from './Fields';
import { checkRectangleCount } from './limit';
import { isLookalike } from './lookalikes';
import type { Entry } from './outline';

/** Calls with other numbers around the rectangle, and the argument at which it begins. */
const SIGNATURES = [
  { call: /newQuad$|sspr$/, start: 0 },
  { call: /drawImage$/, start: 1 },
];
const LEADS_WITH_RECTANGLE = /rect|quad|region|frame|sprite/i;
const KEY_OF_RECTANGLE = /^(?:rect|frame|region|bounds|xywh|source|texturerect)$/;

/** Groups consecutive numbers. A key ends a group, and so does a new line after four numbers. */
export function runsOf(entries: readonly Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && continues(run, entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function continues(run: readonly Entry[], entry: Entry): boolean {
  if (run[0]!.number === undefined || entry.number === undefined) return false;
  // Rectangle(241, 0, width: 14, height: 16)
  if (entry.key) return plainKey(entry) === ['', '', 'width', 'height'][run.length];
  return !entry.startsLine || run.length < 4;
}

/** The rectangles in a run of numbers, given the list that holds the run. */
export function rectanglesInRun(
  run: readonly Entry[],
  { text: call, entries }: Entry,
): Rectangle[] {
  if (run.length < 4 || isLookalike(run[0]!)) return [];
  const signature = SIGNATURES.find((each) => each.call.test(call));
  if (signature && entries?.[signature.start] !== run[0]) return [];

  let numbers = run.map(({ number }) => number!);
  // Phaser's texture.add(name, sourceIndex, x, y, width, height)
  if (/\badd$/.test(call)) numbers = numbers.slice(-4);
  else if (signature || LEADS_WITH_RECTANGLE.test(call)) numbers = numbers.slice(0, 4);
  const rectangles = inFours(numbers);
  return call.endsWith('LTRB') ? rectangles.map(fromCorners) : rectangles;
}

/** `rect="241 0 14 16"`. Any other string is a name, whatever it looks like. */
export function rectanglesInString(entry: Entry): Rectangle[] {
  if (!KEY_OF_RECTANGLE.test(plainKey(entry)) || /[^-\d\s,{}]/.test(entry.text)) return [];
  return inFours(entry.text.match(/-?\d+/g)?.map(Number) ?? []);
}

function inFours(numbers: readonly number[]): Rectangle[] {
  if (numbers.length % 4 !== 0) return [];
  checkRectangleCount(numbers.length / 4);
  return Array.from({ length: numbers.length / 4 }, (_, index) => {
    const [x, y, width, height] = numbers.slice(4 * index, 4 * index + 4);
    return { x: x!, y: y!, width: width!, height: height! };
  });
}

function fromCorners({ x, y, width: right, height: bottom }: Rectangle): Rectangle {
  return { x, y, width: right - x, height: bottom - y };
}
