import { Cutter, type Source } from './Cutter';
import { type Island, massOf, type Piece, typical, usualMass, weighsAbout } from './islands';

/** In pixels read: for a sheet that is one tight pack, and for one that only may have clumps. */
const PACK_BUDGET = 16_000_000;
const CLUMP_BUDGET = 500_000;

/** Parts the sprites that were packed so tightly that they touch. */
export function splitClumps(source: Source, islands: readonly Island[]): Piece[] {
  const pack = findPack(source, islands);
  if (pack) {
    const [cutter, leastMass] = [new Cutter(PACK_BUDGET), leastWorthCutting(pack, islands)];
    return islands.flatMap((island) => cutter.cut(source, island, leastMass));
  }

  // Elsewhere an island is cut only when it falls into sprites of the usual size.
  const usual = usualMass(islands);
  const cutter = new Cutter(CLUMP_BUDGET);
  return islands.flatMap((island) => {
    if (island.mass < 1.6 * usual) return island;
    const parts = cutter.cut(source, island, 1.5 * usual);
    const sprites = parts.filter((part) => weighsAbout(part, usual));
    return sprites.length > 1 && massOf(sprites) > 0.9 * island.mass ? parts : island;
  });
}

/** Where a few clumps are most of the sheet, only the parts of one show how big a sprite is. */
function findPack(source: Source, islands: readonly Island[]): Piece[] | undefined {
  const total = massOf(islands);
  const cutter = new Cutter(PACK_BUDGET);
  for (const island of islands.filter(({ mass }) => mass >= total / 6)) {
    const parts = cutter.cut(source, island, 0);
    if (looksPacked(parts)) return parts;
  }
  return undefined;
}

/** A sprite's narrow part looks like a seam, so a piece the size of one sprite is left whole. */
function leastWorthCutting(pack: readonly Piece[], islands: readonly Island[]): number {
  const total = massOf(islands);
  const free = islands.filter(({ mass }) => mass < total / 30);
  if (massOf(free) > total / 4 && likeness(free) > 0.45) return 1.4 * usualMass(free);
  return (likeness(pack) > 0.75 ? 1.3 : 0.5) * usualMass(pack);
}

/** The share of the ink that lies in pieces of about the usual weight. */
function likeness(pieces: readonly Piece[]): number {
  const usual = usualMass(pieces);
  return massOf(pieces.filter((piece) => weighsAbout(piece, usual))) / massOf(pieces);
}

/** One sprite falls into a head, a body and a pair of limbs; a pack into many of one shape. */
function looksPacked(parts: readonly Piece[]): boolean {
  const width = typical(parts, (part) => part.width);
  const height = typical(parts, (part) => part.height);
  const isAbout = (a: number, b: number): boolean => Math.max(a, b) < 1.4 * Math.min(a, b);
  const alike = parts.filter((part) => isAbout(part.width, width) && isAbout(part.height, height));
  const portion = massOf(alike) / massOf(parts);
  return (
    alike.length >= 8 ||
    (alike.length >= 4 && portion > 0.5) ||
    (alike.length === 3 && portion > 0.9)
  );
}
