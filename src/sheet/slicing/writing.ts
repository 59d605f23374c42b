import { union } from '../../domain/geometry';
import { BoxIndex } from './BoxIndex';
import { type Island, massOf, type Piece, typical } from './islands';
import { sum } from './statistics';

export interface Line {
  box: Piece;
  readonly letters: Island[];
}

const TALLEST_LETTER = 72;

/** The rows of islands that have the shape of writing, whatever their colour. */
export function findWriting(islands: readonly Island[]): Line[] {
  return chain(islands.filter(mayBeLetter)).filter(readsAsText);
}

export function mayBeLetter({ width, height, mass, runs }: Island): boolean {
  const isSolid = width > 0.5 * height + 1 && mass > 0.9 * width * height;
  const isThin = mass / runs <= 1.4 * widestStroke(height);
  return height >= 4 && height <= TALLEST_LETTER && isThin && !isSolid;
}

/** The mean length of a run in a bold font. */
function widestStroke(height: number): number {
  return 2.75 + height / 5;
}

/** Strings letters of like height into lines, from left to right. */
function chain(letters: readonly Island[]): Line[] {
  const lines: Line[] = [];
  const lineOf = new Map<Island, Line>();
  const index = new BoxIndex<Island>(32);
  for (const letter of letters.toSorted((a, b) => a.x - b.x)) {
    const before = index.near(letter, letter.height + 2).find((other) => sideBySide(letter, other));
    const line = (before && lineOf.get(before)) ?? { box: { ...letter, mass: 0 }, letters: [] };
    if (!before) lines.push(line);
    line.letters.push(letter);
    line.box = { ...union(line.box, letter), mass: line.box.mass + letter.mass };
    lineOf.set(letter, line);
    index.add(letter);
  }
  return lines;
}

function sideBySide(a: Island, b: Island): boolean {
  const shared = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return shared >= 0.5 * Math.max(a.height, b.height);
}

/** A word is wide, stands on a baseline, and is closely set with thin strokes. */
function readsAsText({ box, letters }: Line): boolean {
  const height = typical(letters, (letter) => letter.height);
  const foot = (letter: Piece): number => letter.y + letter.height;
  const baseline = typical(letters, foot);
  // Letters that have run together into a word may have a tail, as in "Jump".
  const isLevel = (letter: Island): boolean =>
    Math.abs(foot(letter) - baseline) <= height / (letter.width > letter.height ? 3 : 8);
  const runs = sum(letters.map((letter) => letter.runs));
  return (
    box.width >= 1.4 * box.height &&
    massOf(letters.filter(isLevel)) >= 0.6 * box.mass &&
    runs / height >= Math.max(3.5, box.width / box.height) &&
    box.mass / runs <= widestStroke(height)
  );
}
