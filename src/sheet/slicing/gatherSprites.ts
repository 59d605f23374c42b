import { area, type Rectangle, sharedArea, union } from '../../domain/geometry';
import { BoxIndex } from './BoxIndex';
import { gapBetween, massOf, type Piece, typical, usualMass, weighsAbout } from './islands';
import { checkCount } from './refusals';
import { largest, sum } from './statistics';

/** A sprite being assembled. It keeps its body's box, so that it cannot grow across the sheet. */
interface Body extends Piece {
  whole: Piece;
}

/** Gives each spark, shadow and weapon to the body it belongs to, and drops stray dust. */
export function gatherSprites(pieces: readonly Piece[]): Piece[] {
  const side = typical(pieces, ({ width, height }) => Math.max(width, height));
  const usual = usualMass(pieces);
  const belongs = isMixedAtlas(pieces, usual) ? belongsInAtlas : belongsTo;
  const index = new BoxIndex<Body>(Math.min(Math.max(side, 8), 128));
  const bodies: Body[] = [];
  for (const piece of pieces.toSorted((a, b) => b.mass - a.mass)) {
    const isDust = piece.mass < Math.min(16, usual / 16);
    const owners = index
      .near(piece, Math.min(side / 2, 64))
      .filter((body) => belongs(piece, body, usual));
    if (owners.length > 0) {
      const owner = largest(owners, (body) => sharedArea(piece, body) - gapBetween(piece, body));
      owner.whole = { ...union(owner.whole, piece), mass: owner.whole.mass + piece.mass };
    } else if (!isDust) {
      const { x, y, width, height, mass } = piece;
      const body = { x, y, width, height, mass, whole: piece };
      bodies.push(body);
      index.add(body);
      checkCount(bodies);
    }
  }
  return bodies.map(({ whole }) => whole);
}

/** Whether pictures of all sizes are packed closely, so that a small one is a sprite of its own. */
function isMixedAtlas(pieces: readonly Piece[], usual: number): boolean {
  const alike = pieces.filter((piece) => weighsAbout(piece, usual));
  const isOneCharacter =
    alike.length > 1
      ? massOf(alike) > 0.7 * massOf(pieces)
      : pieces.filter(({ mass }) => mass >= 256).length < 4;
  const extent = pieces.reduce<Rectangle>(union, pieces[0]!);
  return !isOneCharacter && sum(pieces.map(area)) > 0.6 * area(extent);
}

function belongsInAtlas(piece: Piece, body: Piece): boolean {
  const isSpeck = piece.mass < Math.min(64, body.mass / 16);
  return isSpeck ? gapBetween(piece, body) <= 8 : sharedArea(piece, body) > 0.1 * area(piece);
}

/** The lighter a piece is beside a body, the further from it it may lie. */
function belongsTo(piece: Piece, body: Piece, usual: number): boolean {
  const side = Math.max(body.width, body.height);
  // A big neighbour does not make an ordinary sprite a spark.
  const weight = piece.mass / Math.min(body.mass, usual);
  const gap = gapBetween(piece, body);
  if (weight < 0.05) return gap <= side / 2;
  if (weight < 0.25) return gap <= side / 5;
  // A packer keeps the boxes of different sprites apart.
  return sharedArea(piece, body) > 0.1 * area(piece);
}
