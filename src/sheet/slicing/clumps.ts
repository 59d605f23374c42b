import { area, type Point } from '../../domain/geometry';
import { blankPixels, wordsOf, type Pixels } from '../pixels';
import { type Art, artOf } from './art';
import { type Island, type Piece, usualMass } from './islands';
import { Runs } from './Runs';
import { findSeams, FIRMEST_SEAM, SMALLEST_SIDE } from './seam';

/** A piece, and what it falls into at its weakest seams. */
export interface Clump extends Piece {
  /** How firmly those seams hold. */
  readonly hold: number;
  readonly parts: readonly Clump[];
}

/** Finds the seams of the islands, the heaviest first, and of their parts, in `budget` pixels. */
export function findClumps(art: Art, budget: number): Clump[] {
  const open = (source: Art, island: Island, corner: Point): Clump => {
    const { width, height, mass } = island;
    const piece = { x: corner.x + island.x, y: corner.y + island.y, width, height, mass };
    const isSmall = Math.max(width, height) < 2 * SMALLEST_SIDE;
    if (isSmall || area(island) > budget) return { ...piece, hold: FIRMEST_SEAM, parts: [] };
    budget -= area(island);
    const picture = pictureOf(source, island);
    const { hold, sides } = findSeams(picture);
    let ink: Runs | undefined;
    const parts = sides.flatMap((side) => {
      const art = artOf(picture, (ink ??= Runs.ofInk(picture)).within(side), side);
      return art.islands.map((part) => open(art, part, piece));
    });
    return { ...piece, hold, parts };
  };
  const usual = usualMass(art.islands);
  return art.islands
    .toSorted((a, b) => b.mass - a.mass)
    .flatMap((island) => {
      const clump = open(art, island, { x: 0, y: 0 });
      // There is no doubt about one that falls wholly into sprites like those that stand free.
      const parts = openClumps([clump], ({ mass }) => mass > 1.5 * usual);
      return parts.every(({ mass }) => Math.abs(mass / usual - 1) < 0.25) ? parts : clump;
    });
}

/** What is left when every clump that passes has been opened. */
export function openClumps(clumps: readonly Clump[], opens: (clump: Clump) => boolean): Clump[] {
  return clumps.flatMap((clump) =>
    clump.parts.length > 0 && opens(clump) ? openClumps(clump.parts, opens) : clump,
  );
}

function pictureOf({ pixels, ink, islandOf }: Art, island: Island): Pixels {
  const picture = blankPixels(island);
  const [from, to] = [wordsOf(pixels), wordsOf(picture)];
  ink.forEachIn(island, (start, end, y, run) => {
    if (islandOf[run] !== island.id) return;
    const shift = (y - island.y) * island.width - island.x - y * pixels.width;
    for (let at = y * pixels.width + start, last = at + end - start; at < last; at++)
      to[at + shift] = from[at]!;
  });
  return picture;
}
