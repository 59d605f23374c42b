import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { browserPaths } from '../../../scripts/lib/browserPaths.mjs';
import { desktopEnvironment, desktopFlags } from '../../../scripts/lib/desktop.mjs';
import { routes } from '../../../scripts/lib/findVsCode.mjs';
import { archiveName, desktopPrograms, systemTar } from '../../../scripts/lib/installDesktop.mjs';
import { temporaryFolder } from '../../../scripts/lib/paths.mjs';
import { findProgram, programNames, spawnArguments } from '../../../scripts/lib/processes.mjs';
import { profileParent } from '../../../scripts/lib/profile.mjs';

function folderWith(...programs: string[]): string {
  const folder = temporaryFolder();
  for (const path of programs.map((program) => join(folder, program))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { mode: 0o755 });
  }
  return folder;
}

describe('what the scripts decide for each system', () => {
  it('tries the desktop where there is a display, and code-server where there is one', () => {
    assert.deepEqual(routes('linux', {}), ['server']);
    assert.deepEqual(routes('linux', { DISPLAY: ':0' }), ['desktop', 'server']);
    assert.deepEqual(routes('linux', { WAYLAND_DISPLAY: 'wayland-0' }), ['desktop', 'server']);
    assert.deepEqual(routes('darwin', {}), ['desktop', 'server']);
    assert.deepEqual(routes('win32', {}), ['desktop']);
  });

  it('keeps to a forced route, and to the route that has a named version', () => {
    assert.deepEqual(routes('darwin', { SIDECADE_VSCODE: 'server' }), ['server']);
    assert.deepEqual(routes('linux', { SIDECADE_VSCODE: 'desktop' }), ['desktop']);
    assert.deepEqual(routes('darwin', { SIDECADE_VSCODE_VERSION: '1.110.0' }), ['desktop']);
    assert.deepEqual(routes('darwin', { SIDECADE_VSCODE_VERSION: '4.99.4' }), ['server']);
    assert.throws(() => routes('win32', { SIDECADE_VSCODE: 'server' }), /no code-server for Win/);
    assert.throws(() => routes('linux', { SIDECADE_VSCODE: 'web' }), /"desktop" or "server"/);
  });

  it("asks for the system's archive, and unpacks it with a tar that can", () => {
    assert.equal(archiveName('win32', 'x64'), 'win32-x64-archive');
    assert.equal(archiveName('win32', 'arm64'), 'win32-arm64-archive');
    assert.equal(archiveName('darwin', 'x64'), 'darwin');
    assert.equal(archiveName('darwin', 'arm64'), 'darwin-arm64');
    assert.equal(archiveName('linux', 'x64'), 'linux-x64');
    assert.equal(archiveName('linux', 'arm'), 'linux-armhf');
    assert.equal(systemTar('win32', { SystemRoot: 'D:\\Win' }), 'D:\\Win\\System32\\tar.exe');
    assert.equal(systemTar('darwin'), '/usr/bin/tar');
  });

  const app = 'Visual Studio Code.app/Contents';
  for (const [platform, path, cli, ...others] of [
    ['linux', 'code', 'bin/code'],
    ['win32', 'Code.exe', 'bin/code.cmd', 'bin/code'],
    ['darwin', `${app}/MacOS/Electron`, `${app}/Resources/app/bin/code`],
    ['darwin', `${app}/MacOS/Code`, `${app}/Resources/app/bin/code`],
  ] as [NodeJS.Platform, ...string[]][]) {
    it(`finds ${path} and its command on ${platform}`, () => {
      const folder = folderWith(path, cli, ...others);
      const expected = { path: join(folder, path), cli: join(folder, cli) };
      assert.deepEqual(desktopPrograms(folder, platform), expected);
      assert.equal(desktopPrograms(folderWith(cli), platform), undefined);
    });
  }

  it('turns the sandbox off on Linux alone', () => {
    assert.ok(desktopFlags('linux').includes('--no-sandbox'));
    assert.ok(!desktopFlags('darwin').includes('--no-sandbox'));
    assert.ok(!desktopFlags('win32').includes('--no-sandbox'));
  });

  it("drops the variables that would select the user's own profile or debugger", () => {
    const env = desktopEnvironment({ VSCODE_PORTABLE: '/p', NODE_OPTIONS: '-r x', LANG: 'de' });
    const kept = Object.entries(env).filter(([, value]) => value !== undefined);
    assert.deepEqual(Object.fromEntries(kept), { LANG: 'de', DONT_PROMPT_WSL_INSTALL: '1' });
  });

  it('moves a profile out of a temporary folder that is too long for its sockets', () => {
    const mac = '/private/var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T';
    assert.equal(profileParent(mac, 'darwin'), '/tmp');
    assert.equal(profileParent(`/${'a'.repeat(33)}`, 'linux'), `/${'a'.repeat(33)}`);
    assert.equal(profileParent(`/${'é'.repeat(17)}`, 'linux'), '/tmp');
    const windows = 'C:\\Users\\Ada King Lovelace\\AppData\\Local\\Temp';
    assert.equal(profileParent(windows, 'win32'), windows);
  });

  it('starts a batch file through the shell with quotes, and anything else as it is', () => {
    const args = ['ci', '--dir=C:\\R&D', 'C:\\a b\\', ''];
    assert.deepEqual(spawnArguments('C:\\a b\\code.CMD', args, { cwd: 'C:\\' }, 'win32'), [
      '"C:\\a b\\code.CMD" ci --dir="C:\\R&D" "C:\\a b\\\\" ""',
      [],
      { cwd: 'C:\\', shell: true },
    ]);
    // In quotes, a name from PATH would make the batch file mistake its own folder.
    assert.equal(spawnArguments('npm.cmd', ['ci'], {}, 'win32')[0], 'npm.cmd ci');
    assert.deepEqual(spawnArguments('Code.exe', args, {}, 'win32'), ['Code.exe', args, {}]);
    assert.deepEqual(spawnArguments('a.cmd', args, {}, 'linux'), ['a.cmd', args, {}]);
  });

  it('looks for a program under the endings of PATHEXT on Windows', () => {
    const env = { PATHEXT: '.EXE;.BAT;' };
    assert.deepEqual(programNames('conda', 'win32', env), ['conda.exe', 'conda.bat']);
    assert.deepEqual(programNames('love.exe', 'win32', env), ['love.exe']);
    assert.deepEqual(programNames('conda', 'darwin', env), ['conda']);
  });

  it('passes over a folder on PATH that has the name of a program', () => {
    const file = programNames('tool')[0];
    const [decoy, real] = [folderWith(`${file}/inside`), folderWith(file)];
    const { PATH } = process.env;
    process.env.PATH = decoy + delimiter + real;
    try {
      assert.equal(findProgram('absent', 'tool'), join(real, file));
    } finally {
      process.env.PATH = PATH;
    }
  });

  it('knows where Chrome and Edge are installed', () => {
    const chrome = 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
    const mac = browserPaths('darwin', { HOME: '/Users/ada' });
    assert.ok(mac.includes(`/${chrome}`) && mac.includes(`/Users/ada/${chrome}`));
    assert.deepEqual(browserPaths('win32', { ProgramFiles: 'C:\\Program Files' }), [
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files\\Microsoft\\Edge\\Application\\msedge.exe',
    ]);
  });
});
