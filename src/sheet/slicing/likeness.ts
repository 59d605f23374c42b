import { union, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';

/** Two frames are compared at no more than this many places each way. */
const SAMPLES = 20;
/** Colours further apart than this are different paint. */
const SAME_PAINT = 48;

/** How alike two frames are. Each figure is from 0 to 1. */
export interface Likeness {
  /** The smaller amount of ink over the larger. */
  readonly size: number;
  /** How much of their paint they share, wherever it lies. */
  readonly colours: number;
  /** How much they overlap when they stand on one spot. A place of differing colour counts half. */
  readonly pose: number;
}

export function likeness(pixels: Pixels, a: Frame, b: Frame): Likeness {
  const box = union(aroundOrigin(a), aroundOrigin(b));
  const [first, second] = [sample(pixels, a, box), sample(pixels, b, box)];
  let [either, alike] = [0, 0];
  first.forEach((one, at) => {
    const other = second[at]!;
    if (isInk(one) || isInk(other)) either++;
    if (isInk(one) && isInk(other)) alike += distance(one, other) <= SAME_PAINT ? 1 : 0.5;
  });
  const [firstInk, secondInk] = [first.filter(isInk), second.filter(isInk)];
  const masses = [firstInk.length, secondInk.length];
  return {
    size: Math.min(...masses) / Math.max(...masses, 1),
    colours: sharedPaint(firstInk, secondInk),
    pose: alike / Math.max(either, 1),
  };
}

function aroundOrigin({ origin, width, height }: Frame): Rectangle {
  return { x: -origin.x, y: -origin.y, width, height };
}

/** The frame's pixels at even steps over a box that is measured from its origin. */
function sample(pixels: Pixels, frame: Frame, box: Rectangle): number[] {
  const words = wordsOf(pixels);
  const [columns, rows] = [Math.min(box.width, SAMPLES), Math.min(box.height, SAMPLES)];
  const found: number[] = [];
  for (let row = 0.5; row < rows; row++) {
    const y = Math.floor(frame.origin.y + box.y + (row * box.height) / rows);
    for (let column = 0.5; column < columns; column++) {
      const x = Math.floor(frame.origin.x + box.x + (column * box.width) / columns);
      const isInside = x >= 0 && x < frame.width && y >= 0 && y < frame.height;
      found.push(isInside ? words[(frame.y + y) * pixels.width + frame.x + x]! : 0);
    }
  }
  return found;
}

function sharedPaint(first: readonly number[], second: readonly number[]): number {
  const [one, other] = [shareOfEachHue(first), shareOfEachHue(second)];
  return one.reduce((total, part, hue) => total + Math.min(part, other[hue]!), 0);
}

/** Red, green and blue in four steps each. */
function shareOfEachHue(words: readonly number[]): number[] {
  const shares = new Array<number>(64).fill(0);
  for (const word of words) {
    shares[((word >> 6) & 3) | ((word >> 12) & 12) | ((word >> 18) & 48)]! += 1 / words.length;
  }
  return shares;
}
