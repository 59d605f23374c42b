import { desktopEnvironment } from './desktop.mjs';
import { installCodeServer } from './installCodeServer.mjs';
import { installDesktop } from './installDesktop.mjs';
import { temporaryFolder } from './paths.mjs';
import { run } from './processes.mjs';

/** code-server 4.N is built on VS Code 1.N. The oldest is the one that `engines` names. */
const releases = {
  current: { desktop: '1.114.0', server: '4.114.0' },
  oldest: { desktop: '1.99.0', server: '4.99.4' },
};

/** The routes to try, in order. */
export function routes(platform = process.platform, env = process.env) {
  const forced = env.SIDECADE_VSCODE;
  if (forced && forced !== 'desktop' && forced !== 'server') {
    throw new Error(`SIDECADE_VSCODE must be "desktop" or "server", not "${forced}".`);
  }
  if (platform === 'win32') {
    if (forced === 'server') throw new Error('conda-forge has no code-server for Windows.');
    return ['desktop'];
  }
  if (forced) return [forced];
  // A version belongs to one route, so it leaves nothing to fall back on.
  const version = env.SIDECADE_VSCODE_VERSION;
  if (version) return [version.startsWith('4.') ? 'server' : 'desktop'];
  const hasDisplay = platform !== 'linux' || env.DISPLAY || env.WAYLAND_DISPLAY;
  return hasDisplay ? ['desktop', 'server'] : ['server'];
}

/**
 * Finds a VS Code, installing it if need be: the desktop one where it can be shown, downloaded
 * and run, else code-server. `path` is the desktop's executable or code-server's folder, and `cli`
 * the desktop's `code` command.
 *
 * @param {'current' | 'oldest'} release
 * @returns {Promise<{ route: 'desktop' | 'server', path: string, cli?: string }>}
 */
export async function findVsCode(release = 'current') {
  const [first, fallback] = routes();
  const versionFor = (route) =>
    (release === 'current' && process.env.SIDECADE_VSCODE_VERSION) || releases[release][route];

  if (first === 'desktop') {
    try {
      return { route: 'desktop', ...(await workingDesktop(versionFor('desktop'))) };
    } catch (error) {
      if (!fallback) throw error;
      console.log(`${error.message.trim()}\nUsing code-server instead.`);
    }
  }
  return { route: 'server', path: installCodeServer(versionFor('server')) };
}

async function workingDesktop(version) {
  const programs = await installDesktop(version).catch((error) => {
    throw new Error(`Desktop VS Code ${version} could not be downloaded: ${error.message}`);
  });
  try {
    // WSL has a display, but often not the libraries that VS Code needs.
    const flags = ['--version', `--user-data-dir=${temporaryFolder()}`];
    run(programs.cli, flags, { env: desktopEnvironment() });
  } catch (error) {
    throw new Error(`Desktop VS Code ${version} does not run here: ${error.message}`);
  }
  return programs;
}
