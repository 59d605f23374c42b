// Best against medium, each opening from both sides. Argument: the number of games.
import { Random } from '../../src/domain/Random';
import { chooseMove } from '../../src/domain/ticTacToe/opponent/opponent';
import { MARKS, markOfTurn, type Cell, type Mark } from '../../src/domain/ticTacToe/position';
import { TicTacToeBoard } from '../../src/domain/ticTacToe/TicTacToeBoard';
import {
  ABOUT_A_SECOND,
  describeStretches,
  describeTime,
  expectWithin,
  noTimeLimit,
  time,
  type Timed,
} from './time';

const SHAPE = { rows: 15, columns: 15, winLength: 5 };
const TARGET_PERCENT = 95;

/** Two marks each, at random in the middle 7 by 7. */
function opening(seed: number): Cell[] {
  const random = new Random(seed);
  const cells = new Set<number>();
  while (cells.size < 4) cells.add(random.integer(49));
  return [...cells].map((cell) => ({ row: 4 + Math.floor(cell / 7), column: 4 + (cell % 7) }));
}

/** One game of five in a row between best and medium. Returns best's points and thoughts. */
function playGame(seed: number, markOfBest: Mark) {
  const board = new TicTacToeBoard(SHAPE.rows, SHAPE.columns, SHAPE.winLength);
  const moves = opening(seed);
  for (const { row, column } of moves) board.add(row, column);
  const thoughts: Timed<Cell>[] = [];
  while (!board.isFull()) {
    const level = markOfTurn(moves.length) === markOfBest ? 'best' : 'medium';
    const thought = time(chooseMove({ ...SHAPE, moves }, level, seed, noTimeLimit));
    if (level === 'best') thoughts.push(thought);
    if (!board.add(thought.result.row, thought.result.column)) throw new Error('Illegal move.');
    moves.push(thought.result);
    if (board.winner()) return { points: level === 'best' ? 1 : 0, thoughts };
  }
  return { points: 0.5, thoughts };
}

const games = Number(process.argv[2]);
const results = Array.from({ length: games }, (_, game) =>
  playGame(1 + Math.floor(game / 2), MARKS[game % 2]),
);
const points = results.reduce((sum, result) => sum + result.points, 0);
const thoughts = results.flatMap((result) => result.thoughts);
const longest = thoughts.reduce((a, b) => (b.milliseconds > a.milliseconds ? b : a));
console.log(`  points: ${points} of ${games} (target ${TARGET_PERCENT}%)`);
console.log(`  longest of ${thoughts.length} thoughts: ${describeTime(longest)}`);
console.log(`  ${describeStretches(thoughts.flatMap((thought) => thought.stretches))}`);
expectWithin(ABOUT_A_SECOND, longest);
if (100 * points < TARGET_PERCENT * games) process.exitCode = 1;
