import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, join } from 'node:path';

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

/** The full path of the first of these programs that is on PATH, if any. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program to its end and returns what it printed, which a failure's error also holds. */
export function run(program, args, options = {}) {
  // Windows starts a batch file only through its shell, which needs the quotes.
  const shell = program.endsWith('.cmd');
  const quote = (word) => (shell && word.includes(' ') ? `"${word}"` : word);
  const { status, error, stdout, stderr } = spawnSync(quote(program), args.map(quote), {
    encoding: 'utf8',
    maxBuffer: Infinity,
    shell,
    ...options,
  });
  const output = (stdout ?? '') + (stderr ?? '');
  if (status === 0) return output;
  throw new Error(`${basename(program)} ${args.join(' ')} failed.\n${error?.message ?? output}`);
}

/** Runs a script's body. An error ends it with its message alone, which says what to do. */
export function main(body) {
  body().catch((error) => {
    console.error(error.message.trim());
    process.exit(1);
  });
}
