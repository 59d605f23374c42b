import type { Rectangle } from '../../../domain/geometry';
import { groupBy } from '../../slicing/statistics';
import { likeness } from '../probablyMeant';
import type { CodePlace } from '../Reading';
import { rewrite, type TextEdit } from '../rewrite';
import { excuseCells, isWholeSheet, listedGrids, type Case } from './cells';
import type { JudgedImage } from './inspect';
import { Judge, type Fault } from './Judge';
import { describeFault, numbersOf } from './wording';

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
  const seen: Case[][] = places.map(() => []);
  for (const [at, { frames }] of places.entries()) {
    for (const written of frames) {
      seen[at]!.push({ written, contents: judge.see(written) });
      yield;
    }
  }
  for (const [at, place] of places.entries()) {
    for (const each of isIgnored(place) ? [] : seen[at]!) {
      each.fault = judge.faultOf(each.contents);
      yield;
    }
    if (isWholeSheet(place, named)) excuseCells(seen[at]!);
  }
  listedGrids(seen.filter((all) => all.length === 1).flat(), named).forEach(excuseCells);

  const problems: Problem[] = [];
  let [fine, suspect, nearMisses] = [0, 0, 0];
  for (const [at, place] of places.entries()) {
    yield;
    const all = seen[at]!;
    const faulty = all.filter(({ fault }) => fault);
    suspect += faulty.length;
    fine += all.length - faulty.length;
    const worst = faulty.find(({ fault }) => fault === 'leaves') ?? faulty[0];
    if (!worst?.fault) continue;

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
  if (!isWrongSheet) {
    // CSS repeats an animation for each vendor.
    const alike = groupBy(problems, (each) => (each.place.frames.length > 1 ? each.message : each));
    return { fine, suspect, problems: alike.map(([first]) => first) };
  }
  const wrongSheet = `Wrong sheet? ${suspect} of ${fine + suspect} rectangles do not fit ${name}.`;
  return { fine, suspect, problems, wrongSheet };
}

function fixesOf(place: CodePlace, meant: readonly Rectangle[]): Fix[] {
  return meant.flatMap((rectangle) => {
    const edits = rewrite(place, rectangle);
    return edits?.length ? [{ title: `Change to ${numbersOf(rectangle)}`, edits }] : [];
  });
}
