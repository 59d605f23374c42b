import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants as fileModes, statSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, extname, join } from 'node:path';

export const npm = process.platform === 'win32' ? 'npm.cmd' : 'npm';

const cleanUps = [];

/** Runs `cleanUp` when this process ends, also by Ctrl+C. The newest runs first. */
export function atExit(cleanUp) {
  if (cleanUps.unshift(cleanUp) > 1) return;
  process.on('exit', () => cleanUps.forEach((each) => each()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** The file names under which a shell finds a program. */
export function programNames(name, platform = process.platform, env = process.env) {
  if (platform !== 'win32' || extname(name)) return [name];
  const endings = (env.PATHEXT || '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
  return endings.filter(Boolean).map((ending) => name + ending);
}

/** The full path of the first of these programs that is on PATH, if any. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = (name) =>
    folders.flatMap((folder) => programNames(name).map((file) => join(folder, file)));
  return names.flatMap(candidates).find(isProgram);
}

export function isProgram(path) {
  try {
    accessSync(path, fileModes.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A word as cmd.exe needs it. An option's name stays outside the quotes, for others to read. */
export function quoteForCmd(word) {
  const [, option = '', value] = /^(--[\w-]+=)?(.*)$/s.exec(word);
  return /^[\w.:/\\-]+$/.test(value) ? word : `${option}"${value.replace(/\\+$/, '$&$&')}"`;
}

/** The arguments for `spawn`. Windows starts a batch file only through its shell. */
export function spawnArguments(program, args, options, platform = process.platform) {
  if (platform !== 'win32' || !/\.(cmd|bat)$/i.test(program)) return [program, args, options];
  return [[program, ...args].map(quoteForCmd).join(' '), [], { ...options, shell: true }];
}

/** Runs a program to its end and returns what it printed, which a failure's error also holds. */
export function run(program, args, options = {}) {
  const { status, signal, error, stdout, stderr } = spawnSync(
    ...spawnArguments(program, args, { encoding: 'utf8', maxBuffer: Infinity, ...options }),
  );
  const output = (stdout ?? '') + (stderr ?? '');
  if (status === 0) return output;
  const reason = error ? `.\n${error.message}` : ` with ${ending(status, signal)}.\n${output}`;
  throw new Error(`${basename(program)} ${args.join(' ')} failed${reason}`);
}

/** How a process ended, in words. */
export function ending(code, signal) {
  return signal ? `signal ${signal}` : `exit code ${code}`;
}

/** Starts a program that ends when this process does, along with all that it has started. */
export function startProgram(program, args, options = {}) {
  // Windows has no process groups, and would give a detached program a console of its own.
  const grouped = process.platform !== 'win32';
  const child = spawn(...spawnArguments(program, args, { ...options, detached: grouped }));
  const stop = () => {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    if (grouped) process.kill(-child.pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  };
  atExit(stop);
  return { child, stop };
}

/** Runs a script's body. An error ends it with its message alone, which says what to do. */
export function main(body) {
  body().catch((error) => {
    console.error(error.message.trim());
    process.exit(1);
  });
}
