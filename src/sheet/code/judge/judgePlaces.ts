import type { Rectangle } from '../../../domain/geometry';
import { likeness } from '../probablyMeant';
import type { CodePlace } from '../Reading';
import { rewrite, type TextEdit } from '../rewrite';
import type { Contents, JudgedImage } from './inspect';
import { Judge, type Fault } from './Judge';
import { describeFault, numbersOf, type NamedImage } from './wording';

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

export interface Problem {
  readonly place: CodePlace;
  readonly fault: Fault;
  readonly message: string;
  /** The likeliest first. */
  readonly fixes: readonly Fix[];
}

export interface Verdict {
  /** Counts of rectangles, so a grid has many. */
  readonly fine: number;
  readonly suspect: number;
  /** One for a place at most, in the order of the text. */
  readonly problems: readonly Problem[];
  /** To be said in place of the problems, when there are too many for the numbers to be at fault. */
  readonly wrongSheet?: string;
}

/** Fewer problems than this are easily read one by one. */
const FEWEST_FOR_WRONG_SHEET = 6;

/** Judges one file's places on one image. It yields often, so that the caller can pause. */
export function* judgePlaces(
  places: readonly CodePlace[],
  image: JudgedImage,
  name: string,
  isIgnored: (place: CodePlace) => boolean,
): Generator<void, Verdict> {
  const judge = new Judge(image);
  const named = { name, width: image.pixels.width, height: image.pixels.height };
  const seen: Contents[][] = [];
  for (const { frames } of places) {
    const all: Contents[] = [];
    seen.push(all);
    for (const frame of frames) {
      all.push(judge.see(frame));
      yield;
    }
  }

  const problems: Problem[] = [];
  let [fine, suspect, nearMisses] = [0, 0, 0];
  for (const [at, place] of places.entries()) {
    const all = seen[at]!;
    let faulty: Faulty[] = [];
    for (const [index, contents] of all.entries()) {
      const fault = isIgnored(place) ? undefined : judge.faultOf(contents);
      if (fault) faulty.push({ fault, contents, written: place.frames[index]! });
      yield;
    }
    if (isWholeSheet(place, named)) faulty = faultsOfGrid(faulty, all.length);
    suspect += faulty.length;
    fine += all.length - faulty.length;
    const worst = faulty.find(({ fault }) => fault === 'leaves') ?? faulty[0];
    if (!worst) continue;

    const { fault, contents, written } = worst;
    const meant = judge.suggest(contents);
    if (meant.some((each) => likeness(each, contents.box) >= 0.7)) nearMisses++;
    const others = faulty.length > 1 ? ` ${faulty.length} of these ${all.length} look wrong.` : '';
    const message = `${numbersOf(written)} ${describeFault(fault, contents.box, named)}.${others}`;
    // A fix would undo the mirroring.
    const canFix = all.length === 1 && written.width >= 0 && written.height >= 0;
    problems.push({ place, fault, message, fixes: canFix ? fixesOf(place, meant) : [] });
  }

  // Many small slips are the mark of numbers read off the right sheet by eye.
  const isWrongSheet =
    problems.length >= FEWEST_FOR_WRONG_SHEET &&
    (problems.length - nearMisses > places.length / 2 || problems.length >= 0.85 * places.length);
  if (!isWrongSheet) return { fine, suspect, problems };
  const wrongSheet = `Wrong sheet? ${suspect} of ${fine + suspect} rectangles do not fit ${name}.`;
  return { fine, suspect, problems, wrongSheet };
}

interface Faulty {
  readonly fault: Fault;
  readonly contents: Contents;
  readonly written: Rectangle;
}

/** A grid, or a loop that cuts up the image to its far edge, says nothing of which cells it uses. */
function isWholeSheet({ grid, frames }: CodePlace, image: NamedImage): boolean {
  if (grid) return !grid.indexes;
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last) return false;
  const [goesAcross, goesDown] = [first.x !== last.x, first.y !== last.y];
  return (
    (goesAcross && goesDown) ||
    (goesAcross && last.x + 2 * last.width > image.width) ||
    (goesDown && last.y + 2 * last.height > image.height)
  );
}

/** Some cells may be empty, and a large prop may span several. A wrong size spoils most. */
function faultsOfGrid(faulty: readonly Faulty[], cells: number): Faulty[] {
  const drawn = cells - faulty.filter(({ fault }) => fault === 'empty').length;
  const spoilt = faulty.filter(({ fault }) => fault !== 'empty');
  if (drawn === 0) return [...faulty];
  return spoilt.length >= drawn / 2 ? spoilt : spoilt.filter(({ fault }) => fault === 'leaves');
}

function fixesOf(place: CodePlace, meant: readonly Rectangle[]): Fix[] {
  return meant.flatMap((rectangle) => {
    const edits = rewrite(place, rectangle);
    return edits?.length ? [{ title: `Change to ${numbersOf(rectangle)}`, edits }] : [];
  });
}
