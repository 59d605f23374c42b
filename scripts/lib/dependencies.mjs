import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { npm, run } from './processes.mjs';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

/**
 * Runs `npm ci` unless node_modules holds what the lock file lists. Until then, a script may
 * import no module that imports a package.
 */
export function installDependencies() {
  if (parseInt(process.versions.node) < 20) {
    throw new Error(`Sidecade needs Node 20 or later, and this is ${process.version}.`);
  }
  const wanted = Object.entries(readJson('package-lock.json').packages);
  const isInstalled = ([path, { version }]) =>
    existsSync(join(root, path, 'package.json')) &&
    readJson(path, 'package.json').version === version;
  if (wanted.filter(([path, { optional }]) => path && !optional).every(isInstalled)) return;
  console.log('Installing the dependencies with npm ci');
  run(npm, ['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: root, stdio: 'inherit' });
}
