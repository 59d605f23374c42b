// test-electron 2.5 has a downloader, but a broken download crashes it or loses its cause.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { download } from './download.mjs';
import { cache, temporaryFolder } from './paths.mjs';
import { isProgram, programNames, run } from './processes.mjs';

const server = process.env.SIDECADE_VSCODE_MIRROR || 'https://update.code.visualstudio.com';

/** The update server's name for a system's archive. */
export function archiveName(platform = process.platform, arch = process.arch) {
  if (platform === 'win32') return `win32-${arch}-archive`;
  if (platform === 'darwin') return arch === 'arm64' ? 'darwin-arm64' : 'darwin';
  return `linux-${arch === 'arm' ? 'armhf' : arch}`;
}

/** The tar of Windows and macOS also reads their zip files. A GNU tar on PATH would not. */
export function systemTar(platform = process.platform, env = process.env) {
  if (platform === 'win32') return win32.join(env.SystemRoot, 'System32', 'tar.exe');
  return platform === 'darwin' ? '/usr/bin/tar' : 'tar';
}

/** The executable and the `code` command of the VS Code in `folder`, if it has both. */
export function desktopPrograms(folder, platform = process.platform) {
  const find = (...path) =>
    programNames(path.pop(), platform)
      .map((name) => join(folder, ...path, name))
      .find(isProgram);
  const app = 'Visual Studio Code.app/Contents';
  const [path, cli] =
    platform === 'darwin'
      ? // The executable was called Electron up to 1.109.
        [
          find(app, 'MacOS', 'Code') ?? find(app, 'MacOS', 'Electron'),
          find(app, 'Resources/app/bin', 'code'),
        ]
      : [find(platform === 'win32' ? 'Code' : 'code'), find('bin', 'code')];
  return path && cli ? { path, cli } : undefined;
}

/** Resolves to the programs of a desktop VS Code, which is downloaded unless it is in the cache. */
export async function installDesktop(wanted) {
  const version = wanted === 'stable' ? await newestVersion() : wanted;
  const folder = join(cache, `vscode-${archiveName()}-${version}`);
  const installed = desktopPrograms(folder);
  if (installed) return installed;

  console.log(`Downloading VS Code ${version} into ${folder}`);
  // It gets its name only when it is whole, so no run ever finds a part of one.
  mkdirSync(cache, { recursive: true });
  const staging = temporaryFolder(cache);
  await download(`${server}/${version}/${archiveName()}/stable`, join(staging, 'archive'));
  await moveIntoPlace(unpack(staging), folder);
  rmSync(join(staging, 'archive'));
  return desktopPrograms(folder);
}

async function newestVersion() {
  const file = join(temporaryFolder(), 'releases.json');
  await download(`${server}/api/releases/stable?released=true`, file);
  return JSON.parse(readFileSync(file, 'utf8'))[0];
}

function unpack(staging) {
  const unpacked = join(staging, 'unpacked');
  mkdirSync(unpacked);
  // Only Linux's archive has a folder around everything.
  const strip = process.platform === 'linux' ? ['--strip-components=1'] : [];
  try {
    run(systemTar(), ['-xf', '../archive', ...strip], { cwd: unpacked });
  } catch (error) {
    throw new Error(`the file could not be unpacked: ${error.message.trim()}`);
  }
  if (!desktopPrograms(unpacked)) throw new Error('the archive holds no VS Code');
  return unpacked;
}

async function moveIntoPlace(unpacked, folder) {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(unpacked, folder);
    } catch (error) {
      // Another run has finished the same download.
      if (desktopPrograms(folder)) return;
      if (tries === 30) throw error;
      // A damaged copy is in the way, or Windows's virus scanner still holds the new files.
      if (existsSync(folder)) rmSync(folder, { recursive: true });
      else await delay(1000);
    }
  }
}
