import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from './paths.mjs';
import { findProgram, run } from './processes.mjs';

/** The folder of a code-server, which is installed from conda-forge unless it is in the cache. */
export function installCodeServer(version) {
  const folder = join(cache, `code-server-${version}`);
  if (isWhole(folder)) return folder;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Error(
      `code-server ${version} is needed, and comes from conda-forge. ` +
        'Install micromamba (or mamba or conda), put it on PATH and try again.',
    );
  }
  console.log(`Installing code-server ${version} from conda-forge into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(conda, ['create', '-y', '-p', folder, ...channel, `code-server=${version}`]);
  return folder;
}

/** conda records a package once its files, and the packages that it needs, are in place. */
function isWhole(folder) {
  const records = join(folder, 'conda-meta');
  return (
    existsSync(records) && readdirSync(records).some((name) => name.startsWith('code-server-'))
  );
}
