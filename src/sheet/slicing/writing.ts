import { union } from '../../domain/geometry';
import { BoxIndex } from './BoxIndex';
import { findIslands, findRegions, type Island, type Piece } from './islands';
import type { Runs } from './Runs';
import { share, sum } from './statistics';

export interface Line {
  box: Piece;
  readonly letters: Island[];
}

export const SHORTEST_LETTER = 4;
/** More strokes than this in one box are a texture. */
const MOST_LETTERS = 3000;

/** The lines of words among some strokes. */
export function findWriting(strokes: Runs): Line[] {
  const regions = findRegions(strokes, 'corners');
  const letters = regions.count > MOST_LETTERS ? [] : findIslands(strokes, regions);
  const lines = chain(letters.filter(({ height }) => height >= SHORTEST_LETTER));
  return lines.filter((line) => readsAsText(strokes, line));
}

/** Strings closely set letters of like height into lines, from left to right. */
export function chain(letters: readonly Island[]): Line[] {
  const lines: Line[] = [];
  const lineOf = new Map<Island, Line>();
  const index = new BoxIndex<Island>(32);
  for (const letter of letters.toSorted((a, b) => a.x - b.x)) {
    const isBeside = ({ y, height }: Island): boolean =>
      Math.abs(2 * (y - letter.y) + height - letter.height) <= Math.min(height, letter.height) &&
      Math.min(height, letter.height) >= Math.max(height, letter.height) / 2;
    const before = index.near(letter, letter.height + 2).find(isBeside);
    const line = (before && lineOf.get(before)) ?? { box: { ...letter, mass: 0 }, letters: [] };
    if (!before) lines.push(line);
    line.letters.push(letter);
    line.box = { ...union(line.box, letter), mass: line.box.mass + letter.mass };
    lineOf.set(letter, line);
    index.add(letter);
  }
  return lines.filter(
    ({ box, letters }) => box.height <= Math.min(box.width / 1.3, 4 * letters[0]!.height),
  );
}

/**
 * However bold, letters fill the band above a sharp baseline with a few upright strokes each, have
 * no specks among them, and are not all alike.
 */
function readsAsText(all: Runs, { box, letters }: Line): boolean {
  const strokes = all.within(box);
  const rows = new Array<number>(box.height).fill(0);
  strokes.forEach((start, end, y) => (rows[y - box.y]! += end - start));
  const isFull = (ink: number): boolean => ink * box.height >= 0.6 * box.mass;
  const [top, foot] = [rows.findIndex(isFull), rows.findLastIndex(isFull)];
  const [y, height] = [box.y + top, foot + 1 - top];
  const across = (strokes.first(y + height) - strokes.first(y)) / height;
  const drop = rows[foot]! - (rows[foot + 1 + Math.floor(height / 12)] ?? 0);
  if (height < SHORTEST_LETTER || across < 3.2) return false;
  let [joined, upright] = [0, 0];
  strokes.forEachContact((above, below, overlap) => {
    joined += overlap;
    if (strokes.start(above) === strokes.start(below)) upright++;
    if (strokes.end(above) === strokes.end(below)) upright++;
  });
  // Letters that have run together are looked at in pieces of a letter's width.
  const pieces = letters.flatMap(({ x, width }) => {
    const count = Math.max(Math.round(width / height), 1);
    const side = Math.floor(width / count);
    return Array.from({ length: count }, (_, i) => ({ x: x + i * side, y, width: side, height }));
  });
  const masses = letters.map(({ mass }) => mass);
  if (letters.length >= 4 && Math.max(...masses) < 1.15 * Math.min(...masses)) return false;
  const signs = [
    across >= (0.85 * box.width) / height,
    isFull(drop),
    box.mass > 0.93 * sum(rows),
    upright > 0.66 * strokes.count,
    sum(rows) - joined <= 2.6 * sum(letters.map(({ width }) => width)),
    share(pieces, (piece) => (strokes.boundsIn(piece)?.height ?? 0) >= 0.66 * height) >= 0.8,
  ];
  // A long line is seldom an accident, and its punctuation may cost it one sign.
  const isLong = letters.length >= 8 && box.width > 6 * box.height;
  return signs.filter((holds) => !holds).length <= Number(isLong);
}
