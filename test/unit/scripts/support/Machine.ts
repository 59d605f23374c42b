import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, temporaryFolder } from '../../../../scripts/lib/paths.mjs';

export const isWindows = process.platform === 'win32';

type Role = 'app' | 'cli' | 'micromamba' | 'npm';
type Variables = Record<string, string>;

/** Writes a program that runs standIn.cjs, and returns its path. */
export function writeStandIn(path: string, role: Role): string {
  const command = `"${process.execPath}" "${join(__dirname, 'standIn.cjs')}" ${role}`;
  const file = isWindows ? `${path}.cmd` : path;
  const text = isWindows ? `@${command} %*\r\n` : `#!/bin/sh\nexec ${command} "$@"\n`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
  return file;
}

/** The specifier by which a script given to `evaluate` imports a module of scripts/lib. */
export function lib(name: string): string {
  return JSON.stringify(pathToFileURL(join(root, 'scripts/lib', name)));
}

/**
 * A new user's desktop: an empty home, a temporary folder with a space in its name, stand-ins for
 * micromamba and npm, and the variables of a VS Code terminal.
 */
export class Machine {
  // Short, since a profile leaves a temporary folder that is too long for its sockets.
  readonly folder = temporaryFolder(isWindows ? tmpdir() : '/tmp');
  readonly home = join(this.folder, 'a home');
  readonly temp = join(this.folder, 't p');
  readonly bin = join(this.folder, 'program files');
  readonly cache = join(this.home, '.cache', 'sidecade');
  readonly env: Variables;

  /** No script reaches a download server other than `mirror`. */
  constructor(mirror: string) {
    for (const folder of [this.home, this.temp]) mkdirSync(folder);
    for (const role of ['micromamba', 'npm'] as const) writeStandIn(join(this.bin, role), role);
    const system = Object.entries(process.env).filter(([name]) =>
      /^(SystemRoot|ComSpec|PATHEXT)$/i.test(name),
    );
    this.env = {
      ...Object.fromEntries(system),
      PATH: this.bin + delimiter + process.env.PATH,
      HOME: this.home,
      USERPROFILE: this.home,
      TMPDIR: this.temp,
      TEMP: this.temp,
      DISPLAY: ':99',
      ELECTRON_RUN_AS_NODE: '1',
      VSCODE_IPC_HOOK_CLI: join(this.folder, 'other-window.sock'),
      SIDECADE_VSCODE_MIRROR: mirror,
      STAND_IN_LOG: join(this.folder, 'calls.jsonl'),
    };
  }

  /** Starts Node. `result` has all that it printed. */
  start(args: string[], variables: Variables = {}) {
    const child = spawn(process.execPath, args, { cwd: root, env: { ...this.env, ...variables } });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (s) => (output += s));
    const result = once(child, 'close').then(([code]) => ({ code: code as number, output }));
    return { child, result };
  }

  /** Starts a script's body, which ends as the project's scripts do. */
  evaluate(body: string, variables: Variables = {}) {
    const script = `import { main } from ${lib('processes.mjs')}; main(async () => { ${body} });`;
    return this.start(['--input-type=module', '-e', script], variables);
  }

  calls(role: Role): { args: string[]; env: Variables }[] {
    const log = this.env.STAND_IN_LOG;
    const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    return lines.map((line) => JSON.parse(line)).filter((call) => call.role === role);
  }

  cached(): string[] {
    return existsSync(this.cache) ? readdirSync(this.cache).sort() : [];
  }
}
