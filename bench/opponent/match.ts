import { Random } from '../../src/domain/Random';
import { chooseMove } from '../../src/domain/ticTacToe/opponent/opponent';
import { markOfTurn, type Cell, type Mark } from '../../src/domain/ticTacToe/position';
import { TicTacToeBoard } from '../../src/domain/ticTacToe/TicTacToeBoard';
import { noTimeLimit, time, type Timed } from './time';

const SHAPE = { rows: 15, columns: 15, winLength: 5 };

/** Two marks each, at random in the middle 7 by 7. */
function opening(seed: number): Cell[] {
  const random = new Random(seed);
  const cells = new Set<number>();
  while (cells.size < 4) cells.add(random.integer(49));
  return [...cells].map((cell) => ({ row: 4 + Math.floor(cell / 7), column: 4 + (cell % 7) }));
}

/** One game of five in a row between best and medium. Returns best's points and thoughts. */
export function playGame(seed: number, markOfBest: Mark) {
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
