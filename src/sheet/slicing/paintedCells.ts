import { area, type Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { BoxIndex } from './BoxIndex';
import { findIslands, findRegions, isCrowded, massOf, type Piece, usualMass } from './islands';
import { Runs } from './Runs';
import { groupBy } from './statistics';

/** How many pixels deep a JPEG blurs the sides of a cell. */
export const BLUR = 2;
export const SMALLEST_CELL = 8;

/** The boxes that are left once the sheet's own colour has been cleared. */
export function findPaintedCells(pixels: Pixels): Rectangle[] {
  const ink = Runs.ofInk(pixels);
  return findIslands(ink, findRegions(ink, 'corners')).filter(
    (island) =>
      Math.min(island.width, island.height) >= SMALLEST_CELL && island.mass > 0.85 * area(island),
  );
}

/** Clears a cell's blurred sides, which have neither its colour nor the sheet's. */
export function clearSides(pixels: Pixels, { x, y, width, height }: Rectangle): void {
  const words = wordsOf(pixels);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * pixels.width + x;
    words.fill(0, start, start + (row < BLUR || row >= height - BLUR ? width : BLUR));
    words.fill(0, start + width - BLUR, start + width);
  }
}

/** The cells with something in them, provided that the sprites stand one to a cell. */
export function paintedCut(
  cells: readonly Rectangle[],
  pieces: readonly Piece[],
): { boxes: Rectangle[]; areCells?: boolean }[] | undefined {
  if (cells.length < 2) return undefined;
  const index = new BoxIndex(64, cells);
  const cellOf = (piece: Piece): Rectangle | undefined => index.near(piece, -1)[0];
  const contents = groupBy(pieces.filter(cellOf), cellOf);
  const isMostOfSheet = massOf(contents.flat()) > 0.75 * massOf(pieces);
  const arePanels =
    massOf(contents.filter((each) => isCrowded(each, 1)).flat()) > 0.2 * massOf(pieces);
  if (!isMostOfSheet || arePanels) return undefined;
  const [boxes, usual] = [contents.map(([piece]) => cellOf(piece)!), usualMass(pieces)];
  // The cell of a stray was never painted, or has run together with a label.
  const strays = pieces.filter((piece) => piece.mass > usual / 2 && !cellOf(piece));
  return [{ boxes, areCells: true }, ...(strays.length > 0 ? [{ boxes: strays }] : [])];
}
