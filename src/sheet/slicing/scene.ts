import { union, type Rectangle } from '../../domain/geometry';
import type { Pixels } from '../pixels';
import type { Background } from './background';
import { distance, isInk, isKeyColour, toWord } from './colour';
import { findIslands, findRegions, massOf } from './islands';
import { Runs } from './Runs';
import { borderOf, coloursAt } from './sampling';
import { share } from './statistics';

/** A sky with nothing but clouds or stars has at least this many things in it. */
const FEWEST_SCATTERED = 8;

/**
 * Whether what looks like the background of these frames is the sky of a scene. A sprite has the
 * colour all round it, but scenery runs off the picture or is strewn all over it.
 */
export function isScene(frames: readonly Pixels[], { colours, tolerance }: Background): boolean {
  const skies = colours.map(toWord);
  if (skies.some(isKeyColour)) return false;
  // Flat ground can pass for a second background colour, but a sprite has only one at its edge.
  const edge = frames[0] ? coloursAt(frames[0], borderOf(frames[0])) : [];
  const isAtEdge = (sky: number): boolean => edge.some((word) => distance(word, sky) <= tolerance);
  if (skies.filter(isAtEdge).length > 1) return true;
  const isDrawn = (word: number): boolean =>
    isInk(word) && skies.every((sky) => distance(word, sky) > tolerance);
  const inks = frames.map((frame) => Runs.where(frame, isDrawn));
  return share(inks, hasGround) > 0.5 || inks.every(isStrewn);
}

/** Ground or a wall fills most of a side and both of its corners, or nearly all of it. */
function hasGround(ink: Runs): boolean {
  const { width, height } = ink.size;
  const has = (x: number, y: number): boolean => ink.hasAnyIn({ x, y, width: 1, height: 1 });
  return [
    ...[0, height - 1].map((y) => Array.from({ length: width }, (_, x) => has(x, y))),
    ...[0, width - 1].map((x) => Array.from({ length: height }, (_, y) => has(x, y))),
  ].some((drawn) => share(drawn, Boolean) >= (drawn[0] && drawn.at(-1) ? 0.7 : 0.95));
}

/** The sparks of an effect are many too, but they begin or end close together or around a body. */
function isStrewn(ink: Runs): boolean {
  const regions = findRegions(ink, 'corners');
  if (regions.count < FEWEST_SCATTERED) return false;
  const islands = findIslands(ink, regions);
  const { width, height } = islands.reduce<Rectangle>(union, islands[0]!);
  const mass = massOf(islands);
  const hasBody = islands.some((island) => island.mass > 0.8 * mass);
  return !hasBody && width >= 0.8 * ink.size.width && height >= 0.7 * ink.size.height;
}
