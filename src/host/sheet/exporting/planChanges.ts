// What an export would do to the folder that it goes to.

import type { ExportFile } from '../../../sheet/exports/ExportRequest';
import { baseName, normalizeName } from '../fileNames';
import type { ExportFolder } from './ExportFolder';
import { listOf, replaceQuestion, sameBytes } from './replacing';
import type { FileChange } from './writeTogether';

export interface Destination {
  readonly folder: ExportFolder;
  /** Of the file or the folder that was asked for. */
  readonly name: string;
  readonly isFolder: boolean;
  /** The files that the sheet is read from, as `idOf` gives them. */
  readonly sources: readonly string[];
}

export interface Plan {
  readonly changes: readonly FileChange[];
  /** Set if something would be replaced or deleted. */
  readonly question?: string;
  readonly advice?: string;
}

/** Throws if what was asked for can never be written, which is known before any work. */
export async function checkDestination(destination: Destination): Promise<void> {
  const { folder, name, isFolder } = destination;
  if (!isFolder) await takenOf([{ name }], destination);
  else if ((await folder.kindOf(name)) === 'file') {
    throw new Error(`${name}: The frames need a folder, and this is a file.`);
  }
}

export async function planChanges(
  files: readonly ExportFile[],
  destination: Destination,
): Promise<Plan> {
  const { folder, name, isFolder } = destination;
  if (new Set(files.map((file) => normalizeName(file.name))).size < files.length) {
    throw new Error(`${name}: An image of the export needs that name. Give "to" another ending.`);
  }
  const changed: FileChange[] = [];
  for (const file of files) {
    // An image that only comes along is no reason for a question if it is there already.
    const comesAlong = !isFolder && file.name !== name;
    const old = comesAlong ? await folder.read(file.name).catch(() => undefined) : undefined;
    if (!sameBytes(old, file.bytes)) changed.push(file);
  }
  const replaced = await takenOf(changed, destination);
  const { stale, strays } = await laterFrames(files.length, destination);
  await takenOf(stale, destination);

  const place = isFolder ? `In ${name}, ` : '';
  const deletion = ` ${listOf(stale)}, from a longer export, will be deleted.`;
  return {
    changes: [...changed, ...stale],
    ...(replaced.length + stale.length > 0 && {
      question: place + replaceQuestion(replaced) + (stale.length > 0 ? deletion : ''),
    }),
    ...(strays.length > 0 && { advice: `The folder still holds ${listOf(strays)}.` }),
  };
}

/** Those that are there already. Throws if one is a folder, or a file of the sheet itself. */
async function takenOf(
  changes: readonly FileChange[],
  { folder, sources }: Destination,
): Promise<FileChange[]> {
  const ofSheet = new Set(sources.map(normalizeName));
  const taken: FileChange[] = [];
  for (const change of changes) {
    const label = baseName(change.name);
    if (ofSheet.has(normalizeName(folder.idOf(change.name)))) {
      throw new Error(`${label}: The sheet is read from this file, so no export may replace it.`);
    }
    const kind = await folder.kindOf(change.name);
    if (kind === 'folder')
      throw new Error(`${label}: The file cannot be written (it is a folder).`);
    if (kind) taken.push(change);
  }
  return taken;
}

/**
 * The numbered files past the last frame. An earlier export is numbered from 0 without a gap, so
 * only those of such a run are stale; any other may be the user's own.
 */
async function laterFrames(
  count: number,
  { folder, name, isFolder }: Destination,
): Promise<Record<'stale' | 'strays', FileChange[]>> {
  const numbers = (isFolder ? await folder.list(name) : [])
    .filter((each) => /^(0|[1-9]\d*)\.png$/.test(each))
    .map((each) => parseInt(each))
    .sort((a, b) => a - b);
  const later = (isInRun: boolean): FileChange[] =>
    numbers
      .filter((number, at) => number >= count && (number === at) === isInRun)
      .map((number) => ({ name: `${name}/${number}.png` }));
  return { stale: later(true), strays: later(false) };
}
