// What the names of a folder's images say: which are frames, and of which sequence.

import { groupBy, type Group } from '../slicing/statistics';
import { splitNames } from './atlas/frameNames';

export interface FrameName {
  /** From the opened folder, with forward slashes. */
  readonly path: string;
  /** Empty, or with a slash at its end. */
  readonly folder: string;
  readonly stem: string;
  readonly number?: number;
}

/** A number that stands by itself before the last words, as in `02_run`. Not that of `p1_jump`. */
const INNER_NUMBER = /^(?:(.*)[ _.-])?(\d+)[ _.-]+(\D+)$/s;
const NO_FRAME = /(^|[^a-z])(preview|thumb(nail)?s?|(sprite)?sheet|atlas|palette|copy)([^a-z]|$)/i;
const SCALE_AND_EXTENSION = /(@\dx)?\.\w+$/;
/** What programs add after a frame's number: its delay or its size. */
const AFTER_NUMBER = /(?<=\d)(_delay-[\d.]+s|[_-]\d+x\d+)$/;

/** The same for all frames of one animation. */
export function keyOf({ folder, stem }: FrameName): string {
  return folder + stem.normalize('NFC').toLowerCase();
}

/** Leaves out previews, copies and the like, and the second of `run_1.png` and `run_1.webp`. */
export function sortFrameNames(paths: readonly string[]): {
  sequences: Group<FrameName>[];
  others: FrameName[];
} {
  const rank = (path: string): number => Number(!/(?<!@\dx)\.png$/i.test(path));
  const distinct = groupBy(
    paths.toSorted((a, b) => rank(a) - rank(b)),
    (path) => path.replace(SCALE_AND_EXTENSION, ''),
  ).map(([first]) => first);
  const names = groupBy(distinct, folderOf).flatMap(splitPaths);
  const numbered = names.filter(({ number }) => number !== undefined);
  const all = groupBy(numbered, keyOf).filter(({ length }) => length > 1);
  const inSequence = new Set(all.flat());
  const isWanted = ({ stem }: FrameName): boolean => !NO_FRAME.test(stem);
  const wanted = all.filter(([first]) => isWanted(first));
  return {
    // A sheet that was cut up may have given its name to the frames.
    sequences: wanted.length > 0 ? wanted : all,
    others: names.filter((name) => !inSequence.has(name) && isWanted(name)),
  };
}

/** How many other files are in this one's sequence. */
export function countSiblings(name: string, names: readonly string[]): number {
  const { sequences } = sortFrameNames(/\d/.test(name) ? names : []);
  return (sequences.find((each) => each.some(({ path }) => path === name))?.length ?? 1) - 1;
}

/** The paths are of one folder. */
function splitPaths(paths: readonly string[]): FrameName[] {
  const folder = folderOf(paths[0]!);
  const bare = paths.map((path) =>
    path.slice(folder.length).replace(SCALE_AND_EXTENSION, '').replace(AFTER_NUMBER, ''),
  );
  return splitNames(bare).map(({ stem, number }, at) => {
    const path = paths[at]!;
    if (number >= 0) return { path, folder, stem, number };
    const [, before, digits, after] = INNER_NUMBER.exec(stem) ?? [];
    if (!after) return { path, folder, stem };
    return { path, folder, stem: before ? `${before}_${after}` : after, number: Number(digits) };
  });
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
