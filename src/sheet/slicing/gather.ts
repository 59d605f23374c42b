import { area, sharedArea, union } from '../../domain/geometry';
import { BoxIndex } from './BoxIndex';
import { gapBetween, type Piece, typical, usualMass } from './islands';
import { Sets } from './Sets';
import { largest } from './statistics';

/** Whether a piece is part of a heavier one, on a sheet whose sprites have the `usual` mass. */
type Rule = (piece: Piece, body: Piece, usual: number) => boolean;

/** A sprite being assembled. It keeps its body's box, so that it cannot grow across the sheet. */
interface Body extends Piece {
  whole: Piece;
}

/** A packer keeps the boxes of different sprites apart, but ruled lines or a boss may lie round many. */
function overlaps(piece: Piece, body: Piece): boolean {
  const isDwarfed = piece.mass >= 200 && 25 * area(piece) < area(body);
  return !isDwarfed && sharedArea(piece, body) > 0.1 * area(piece);
}

/** As in an atlas, where a small picture is a sprite of its own. */
export const isSpeckOf: Rule = (piece, body) => {
  const gap = gapBetween(piece, body);
  return piece.mass < Math.min(64, body.mass / (gap > 0 ? 16 : 8))
    ? gap <= 8
    : overlaps(piece, body);
};

/** The lighter a piece is beside a body, the further from it it may lie. */
export const isSparkOf: Rule = (piece, body, usual) => {
  const side = Math.max(body.width, body.height);
  // A big neighbour does not make an ordinary sprite a spark.
  const weight = piece.mass / Math.min(body.mass, usual);
  if (weight >= 0.25) return overlaps(piece, body);
  return gapBetween(piece, body) <= side / (weight < 0.05 ? 2 : 5);
};

/** Gives each piece to the body that it belongs to, and drops stray dust. */
export function gather(pieces: readonly Piece[], belongs: Rule): Piece[] {
  const side = typical(pieces, ({ width, height }) => Math.max(width, height));
  const usual = usualMass(pieces);
  const index = new BoxIndex<Body>(Math.min(Math.max(side, 8), 128));
  const bodies: Body[] = [];
  for (const piece of pieces.toSorted((a, b) => b.mass - a.mass)) {
    const owners = index
      .near(piece, Math.min(side / 2, 64))
      .filter((body) => belongs(piece, body, usual));
    if (owners.length > 0) {
      const owner = largest(owners, (body) => sharedArea(piece, body) - gapBetween(piece, body));
      owner.whole = joined(owner.whole, piece);
    } else if (piece.mass >= Math.min(16, usual / 16)) {
      const { x, y, width, height, mass } = piece;
      const body = { x, y, width, height, mass, whole: piece };
      bodies.push(body);
      index.add(body);
    }
  }
  return bodies.map(({ whole }) => whole);
}

/** Joins all pieces that have no more than `distance` empty pixels between their boxes. */
export function joinWithin(pieces: readonly Piece[], distance: number): Piece[] {
  const sorted = pieces.toSorted((a, b) => a.x - b.x);
  const sets = new Sets(sorted.length);
  sorted.forEach(({ x, y, width, height }, at) => {
    for (let next = at + 1; next < sorted.length; next++) {
      const other = sorted[next]!;
      if (other.x > x + width + distance) break;
      if (other.y <= y + height + distance && y <= other.y + other.height + distance)
        sets.join(at, next);
    }
  });
  const wholes: Piece[] = [];
  sets
    .numbered()
    .forEach(
      (set, at) => (wholes[set] = wholes[set] ? joined(wholes[set], sorted[at]!) : sorted[at]!),
    );
  return wholes;
}

function joined(a: Piece, b: Piece): Piece {
  const { x, y, width, height } = union(a, b);
  return { x, y, width, height, mass: a.mass + b.mass };
}
