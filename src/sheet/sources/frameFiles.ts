// Which images of a folder are frames, and which animations they make.

import type { Size } from '../../domain/geometry';
import type { Frame, Sheet } from '../../domain/sprite/Sheet';
import type { Grid } from '../pixels';
import { groupBy } from '../slicing/statistics';
import { layOutRows } from './layOutRows';

export interface FrameFile extends Size {
  /** From the folder, with forward slashes. */
  readonly path: string;
}

export interface FolderSheet extends Sheet {
  readonly size: Size;
  /** For each frame, which file it is. */
  readonly order: readonly number[];
  readonly grid?: Grid;
}

const LAST_NUMBER = /(?<!\d)(\d+)\)?(\D*)$/;
const SEPARATORS = ' _.#(-';
const NO_FRAME = /(^|[^a-z])(preview|thumb(nail)?s?|(sprite)?sheet|atlas|palette|copy)([^a-z]|$)/i;
/** What programs add to each frame's name: its delay, its scale or its size. */
const ENDING = /(_delay-[\d.]+s|@\dx|[_-]\d+x\d+)?\.\w+$/;

/** `hero/run_02.png` is number 2 of `run` in `hero/`, and so is `hero/02_run.png`. */
export function splitPath(path: string): { folder: string; stem: string; number?: number } {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const name = path.slice(folder.length).replace(ENDING, '');
  const match = LAST_NUMBER.exec(name);
  if (!match) return { folder, stem: name };
  let before = name.slice(0, match.index);
  while (before && SEPARATORS.includes(before.at(-1)!)) before = before.slice(0, -1);
  const after = before ? match[2]! : match[2]!.replace(/^[ _.-]+/, '');
  return { folder, stem: before + after, number: Number(match[1]) };
}

/** The other files of a numbered file's sequence. */
export function siblingsOf(name: string, names: readonly string[]): string[] {
  const own = splitPath(name);
  if (own.number === undefined) return [];
  return names.filter((other) => {
    const parts = splitPath(other);
    return keyOf(parts) === keyOf(own) && (parts.number ?? own.number) !== own.number;
  });
}

/** Leaves out previews, copies and the like, and the second of `run_1.png` and `run_1.webp`. */
export function sortFrameFiles(paths: readonly string[]): { numbered: string[]; others: string[] } {
  const isPng = (path: string): number => Number(/\.png$/i.test(path));
  const families = groupBy(
    paths.toSorted((a, b) => isPng(b) - isPng(a)),
    (path) => keyOf(splitPath(path)),
  );
  const [numbered, others]: [string[], string[]] = [[], []];
  for (const family of families) {
    const distinct = groupBy(family, (path) => splitPath(path).number).map(([first]) => first);
    const sequence = distinct.filter((path) => splitPath(path).number !== undefined);
    if (sequence.length > 1) numbered.push(...sequence);
    else others.push(...distinct.filter((path) => !NO_FRAME.test(splitPath(path).stem)));
  }
  return { numbered, others };
}

/** A test for an image outside any sequence: a single pose is about as large as the frames. */
export function isLikeFrames(frames: readonly Size[]): (size: Size) => boolean {
  const fits = (side: keyof Size): ((size: Size) => boolean) => {
    const sides = frames.map((frame) => frame[side]);
    const [least, most] = [Math.min(...sides) / 2, Math.max(...sides) * 1.5];
    return (size) => size[side] >= least && size[side] <= most;
  };
  const [isAsWide, isAsHigh] = [fits('width'), fits('height')];
  return (size) => frames.length === 0 || (isAsWide(size) && isAsHigh(size));
}

/** Each frame stands on the middle of its lower edge, so sizes may differ. */
export function groupFiles(files: readonly FrameFile[], folderName: string): FolderSheet {
  const named = files.map((file, index) => ({ ...file, ...splitPath(file.path), index }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const isOneEach = groupBy(named, keyOf).length === named.length;
  // Where no two names group, each folder is one animation.
  const groups = isOneEach
    ? groupBy(
        named.sort((a, b) => compare(a.path, b.path)),
        ({ folder }) => folder,
      )
    : groupBy(
        named.sort((a, b) => compare(keyOf(a), keyOf(b)) || (a.number ?? -1) - (b.number ?? -1)),
        keyOf,
      );
  const groupsIn = new Map<string, number>();
  for (const [first] of groups) groupsIn.set(first.folder, (groupsIn.get(first.folder) ?? 0) + 1);

  // Single poses that follow one another share a row.
  const ordered = groups.flatMap((group, row) => {
    const isNewRow = group.length > 1 || groups[row - 1]?.length !== 1;
    return group.map((file, at) => ({ ...file, startsRow: isNewRow && at === 0 }));
  });
  let next = 0;
  const taken = new Set<string>();
  const animations = groups.map((group) => {
    const { folder, stem, path } = group[0];
    const ofFolder = folder.slice(0, -1) || folderName;
    const isFoldersOwn = isOneEach || stem === '' || (folder && groupsIn.get(folder) === 1);
    const own = group.length > 1 ? folder + stem : path.replace(/\.\w+$/, '');
    const wanted = isFoldersOwn ? ofFolder : own;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    taken.add(name);
    return { name, frames: group.map(() => next++) };
  });
  const { size, boxes } = layOutRows(ordered);
  const frames = ordered.map(({ path, width, height }, at): Frame => {
    return { ...boxes[at]!, page: 0, origin: { x: width / 2, y: height }, name: path };
  });
  const { width, height } = frames[0]!;
  const isGrid = frames.every((frame) => frame.width === width && frame.height === height);
  const grid = { width, height, left: 0, top: 0, gapX: 0, gapY: 0 };
  const order = ordered.map(({ index }) => index);
  return { size, frames, animations, order, ...(isGrid && { grid }) };
}

/** The same for all frames of one animation. */
function keyOf({ folder, stem }: { folder: string; stem: string }): string {
  return folder + stem.normalize('NFC').toLowerCase();
}
