import { freeName } from '../../domain/text';
import { describeRectangle, keyOf } from './corrections';
import type { Corrections, FrameEdit, FrameRef, OwnAnimation } from './corrections';
import { quoted } from './listAnimations';
import {
  animationLines,
  cutLines,
  editLine,
  erasureLine,
  layerLine,
  isSameCorrections,
} from './writeCorrections';

export interface Merged {
  readonly corrections: Corrections;
  /** A sentence for each fact that both sides changed, which says what was kept. */
  readonly keptBoth: readonly string[];
  /** They set a grid, and I cut the sheet in another way, which stays. */
  readonly hasGridConflict: boolean;
}

/** My corrections, with the changes that lead from `base` to theirs. */
export function mergeCorrections(
  base: Corrections,
  mine: Corrections,
  theirs: Corrections,
): Merged {
  if (isSameCorrections(base, mine))
    return { corrections: theirs, keptBoth: [], hasGridConflict: false };
  const image = mine.image ?? theirs.image;
  const each = <T>(read: (side: Corrections) => T): Sides<T> => [
    read(base),
    read(mine),
    read(theirs),
  ];
  const other = markOlder(theirs, image);
  const keptBoth: string[] = [];

  const edits = mergeSets(base.edits, mine.edits, other.edits, (edit) => editLine(unmarked(edit)));
  const originals = (list: readonly FrameEdit[]): FrameRef[] =>
    list.flatMap((edit) => edit.replaces);
  const myOriginals = new Set(originals(edits.mine).map(keyOf));
  for (const ref of originals(edits.theirs).filter((ref) => myOriginals.has(keyOf(ref)))) {
    keptBoth.push(`The frame at ${describeRectangle(ref)} was corrected in both; both are kept.`);
  }
  // A grid and a cut are one decision: how the image is cut.
  const cuttings = each(({ grid, cut }) => grid ?? (cut && cutLines(cut)));
  const { grid, cut } = textOf(cuttings[1]) === textOf(cuttings[0]) ? theirs : mine;
  if (isConflict(cuttings) && theirs.cut && !theirs.grid) {
    keptBoth.push('The sheet was cut differently in each; your cut stays.');
  }
  const colours = each(({ background }) => background);
  const corrections: Corrections = {
    image,
    faces: newer(each(({ faces }) => faces)),
    grid,
    cut,
    background: isConflict(colours)
      ? [...new Set([...(mine.background ?? []), ...(theirs.background ?? [])])]
      : newer(colours),
    layers: mergeSets(...each(({ layers = [] }) => layers), layerLine).all,
    erased: mergeSets(base.erased, mine.erased, theirs.erased, erasureLine).all,
    edits: edits.all,
    deletedTags: mergeSets(base.deletedTags, mine.deletedTags, theirs.deletedTags, String).all,
    animations: mergeAnimations([base.animations, mine.animations, other.animations], keptBoth),
  };
  return {
    corrections,
    keptBoth,
    hasGridConflict: isConflict(cuttings) && theirs.grid !== undefined,
  };
}

type Sides<T> = readonly [base: T, mine: T, theirs: T];

function textOf(value: unknown): string {
  return JSON.stringify(value ?? null);
}

function newer<T>([base, mine, theirs]: Sides<T>): T {
  return textOf(mine) === textOf(base) ? theirs : mine;
}

function isConflict(sides: Sides<unknown>): boolean {
  return new Set(sides.map(textOf)).size === 3;
}

/** `mine` and `theirs` are what only that side has added. */
function mergeSets<T>(
  base: readonly T[],
  mine: readonly T[],
  theirs: readonly T[],
  key: (item: T) => string,
): Record<'all' | 'mine' | 'theirs', T[]> {
  const [inBase, inMine, inTheirs] = [base, mine, theirs].map((list) => new Set(list.map(key)));
  const added = theirs.filter((item) => !inBase!.has(key(item)) && !inMine!.has(key(item)));
  return {
    all: [...mine.filter((item) => !inBase!.has(key(item)) || inTheirs!.has(key(item))), ...added],
    mine: mine.filter((item) => !inBase!.has(key(item)) && !inTheirs!.has(key(item))),
    theirs: added,
  };
}

function mergeAnimations(
  sides: Sides<readonly OwnAnimation[]>,
  keptBoth: string[],
): OwnAnimation[] {
  const names = [...new Set(sides.flat().map(({ name }) => name))];
  const byName = sides.map((list) => new Map(list.map((own) => [own.name, own])));
  const content = (own: OwnAnimation | undefined): string | undefined =>
    own && animationLines({ ...own, order: 0, steps: own.steps?.map(unmarkedRef) });
  return names.flatMap((name) => {
    const [base, mine, theirs] = byName.map((list) => list.get(name));
    if (content(mine) === content(base))
      return content(theirs) === content(base) ? (mine ?? []) : (theirs ?? []);
    if (content(theirs) === content(base) || content(theirs) === content(mine)) return mine ?? [];
    // A change outweighs a deletion.
    if (!mine || !theirs) return mine ?? theirs ?? [];
    const otherName = freeName(`${name} (theirs)`, new Set(names));
    keptBoth.push(`${quoted(name)} was changed in both; the other is now ${quoted(otherName)}.`);
    return [mine, { ...theirs, name: otherName }];
  });
}

/** Rectangles that were written for another image must be looked for again. */
function markOlder(corrections: Corrections, image: string | undefined): Corrections {
  const seenIn = corrections.image;
  if (seenIn === undefined || seenIn === image) return corrections;
  const mark = <Ref extends FrameRef>(ref: Ref): Ref => ({ ...ref, seenIn: ref.seenIn ?? seenIn });
  return {
    ...corrections,
    edits: corrections.edits.map((edit) => ({ ...edit, replaces: edit.replaces.map(mark) })),
    animations: corrections.animations.map((own) => ({ ...own, steps: own.steps?.map(mark) })),
  };
}

function unmarked(edit: FrameEdit): FrameEdit {
  return { ...edit, replaces: edit.replaces.map(unmarkedRef) };
}

function unmarkedRef<Ref extends FrameRef>(ref: Ref): Ref {
  return { ...ref, seenIn: undefined };
}
