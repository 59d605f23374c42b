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

/**
 * Makes all of the changes, or none. Every file is first written under a temporary name, so that a
 * full disk or a cancel comes before anything is replaced. A later failure puts the old files back.
 */
export async function writeTogether(
  folder: ExportFolder,
  changes: readonly FileChange[],
  progress?: Progress,
): Promise<void> {
  const undoSteps: (() => Promise<void>)[] = [];
  const temporaryNames = new Map<string, string>();
  let done = 0;
  const forEachChange = async (step: (change: FileChange) => Promise<void>): Promise<void> => {
    for (const change of changes) {
      progress?.signal.throwIfAborted();
      progress?.report(done++ / changes.length / 2);
      await step(change).catch((cause: unknown) => {
        const reason = describeFileError(cause);
        throw new Error(`${baseName(change.name)}: The file cannot be written (${reason}).`, {
          cause,
        });
      });
    }
  };

  for (const name of await missingFolders(
    folder,
    changes.findLast(({ bytes }) => bytes)?.name ?? '',
  )) {
    undoSteps.push(() => folder.delete(name));
  }
  try {
    await forEachChange(async ({ name, bytes }) => {
      if (!bytes || !(await folder.canRenameTo(name))) return;
      const temporary = `${parentOf(name)}.sidecade-${Math.random().toString(36).slice(2)}.tmp`;
      temporaryNames.set(name, temporary);
      undoSteps.push(() => folder.delete(temporary));
      await folder.write(temporary, bytes);
    });
    await forEachChange(async ({ name, bytes }) => {
      if (await folder.kindOf(name)) {
        const old = await folder.read(name).catch(() => undefined);
        if (old) undoSteps.push(() => folder.write(name, old));
      } else undoSteps.push(() => folder.delete(name));
      const temporary = temporaryNames.get(name);
      if (temporary) await folder.rename(temporary, name);
      else await (bytes ? folder.write(name, bytes) : folder.delete(name));
    });
  } catch (error) {
    for (const undo of undoSteps.reverse()) await undo().catch(() => undefined);
    throw error;
  }
}

/** Those that writing the file will make, the outermost first. */
async function missingFolders(folder: ExportFolder, name: string): Promise<string[]> {
  const missing: string[] = [];
  let parent = `${parentOf(name)}.`;
  // No file system has more missing folders than the path has parts, though its root may be missing.
  for (let left = folder.idOf(name).split('/').length; left > 0; left--) {
    if (await folder.kindOf(parent)) break;
    missing.unshift(parent);
    parent += '/..';
  }
  return missing;
}

/** With its slash, or empty. */
function parentOf(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}
