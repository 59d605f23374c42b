import { union, type Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import type { Background } from './background';
import { channels, distance, toWord } from './colour';
import { findIslands, findRegions } from './islands';
import { Runs } from './Runs';
import { borderOf, coloursAt } from './sampling';
import { share, sum } from './statistics';

/** A sky with nothing but clouds or stars has at least this many things in it. */
const FEWEST_SCATTERED = 8;

/**
 * Whether what looks like the background of these frames is the sky of a scene. A sprite has the
 * colour all round it, but scenery runs off the picture or is strewn all over it. This spoils the
 * frames, which must be copies.
 */
export function isScene(frames: readonly Pixels[], { colours, tolerance }: Background): boolean {
  const skies = colours.map(toWord);
  if (skies.some(isKeyColour)) return false;
  // Flat ground can pass for a second background colour, but a sprite has only one at its edge.
  const edge = frames[0] ? coloursAt(frames[0], borderOf(frames[0])) : [];
  const isAtEdge = (sky: number): boolean => edge.some((word) => distance(word, sky) <= tolerance);
  if (skies.filter(isAtEdge).length > 1) return true;
  for (const words of frames.map(wordsOf)) {
    for (const sky of skies) {
      for (let at = 0; at < words.length; at++) {
        if (distance(words[at]!, sky) <= tolerance) words[at] = 0;
      }
    }
  }
  return share(frames, hasGround) > 0.5 || frames.every(isStrewn);
}

/** Nobody paints a sky in full magenta or green. */
function isKeyColour(word: number): boolean {
  const [red, green, blue] = channels(word);
  return Math.abs(Math.min(red, blue) - green) >= 224 && Math.abs(red - blue) <= 32;
}

/** Ground or a wall fills most of a side and both of its corners, or nearly all of it. */
function hasGround(frame: Pixels): boolean {
  const { width, height } = frame;
  const words = wordsOf(frame);
  const side = (first: number, step: number, length: number): boolean[] =>
    Array.from({ length }, (_, index) => words[first + index * step] !== 0);
  return [
    side(0, 1, width),
    side(words.length - width, 1, width),
    side(0, width, height),
    side(width - 1, width, height),
  ].some((drawn) => share(drawn, Boolean) >= (drawn[0] && drawn.at(-1) ? 0.7 : 0.95));
}

/** The sparks of an effect are many too, but they begin or end close together or around a body. */
function isStrewn(frame: Pixels): boolean {
  const ink = Runs.ofInk(frame);
  const regions = findRegions(ink, 'corners');
  if (regions.count < FEWEST_SCATTERED) return false;
  const islands = findIslands(ink, regions);
  const { width, height } = islands.reduce<Rectangle>(union, islands[0]!);
  const mass = sum(islands.map((island) => island.mass));
  const hasBody = islands.some((island) => island.mass > 0.8 * mass);
  return !hasBody && width >= 0.8 * frame.width && height >= 0.7 * frame.height;
}
