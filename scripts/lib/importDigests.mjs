import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const resolution = {
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowJs: true,
  resolveJsonModule: true,
};

/**
 * For each file, a digest of all that can change its types: what it imports, directly or not, every
 * file that declares something globally, and the `shared` files. Packages are left to the lock file.
 *
 * @param {string[]} files
 * @param {string[]} shared
 */
export function importDigests(files, shared) {
  const sources = new Map();
  const read = (file) => sources.get(file) ?? sources.set(file, readSource(file)).get(file);
  const globals = files.filter((file) => read(file).isGlobal);
  return files.map((file) => {
    const reached = new Set([file, ...globals, ...shared]);
    for (const each of reached) for (const imported of read(each).imports) reached.add(imported);
    return digest([...reached].map((each) => read(each).digest).join());
  });
}

function readSource(file) {
  const text = readFileSync(file, 'utf8');
  const names = file.endsWith('.json') ? [] : ts.preProcessFile(text, true, true).importedFiles;
  const imports = names
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => ts.resolveModuleName(fileName, file, resolution, ts.sys).resolvedModule)
    .flatMap((found) => (found ? [resolve(found.resolvedFileName)] : []));
  const isModule = /^(import|export)\b/m.test(text);
  const isGlobal = !isModule || /^(declare (global|module)|\/\/\/ <reference)\b/m.test(text);
  return { imports, isGlobal, digest: digest(file + text) };
}

function digest(text) {
  return createHash('sha256').update(text).digest('hex');
}
