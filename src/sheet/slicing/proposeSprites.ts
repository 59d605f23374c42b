import { findRows } from './arrange';
import { type Clump, openClumps } from './clumps';
import { gather, isSparkOf, isSpeckOf, joinWithin } from './gather';
import { massOf, type Piece, usualMass } from './islands';
import type { Finding } from './Proposal';
import { FIRMEST_SEAM } from './seam';
import { sum } from './statistics';

const DISTANCES = [1, 2, 4, 7, 12, 20, 32];
const HOLDS = [0.07, 0.15, 0.25, FIRMEST_SEAM];

/** Each island with what floats around it. */
export function proposeIslands(islands: readonly Clump[]): Finding[] {
  return [isSpeckOf, isSparkOf].map((belongs) => findingOf(gather(islands, belongs), islands));
}

/** The islands joined over longer and longer distances. */
export function proposeJoined(islands: readonly Piece[], clumps: readonly Clump[]): Finding[] {
  let pieces = islands;
  return DISTANCES.flatMap((distance) => {
    const count = pieces.length;
    pieces = joinWithin(pieces, distance);
    return pieces.length < count ? findingOf(gather(pieces, isSparkOf), clumps) : [];
  });
}

/** The islands parted along firmer and firmer seams: all of them, or only the heavy ones. */
export function proposeParted(islands: readonly Clump[]): Finding[] {
  let count = islands.length;
  return HOLDS.flatMap((hold) => {
    const all = openClumps(islands, (clump) => clump.hold < hold);
    if (all.length === count) return [];
    count = all.length;
    const heavy = 1.4 * usualMass(all);
    const some = openClumps(islands, (clump) => clump.hold < hold && clump.mass > heavy);
    return [all, some]
      .filter(({ length }) => length > islands.length)
      .map((parts) => ({ ...findingOf(gather(parts, isSpeckOf), parts), isParted: true }));
  });
}

function findingOf(sprites: readonly Piece[], clumps: readonly Clump[]): Finding {
  const seams = sum(clumps.map(({ mass, hold }) => mass * (1 - hold / FIRMEST_SEAM) ** 2));
  return { boxes: findRows(sprites).flat(), seams: seams / massOf(clumps) };
}
