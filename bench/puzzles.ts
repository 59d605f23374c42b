// Times the first 1,000 puzzles and a year of daily ones, and checks what they promise.
// Fails if any is slow or falls short.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { makePuzzle } from '../src/domain/dots/puzzles/makePuzzle';
import { dayBefore } from '../src/domain/dots/daily';
import { solve } from '../src/domain/dots/puzzles/solve';
import {
  BANDS,
  brokenPromises,
  canBeLost,
  greedPenalty,
  median,
} from '../test/unit/dots/puzzles/promises';

const COUNT = 1000;
const LIMIT_MS = 100;
const RETIMED = 10;

const bundle = buildSync({
  entryPoints: [join(__dirname, '../src/domain/dots/puzzles/makePuzzle.ts')],
  bundle: true,
  write: false,
  globalName: 'generator',
}).outputFiles[0]!.text;

/** Loads a new copy of the generator and times its first puzzle; the engine has seen none of it. */
function coldRun(number: number): string {
  return `const began = performance.now();
    ${bundle}
    generator.makePuzzle(${number});
    return performance.now() - began;`;
}

/** The median of three. */
function timeInNewProcess(number: number): number {
  const input = `console.log(String((() => { ${coldRun(number)} })()))`;
  const run = () => Number(execFileSync(process.execPath, { input, encoding: 'utf8' }));
  return [run(), run(), run()].sort((a, b) => a - b)[1]!;
}

function time(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function report(label: string, values: number[]): void {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(1);
  console.log(`${label.padEnd(40)} median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}`);
}

const days = [20271231];
while (days.length < 365) days.push(dayBefore(days.at(-1)!));
const numbers = [...Array.from({ length: COUNT }, (_, i) => i + 1), ...days];
const cold = numbers.map((number) => ({ number, ms: new Function(coldRun(number))() as number }));
// A busy machine can stall any one run, so the slowest are judged on three more.
const slowest = cold
  .toSorted((a, b) => b.ms - a.ms)
  .filter(({ ms }, rank) => rank < RETIMED || ms >= LIMIT_MS);
const retimed = slowest.map(({ number }) => ({ number, ms: timeInNewProcess(number) }));
const puzzles = numbers.map(makePuzzle);

console.log(
  `${numbers.length} puzzles, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
);
const figures = {
  'Make, cold (ms)': cold.map(({ ms }) => ms),
  [`Make, slowest ${retimed.length} in new processes (ms)`]: retimed.map(({ ms }) => ms),
  'Make, warm (ms)': numbers.map((number) => time(() => makePuzzle(number))),
  'Solve, warm (ms)': puzzles.map((p) => time(() => solve(p.terrain, p.start, p.dots))),
};
for (const [label, values] of Object.entries(figures)) report(label, values);
const bands = [...BANDS, [301, COUNT], [days.at(-1)!, days[0]!]].map(([first, last]) => {
  const band = puzzles.filter(({ number }) => number >= first! && number <= last!);
  const pars = band.map(({ par }) => par);
  return {
    numbers: `${first} to ${last}`,
    par: median(pars),
    range: `${Math.min(...pars)} to ${Math.max(...pars)}`,
    greed: median(band.map(greedPenalty)),
    cells: median(band.map(({ terrain }) => terrain.join('').length)),
    'can be lost': `${band.filter(canBeLost).length} of ${band.length}`,
  };
});
console.table(bands);
console.log(`Different terrains: ${new Set(puzzles.map(({ terrain }) => terrain.join())).size}`);

const failures = [
  ...retimed
    .filter(({ ms }) => ms >= LIMIT_MS)
    .map(({ number, ms }) => `Puzzle ${number} took ${ms.toFixed(0)} ms.`),
  ...puzzles.flatMap((p) =>
    brokenPromises(p, solve(p.terrain, p.start, p.dots) ?? []).map(
      (promise) => `Puzzle ${p.number} breaks the promise that ${promise}.`,
    ),
  ),
];
if (
  new Set(puzzles.map((p) => JSON.stringify([p.terrain, p.start, p.dots]))).size < numbers.length
) {
  failures.push('Two numbers give the same puzzle.');
}
if (BANDS.some((_, i) => i > 0 && bands[i]!.par <= bands[i - 1]!.par)) {
  failures.push('The median par does not rise with every band.');
}
console.log(
  failures.join('\n') || `Every puzzle keeps its promises and takes under ${LIMIT_MS} ms.`,
);
if (failures.length > 0) process.exitCode = 1;
