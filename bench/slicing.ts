// Scores the slicer on a folder of NAME.png and NAME.truth.json. docs/slicing.md gives the rule.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Pixels } from '../src/sheet/pixels';
import { findIslands, findRegions } from '../src/sheet/slicing/islands';
import { Runs } from '../src/sheet/slicing/Runs';
import { slice } from '../src/sheet/slicing/slice';
import { readPng } from './sheets/readPng';
import { score, trueInk, type Truth } from './sheets/score';

const TRUTH = '.truth.json';

function baseline(ink: Pixels) {
  const runs = Runs.ofInk(ink);
  const islands = findIslands(runs, findRegions(runs, 'corners'));
  return islands.filter(({ width, height }) => width >= 4 && height >= 4);
}

function sliced(pixels: Pixels) {
  try {
    const { frames, grid } = slice(pixels);
    return { frames, note: grid ? `${grid.width}x${grid.height}` : '' };
  } catch (error) {
    return { frames: [], note: error.message };
  }
}

function printRow(name: string, ...columns: (string | number)[]) {
  console.log(name.padEnd(40) + columns.map((text) => ` ${text}`.padStart(10)).join(''));
}

if (!process.argv[2]) {
  console.error(`Usage: npm run bench:slicing -- FOLDER (of NAME.png and NAME${TRUTH})`);
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
const names = readdirSync(folder)
  .filter((file) => file.endsWith(TRUTH))
  .map((file) => file.slice(0, -TRUTH.length));
if (names.length === 0) {
  console.error(`${folder} has no NAME${TRUTH}.`);
  process.exit(2);
}

printRow('Sheet', 'Slicer', 'Islands', 'Found', 'True', 'Grid');
const [ours, theirs]: number[][] = [[], []];
for (const name of names) {
  const truth: Truth = JSON.parse(readFileSync(join(folder, name + TRUTH), 'utf8'));
  const pixels = readPng(join(folder, `${name}.png`));
  const ink = trueInk(pixels, truth);
  const { frames, note } = sliced(pixels);
  ours.push(score(frames, truth, ink));
  theirs.push(score(baseline(ink), truth, ink));
  const scores = [ours, theirs].map((all) => all.at(-1).toFixed(2));
  printRow(name, ...scores, frames.length, truth.frames.length, note);
}
const mean = (all: number[]) => (all.reduce((a, b) => a + b) / all.length).toFixed(3);
const perfect = (all: number[]) => all.filter((each) => each === 1).length;
printRow('Mean', mean(ours), mean(theirs));
printRow(`Perfect, of ${names.length}`, perfect(ours), perfect(theirs));
