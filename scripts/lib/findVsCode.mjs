import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from './paths.mjs';
import { findProgram, run } from './processes.mjs';

/** code-server 4.N is built on VS Code 1.N. The oldest is the one that `engines` names. */
const releases = {
  current: { desktop: '1.114.0', server: '4.114.0' },
  oldest: { desktop: '1.99.0', server: '4.99.4' },
};

const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Finds a VS Code, installing it if need be: the desktop one where it can be shown and
 * downloaded, else code-server. `path` is the desktop's executable or code-server's folder.
 *
 * @param {'current' | 'oldest'} release
 * @returns {Promise<{ route: 'desktop' | 'server', path: string }>}
 */
export async function findVsCode(release = 'current') {
  const forced = process.env.SIDECADE_VSCODE;
  if (forced && forced !== 'desktop' && forced !== 'server') {
    throw new Error(`SIDECADE_VSCODE must be "desktop" or "server", not "${forced}".`);
  }
  const versionFor = (route) =>
    (release === 'current' && process.env.SIDECADE_VSCODE_VERSION) || releases[release][route];

  if (forced ? forced === 'desktop' : hasDisplay) {
    // Inherited from another VS Code, this would start the new one as plain Node.
    delete process.env.ELECTRON_RUN_AS_NODE;
    try {
      const options = { version: versionFor('desktop'), cachePath: cache, timeout: 10_000 };
      return { route: 'desktop', path: await downloadAndUnzipVSCode(options) };
    } catch (error) {
      const problem = `Desktop VS Code could not be downloaded (${error.message ?? error}).`;
      if (forced || process.platform === 'win32') throw new Error(problem);
      console.log(`${problem} Using code-server instead.`);
    }
  }
  return { route: 'server', path: installCodeServer(versionFor('server')) };
}

function installCodeServer(version) {
  const folder = join(cache, `code-server-${version}`);
  if (existsSync(join(folder, 'bin/code-server'))) return folder;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Error(
      `code-server ${version} is needed, and comes from conda-forge. ` +
        'Install micromamba (or mamba or conda), put it on PATH and try again.',
    );
  }
  console.log(`Installing code-server ${version} from conda-forge into ${folder}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(conda, ['create', '-y', '-p', folder, ...channel, `code-server=${version}`]);
  return folder;
}
