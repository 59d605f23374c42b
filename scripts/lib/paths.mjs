import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { atExit } from './processes.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Downloads, shared by every clone of the project. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sidecade');

/** A new private folder that goes when this process ends. */
export function temporaryFolder(parent = tmpdir()) {
  // VS Code reports real paths: no link as in macOS's /var, no short name as in Windows's PROGRA~1.
  const folder = realpathSync.native(mkdtempSync(join(parent, 'sidecade-')));
  atExit(() => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    } catch (error) {
      // Windows keeps a file that is still open, which must not fail a run that has passed.
      console.warn(`${folder} could not be removed: ${error.message}`);
    }
  });
  return folder;
}
