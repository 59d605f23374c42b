// Scores the slicer on a folder of NAME.png and NAME.truth.json. docs/slicing.md gives the rule.
import { median } from '../src/domain/numbers';
import type { Pixels } from '../src/sheet/pixels';
import { findIslands, findRegions } from '../src/sheet/slicing/islands';
import { Runs } from '../src/sheet/slicing/Runs';
import { slice } from '../src/sheet/slicing/slice';
import { groupBy, sum } from '../src/sheet/slicing/statistics';
import { type KnownSheet, readSheets } from './sheets/readSheets';
import { isCellRight, scorer, trueInk } from './sheets/score';

function baseline(ink: Pixels) {
  const runs = Runs.ofInk(ink);
  const islands = findIslands(runs, findRegions(runs, 'corners'));
  return islands.filter(({ width, height }) => width >= 4 && height >= 4);
}

function sliced(pixels: Pixels) {
  try {
    const { frames, grid, cuts, isUnsure } = slice(pixels);
    return { frames, cuts, isUnsure, note: grid ? `${grid.width}x${grid.height}` : '' };
  } catch (error) {
    return { frames: [], cuts: [], isUnsure: false, note: error.message };
  }
}

function printRow(name: string, ...columns: (string | number)[]) {
  console.log(name.padEnd(40) + columns.map((text) => ` ${text}`.padStart(9)).join(''));
}

function scoreSheet({ name, kind, pixels, truth }: KnownSheet) {
  const ink = trueInk(pixels, truth);
  const score = scorer(truth, ink);
  const started = performance.now();
  const { frames, cuts, isUnsure, note } = sliced(pixels);
  const time = Math.round(performance.now() - started);
  const scores = [
    score(frames),
    Math.max(0, ...cuts.map((cut) => score(cut.frames))),
    score(baseline(ink)),
  ];
  const cell = isCellRight(frames, truth);
  const notes = [note, cell === false && 'wrong cell', isUnsure && 'unsure'].filter(Boolean);
  printRow(
    name,
    ...scores.map((each) => each.toFixed(2)),
    frames.length,
    truth.frames.length,
    ` ${notes.join(', ')}`,
  );
  return { kind, scores, cell, isUnsure, time };
}

if (!process.argv[2]) {
  console.error('Usage: npm run bench:slicing -- FOLDER (of NAME.png and NAME.truth.json)');
  process.exit(2);
}
printRow('Sheet', 'Slicer', 'Offered', 'Islands', 'Found', 'True');
const all = readSheets(process.argv[2]).map(scoreSheet);
const columns = <T>(sheets: typeof all, figure: (scores: number[]) => T) =>
  [0, 1, 2].map((column) => figure(sheets.map(({ scores }) => scores[column])));
const mean = (scores: number[]) => (sum(scores) / scores.length).toFixed(3);
const count = (sheets: typeof all, passes: (sheet: (typeof all)[0]) => boolean) =>
  `${sheets.filter(passes).length} of ${sheets.length}`;

console.log();
for (const sheets of groupBy(
  all.filter(({ kind }) => kind),
  ({ kind }) => kind,
)) {
  printRow(`Mean of ${sheets.length} ${sheets[0].kind}`, ...columns(sheets, mean));
}
printRow('Mean', ...columns(all, mean));
printRow(
  `Perfect, of ${all.length}`,
  ...columns(all, (scores) => scores.filter((each) => each === 1).length),
);
const isPoor = ({ scores }: (typeof all)[0]) => scores[0] < 0.9;
printRow(
  'Right cell',
  count(
    all.filter(({ cell }) => cell !== undefined),
    ({ cell }) => cell,
  ),
);
printRow(
  'Unsure, where below 0.9',
  count(all.filter(isPoor), ({ isUnsure }) => isUnsure),
);
printRow(
  'Unsure, elsewhere',
  count(
    all.filter((sheet) => !isPoor(sheet)),
    ({ isUnsure }) => isUnsure,
  ),
);
const times = all.map(({ time }) => time);
printRow('Milliseconds: median, longest', median(times), Math.max(...times));
