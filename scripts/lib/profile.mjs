import { cpSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { codeServerCommand } from './codeServer.mjs';
import { desktopEnvironment } from './desktop.mjs';
import { temporaryFolder } from './paths.mjs';
import { run } from './processes.mjs';

/** No welcome page, chat, prompts or background traffic. */
const quietSettings = {
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.banner': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'typescript.disableAutomaticTypeAcquisition': true,
  'update.mode': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

/** Where profiles go. VS Code keeps sockets in one, and a socket's path can have 103 bytes. */
export function profileParent(temporary, platform = process.platform) {
  const longest = `${temporary}/sidecade-XXXXXX/vscode-ipc-${'X'.repeat(36)}.sock`;
  return platform === 'win32' || Buffer.byteLength(longest) <= 103 ? temporary : '/tmp';
}

/** The folders of a clean VS Code, apart from the user's own, and the flags that select them. */
export function createProfile(settings = {}) {
  const home = temporaryFolder(profileParent(realpathSync(tmpdir())));
  const userData = join(home, 'data');
  const user = join(userData, 'User');
  const extensions = join(home, 'extensions');
  const workspace = join(home, 'workspace');
  for (const folder of [user, extensions, workspace]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(user, 'settings.json'), JSON.stringify({ ...quietSettings, ...settings }));
  const keybindings = join(user, 'keybindings.json');
  writeFileSync(keybindings, '[]');
  const flags = [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`];
  return { home, extensions, workspace, keybindings, flags };
}

/** Installs .vsix files and extension folders into a new profile. */
export function installExtensions(vsCode, profile, paths) {
  // VS Code adopts the folders it finds when it first lists the profile, so these go in first.
  for (const folder of paths.filter((path) => !path.endsWith('.vsix'))) {
    cpSync(folder, join(profile.extensions, basename(folder)), { recursive: true });
  }
  const packages = paths.filter((path) => path.endsWith('.vsix'));
  const flags = [...profile.flags, ...packages.map((vsix) => `--install-extension=${vsix}`)];
  if (vsCode.route === 'server') run(...codeServerCommand(vsCode.path, profile.home, flags));
  else run(vsCode.cli, flags, { env: desktopEnvironment() });
}
