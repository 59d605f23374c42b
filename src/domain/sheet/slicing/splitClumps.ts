import { area, type Point } from '../../geometry';
import type { Pixels } from '../sheet';
import { wordsOf } from './colour';
import {
  findIslands,
  findRegions,
  type Island,
  massOf,
  type Piece,
  type Regions,
  typical,
  usualMass,
  weighsAbout,
} from './islands';
import { Runs } from './Runs';
import { findSeam } from './seam';

/** An island, and the parts that it falls into when cut at its weakest seam. */
interface Clump {
  readonly piece: Piece;
  readonly parts: readonly Clump[];
}

/** Cutting reads a clump's pixels again at every cut; this keeps it short on any image. */
const MOST_PIXELS_READ = 24_000_000;
const LARGEST_CLUMP = 2048 * 1024;

/** Parts the sprites that were packed so tightly that they touch. */
export function splitClumps(
  pixels: Pixels,
  ink: Runs,
  regions: Regions,
  islands: readonly Island[],
): Piece[] {
  const budget = { pixels: MOST_PIXELS_READ };
  const cut = (island: Island): Clump => {
    if (area(island) > LARGEST_CLUMP || budget.pixels <= 0) return { piece: island, parts: [] };
    return cutUp(copyOf(pixels, ink, regions, island), island, budget);
  };

  // Where a few clumps are most of the sheet, only their parts show how big a sprite is.
  const total = massOf(islands);
  const huge = new Map(
    islands.filter(({ mass }) => mass >= total / 5).map((each) => [each, cut(each)]),
  );
  const pack = [...huge.values()].map((clump) => prune(clump, 0)).find(looksPacked);
  if (pack) {
    const usual = usualMass(pack);
    const areAlike = massOf(pack.filter((part) => weighsAbout(part, usual))) > 0.75 * massOf(pack);
    const leastMass = (areAlike ? 1.3 : 0.5) * usual;
    return islands.flatMap((island) => prune(huge.get(island) ?? cut(island), leastMass));
  }

  // Elsewhere an island is cut only when it falls into sprites of the usual size.
  const usual = usualMass(islands);
  return islands.flatMap((island) => {
    if (island.mass < 1.6 * usual) return island;
    const parts = prune(huge.get(island) ?? cut(island), 1.5 * usual);
    const sprites = parts.filter((part) => weighsAbout(part, usual));
    return sprites.length > 1 && massOf(sprites) > 0.9 * island.mass ? parts : island;
  });
}

/** One sprite falls into a head, a body and a pair of limbs; a pack into many of one shape. */
function looksPacked(parts: readonly Piece[]): boolean {
  const width = typical(parts, (part) => part.width);
  const height = typical(parts, (part) => part.height);
  const isAbout = (a: number, b: number): boolean => Math.max(a, b) < 1.4 * Math.min(a, b);
  const alike = parts.filter((part) => isAbout(part.width, width) && isAbout(part.height, height));
  return alike.length >= 4 || (alike.length === 3 && massOf(alike) > 0.9 * massOf(parts));
}

/** The parts of a clump, leaving whole whatever is lighter than `leastMass`. */
function prune({ piece, parts }: Clump, leastMass: number): Piece[] {
  if (parts.length === 0 || piece.mass < leastMass) return [piece];
  return parts.flatMap((part) => prune(part, leastMass));
}

function cutUp(picture: Pixels, piece: Piece, budget: { pixels: number }): Clump {
  budget.pixels -= area(picture);
  const sides = budget.pixels > 0 ? findSeam(picture) : [];
  const parts = sides.flatMap((side) => {
    const ink = Runs.ofInk(picture).within(side);
    const regions = findRegions(ink, 'corners');
    return findIslands(ink, regions).map((island) =>
      cutUp(copyOf(picture, ink, regions, island), moved(island, piece), budget),
    );
  });
  return { piece, parts };
}

/** A picture of the island alone. */
function copyOf(pixels: Pixels, ink: Runs, { ofRun }: Regions, island: Island): Pixels {
  const { width, height } = island;
  const copy = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  const [from, to] = [wordsOf(pixels), wordsOf(copy)];
  ink.forEachIn(island, (start, end, y, run) => {
    if (ofRun[run] !== island.id) return;
    const row = y * pixels.width;
    to.set(from.subarray(row + start, row + end), (y - island.y) * width + start - island.x);
  });
  return copy;
}

function moved({ x, y, width, height, mass }: Piece, by: Point): Piece {
  return { x: x + by.x, y: y + by.y, width, height, mass };
}
