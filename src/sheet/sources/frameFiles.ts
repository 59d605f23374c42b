// The animations that the frames of a folder make.

import type { Size } from '../../domain/geometry';
import type { Frame, Sheet } from '../../domain/sprite/Sheet';
import { freeName } from '../../domain/text';
import type { Grid } from '../pixels';
import { groupBy } from '../slicing/statistics';
import { keyOf, type FrameName } from './frameFileNames';
import { layOutRows } from './layOutRows';

export interface FrameFile extends Size, FrameName {}

export interface FolderSheet extends Sheet {
  readonly size: Size;
  /** For each frame, which file it is. */
  readonly order: readonly number[];
  readonly grid?: Grid;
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

/** Numbered photographs and scans dwarf the frames beside them. `sizes` has one for each sequence. */
export function isPhotograph(size: Size, sizes: readonly Size[]): boolean {
  const sideOf = ({ width, height }: Size): number => Math.max(width, height);
  return sideOf(size) > 2048 && sizes.some((other) => 8 * sideOf(other) <= sideOf(size));
}

/** Each frame stands on the middle of its lower edge, so sizes may differ. */
export function groupFiles(files: readonly FrameFile[], folderName: string): FolderSheet {
  const named = files.map((file, index) => ({ ...file, index }));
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
    const name = freeName(isFoldersOwn ? ofFolder : own, taken);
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
