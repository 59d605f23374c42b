import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Pixels } from '../../src/sheet/pixels';
import { readPng } from './readPng';
import type { Truth } from './score';

export interface KnownSheet {
  readonly name: string;
  /** From the second column of the folder's TRUTHS.tsv, if it has one. */
  readonly kind?: string;
  readonly pixels: Pixels;
  readonly truth: Truth;
}

const TRUTH = '.truth.json';

/** Each NAME.png of a folder that has a NAME.truth.json. */
export function readSheets(path: string): KnownSheet[] {
  const folder = resolve(process.env.INIT_CWD ?? '.', path);
  const files = readdirSync(folder);
  const text = (file: string) => readFileSync(join(folder, file), 'utf8');
  const table = files.includes('TRUTHS.tsv') ? text('TRUTHS.tsv').split('\n') : [];
  const names = files
    .filter((file) => file.endsWith(TRUTH))
    .map((file) => file.slice(0, -TRUTH.length));
  if (names.length === 0) throw new Error(`${folder} has no NAME${TRUTH}.`);
  return names.map((name) => ({
    name,
    kind: table.find((line) => line.startsWith(`${name}\t`))?.split('\t')[1],
    pixels: readPng(join(folder, `${name}.png`)),
    truth: JSON.parse(text(name + TRUTH)),
  }));
}
