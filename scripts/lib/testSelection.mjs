import { existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { root } from './paths.mjs';

const layers = ['unit', 'extension', 'workbench'];

const isTestFile = (name) => name.endsWith('.test.ts');
const folderOf = (layer) => join(root, 'test', layer);

/**
 * Reads `[LAYER] [FILES] [MOCHA OPTIONS]`. In the result, `files` has the files of each layer that
 * is to run, and `isNarrowed` says that a part of a layer may rightly have no test to run.
 */
export function selectTests(args) {
  const named = layers.includes(args[0]) ? [args[0]] : [];
  const rest = args.slice(named.length);
  const chosen = rest.filter(isTestFile).map(findFile);
  const options = rest.filter((arg) => !isTestFile(arg));
  if (options.length > 0 && !options[0].startsWith('-')) {
    throw new Error(`"${options[0]}" is no layer (${layers.join(', ')}) and no *.test.ts file.`);
  }

  const files = {};
  for (const file of chosen) (files[layerOf(file)] ??= []).push(file);
  if (chosen.length === 0) {
    for (const layer of named.length > 0 ? named : layers) files[layer] = filesOf(layer);
  }
  return { files, options, withChecks: args.length === 0, isNarrowed: rest.length > 0 };
}

function findFile(name) {
  // npm starts a script in the project's root, wherever the command was typed.
  const file = [resolve(process.env.INIT_CWD ?? '.', name), resolve(root, name)].find(existsSync);
  if (!file) throw new Error(`${name} does not exist.`);
  return file;
}

function layerOf(file) {
  const layer = layers.find((each) => file.startsWith(folderOf(each) + sep));
  if (!layer) throw new Error(`${file} is in none of test/${layers.join(', test/')}.`);
  return layer;
}

function filesOf(layer) {
  const names = readdirSync(folderOf(layer), { recursive: true }).filter(isTestFile).sort();
  if (names.length === 0) throw new Error(`test/${layer} has no test file.`);
  return names.map((name) => join(folderOf(layer), name));
}
