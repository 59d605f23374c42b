import { posix, win32 } from 'node:path';
import { findProgram, isProgram } from './processes.mjs';

/** Where the installers of macOS and Windows put a Chromium-based browser, which is not on PATH. */
export function browserPaths(platform = process.platform, env = process.env) {
  if (platform === 'darwin') {
    const folders = ['/Applications', posix.join(env.HOME ?? '/', 'Applications')];
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
      folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (platform === 'win32') {
    const folders = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter(Boolean);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((path) => folders.map((folder) => win32.join(folder, path)));
  }
  return [];
}

/** The path of an installed Chromium, Chrome or Edge, if any. */
export function installedBrowser() {
  // Ubuntu's chromium-browser comes last: it may be only a script that asks for a snap.
  const onPath = findProgram('chromium', 'google-chrome', 'chromium-browser');
  return onPath ?? browserPaths().find(isProgram);
}
