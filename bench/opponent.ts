// Usage: npm run bench:opponent [-- GAMES]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { MARKS } from '../src/domain/ticTacToe/position';
import { SOLVABLE_SHAPES, empty } from '../test/unit/ticTacToe/opponent/positions';
import { playGame } from './opponent/match';

const TARGET = { solveMilliseconds: 500, shareOfPoints: 0.95 };
const LARGE_SHAPES = [empty(15, 15, 5), ...[3, 5, 10, 19].map((length) => empty(19, 19, length))];

const games = Number(process.argv[2] ?? 40);
if (!Number.isInteger(games / 2) || games < 0) {
  console.error(`Games come in pairs, so give an even number, not "${process.argv[2]}".`);
  process.exit(2);
}

const ms = (milliseconds: number, digits = 0) => `${milliseconds.toFixed(digits)} ms`;

function describeStretches(stretches: number[]): string {
  const sorted = Float64Array.from(stretches).sort();
  const [median, most, all] = [0.5, 0.999, 1].map((share) =>
    ms(sorted[Math.ceil(share * sorted.length) - 1], 2),
  );
  return `between pauses: median ${median}, 99.9% within ${most}, longest ${all}`;
}

function measureCold({ rows, columns, winLength }): number {
  const script = join(__dirname, 'opponent', 'cold.ts');
  const args = [...process.execArgv, script, ...[rows, columns, winLength].map(String)];
  const { milliseconds, stretches } = JSON.parse(execFileSync(process.execPath, args).toString());
  const shape = `${rows}x${columns}, ${winLength} in a row`;
  console.log(
    `  ${shape.padEnd(19)}${ms(milliseconds).padStart(7)}; ${describeStretches(stretches)}`,
  );
  return milliseconds;
}

function measureMatch(): number {
  const results = Array.from({ length: games }, (_, game) =>
    playGame(1 + Math.floor(game / 2), MARKS[game % 2]),
  );
  const points = results.reduce((sum, result) => sum + result.points, 0);
  const thoughts = results.flatMap((result) => result.thoughts);
  const times = thoughts.map((thought) => thought.milliseconds).sort((a, b) => a - b);
  console.log(`  points: ${points} of ${games} (target ${100 * TARGET.shareOfPoints}%)`);
  console.log(
    `  ${times.length} moves: median ${ms(times[times.length >> 1])}, longest ${ms(times.at(-1))}`,
  );
  console.log(`  ${describeStretches(thoughts.flatMap((thought) => thought.stretches))}`);
  return points / games;
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
console.log(`Every cell of the empty board, cold (target ${ms(TARGET.solveMilliseconds)})`);
if (Math.max(...SOLVABLE_SHAPES.map(measureCold)) > TARGET.solveMilliseconds) process.exitCode = 1;
console.log('A hint on the empty board, cold');
LARGE_SHAPES.forEach(measureCold);
if (games > 0) {
  console.log('Best against medium, five in a row on 15x15, each opening from both sides');
  if (measureMatch() < TARGET.shareOfPoints) process.exitCode = 1;
}
