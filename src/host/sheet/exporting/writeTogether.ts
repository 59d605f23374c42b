import type { ExportFile } from '../../../sheet/exports/ExportRequest';
import { describeFileError } from '../../fileErrors';
import { baseName } from '../fileNames';
import type { ExportFolder } from './ExportFolder';

export interface Progress {
  readonly signal: AbortSignal;
  /** Takes the share of the work that is done, from 0 to 1. */
  readonly report: (share: number) => void;
}

/** Without `bytes`, the file is deleted. */
export type FileChange = Pick<ExportFile, 'name'> & Partial<ExportFile>;

/** A longer list is written this many at a time. A shorter one keeps its order. */
const BATCH = 16;

/**
 * Makes all of the changes, or none. Every file is first written under a temporary name, so that a
 * full disk or a cancel comes before anything is replaced. A later failure puts the old files back.
 */
export async function writeTogether(
  folder: ExportFolder,
  changes: readonly FileChange[],
  progress?: Progress,
): Promise<void> {
  const parent = parentOf(changes.findLast(({ bytes }) => bytes)?.name ?? '');
  const missing = await missingFolders(folder, parent);
  const undoSteps = missing.map((name) => () => folder.delete(name));
  const writeTemporary = (name: string, bytes: Uint8Array): Promise<void> => {
    undoSteps.push(() => folder.delete(name));
    return folder.write(name, bytes);
  };

  // A rename goes by way of the window and is slow, so a new subfolder is renamed whole.
  const writeNewFolder = async (): Promise<void> => {
    const temporary = temporaryName();
    undoSteps.push(() => folder.delete(temporary));
    await forEach(changes, progress, [0, 1], async ({ name, bytes }) => {
      if (bytes) await writeTemporary(`${temporary}/${baseName(name)}`, bytes);
    });
    const whole = { name: parent.slice(0, -1) };
    await forEach([whole], progress, [1, 1], ({ name }) => folder.rename(temporary, name, false));
  };

  const writeEachFile = async (): Promise<void> => {
    const temporaryNames = new Map<string, string>();
    await forEach(changes, progress, [0, 0.5], async ({ name, bytes }) => {
      if (!bytes || !(await folder.canRenameTo(name))) return;
      const temporary = parentOf(name) + temporaryName();
      temporaryNames.set(name, temporary);
      await writeTemporary(temporary, bytes);
    });
    await forEach(changes, progress, [0.5, 1], async ({ name, bytes }) => {
      const kind = await folder.kindOf(name);
      if (kind) {
        const old = await folder.read(name).catch(() => undefined);
        if (old) undoSteps.push(() => folder.write(name, old));
      } else undoSteps.push(() => folder.delete(name));
      const temporary = temporaryNames.get(name);
      if (temporary) await folder.rename(temporary, name, kind === 'file');
      else await (bytes ? folder.write(name, bytes) : folder.delete(name));
    });
  };

  const isNewFolder =
    parent !== '' && missing.length > 0 && changes.every(({ name }) => parentOf(name) === parent);
  try {
    await (isNewFolder && (await folder.canRenameTo(parent)) ? writeNewFolder() : writeEachFile());
  } catch (error) {
    for (const undo of undoSteps.reverse()) await undo().catch(() => undefined);
    throw error;
  }
}

/** The steps fill the progress bar between two shares. None is still under way when it rejects. */
async function forEach(
  changes: readonly FileChange[],
  progress: Progress | undefined,
  [from, to]: readonly [number, number],
  step: (change: FileChange) => Promise<void>,
): Promise<void> {
  const size = changes.length > BATCH ? BATCH : 1;
  for (let start = 0; start < changes.length; start += size) {
    progress?.signal.throwIfAborted();
    progress?.report(from + ((to - from) * start) / changes.length);
    const failures: Error[] = [];
    const tryStep = (change: FileChange): Promise<void> =>
      step(change).catch((cause: unknown) => {
        const text = `The file cannot be written (${describeFileError(cause)}).`;
        failures.push(new Error(`${baseName(change.name)}: ${text}`, { cause }));
      });
    await Promise.all(changes.slice(start, start + size).map(tryStep));
    if (failures[0]) throw failures[0];
  }
}

/** Those that writing into `parent` will make, the outermost first. */
async function missingFolders(folder: ExportFolder, parent: string): Promise<string[]> {
  const missing: string[] = [];
  // The count ends the climb where even the root is missing.
  let left = folder.idOf(parent).split('/').length;
  for (let name = `${parent}.`; left-- > 0 && !(await folder.kindOf(name)); name += '/..') {
    missing.unshift(name);
  }
  return missing;
}

/** With its slash, or empty. */
function parentOf(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}

function temporaryName(): string {
  return `.sidecade-${Math.random().toString(36).slice(2)}.tmp`;
}
