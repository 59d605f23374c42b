// Usage: npm run bench:opponent [-- GAMES]
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { SOLVABLE_SHAPES, empty } from '../test/unit/ticTacToe/opponent/positions';

const LARGE_SHAPES = [empty(15, 15, 5), ...[3, 5, 10, 19].map((length) => empty(19, 19, length))];

/** Bundles the script as the extension is bundled, and runs it in a new process, so from cold. */
function run(script: string, ...args: number[]): void {
  const entryPoints = [join(__dirname, 'opponent', script)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: 'node', write: false });
  const { status } = spawnSync(process.execPath, ['-', ...args.map(String)], {
    input: outputFiles[0].text,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  if (status !== 0) process.exitCode = 1;
}

const runCold = ({ rows, columns, winLength }) => run('cold.ts', rows, columns, winLength);

const games = Number(process.argv[2] ?? 40);
if (!Number.isInteger(games / 2) || games < 0) {
  console.error(`Games come in pairs, so give an even number, not "${process.argv[2]}".`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
console.log('The exact value of every cell of the empty board, cold');
SOLVABLE_SHAPES.forEach(runCold);
console.log('A hint on the empty board, cold');
LARGE_SHAPES.forEach(runCold);
if (games > 0) {
  console.log('Best against medium, five in a row on 15x15');
  run('match.ts', games);
}
