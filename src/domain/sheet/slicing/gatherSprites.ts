import { area, sharedArea, union } from '../../geometry';
import { BoxIndex } from './BoxIndex';
import { gapBetween, type Piece, typical } from './islands';
import { largest } from './statistics';

/** A sprite in the making. Its box stays its body's, so that it cannot creep across the sheet. */
interface Body extends Piece {
  whole: Piece;
}

/** Gives each spark, shadow and weapon to the body it belongs to, and drops stray dust. */
export function gatherSprites(pieces: readonly Piece[]): Piece[] {
  const side = typical(pieces, ({ width, height }) => Math.max(width, height));
  const usualMass = typical(pieces, ({ mass }) => mass);
  const index = new BoxIndex<Body>(Math.min(Math.max(side, 8), 128));
  const bodies: Body[] = [];
  for (const piece of pieces.toSorted((a, b) => b.mass - a.mass)) {
    const isDust = piece.mass < Math.min(16, usualMass / 16);
    const owners = index
      .near(piece, Math.min(side / 2, 64))
      .filter((body) => belongsTo(piece, body));
    if (owners.length > 0) {
      const owner = largest(owners, (body) => sharedArea(piece, body) - gapBetween(piece, body));
      owner.whole = { ...union(owner.whole, piece), mass: owner.whole.mass + piece.mass };
    } else if (!isDust) {
      const { x, y, width, height, mass } = piece;
      const body = { x, y, width, height, mass, whole: piece };
      bodies.push(body);
      index.add(body);
    }
  }
  return bodies.map(({ whole }) => whole);
}

/** The lighter a piece is beside a body, the further from it it may lie. */
function belongsTo(piece: Piece, body: Piece): boolean {
  const side = Math.max(body.width, body.height);
  const weight = piece.mass / body.mass;
  const gap = gapBetween(piece, body);
  if (sharedArea(piece, body) > 0.5 * area(piece)) return true;
  if (weight < 0.05) return gap <= side / 2;
  if (weight < 0.25) return gap <= side / 4;
  return weight < 0.6 && sharedArea(piece, body) > 0.15 * area(piece);
}
