import { wordsOf } from '../words';
import { plainKey } from './Fields';
import type { Entry } from './outline';

export const RECTANGLE_TYPE = /rect|quad|region/i;

/** Rectangles, but not in the image: an atlas's trim, or a place on the screen. */
const ELSEWHERE =
  /^(?:spritesourcesize|(?:source|sprite)colorrect|(?:dest|dst|destination)(?:rect|rectangle)?)$/;
const NON_RECTANGLE_NAMES = new Set(
  `color colour colors colours colorkey color8 rgb rgba argb hsl hsla hsv tint fill palette vector4
  vec4 float4 quaternion margin padding pad split border origin origins pivot pivots offset offsets
  points durations delays indexes indices order`.split(/\s+/),
);
const COLOUR_HINT =
  /colou?r|black|white|gr[ae]y|red|green|blue|yellow|magenta|background|transparent/i;

/** Whether an entry's name says that its numbers are a colour, origins or the like. */
export function isLookalike({ type, key, text, entries }: Entry): boolean {
  if (RECTANGLE_TYPE.test(text)) return false;
  const call = wordsOf(text);
  const names = [wordsOf(type).at(-1), wordsOf(key).at(-1), call.at(-1)];
  return (
    names.some((name) => name !== undefined && NON_RECTANGLE_NAMES.has(name)) ||
    /\b(?:Color|Colour)\d* \w+$/.test(text) ||
    (COLOUR_HINT.test(`${key} ${text}`) && [0, 1, 255].includes(entries?.[3]?.number ?? NaN))
  );
}

export function isNotSourceRectangle(list: Entry): boolean {
  // A list of lists is an animation, whatever its name.
  return ELSEWHERE.test(plainKey(list)) && !list.entries?.some(({ entries }) => entries);
}
