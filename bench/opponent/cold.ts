// One thought on an empty board, in a process of its own so that nothing is compiled or cached yet.
import { findHint, isSolvable, valueCells } from '../../src/domain/ticTacToe/opponent/opponent';
import { noTimeLimit, time } from './time';

const [rows, columns, winLength] = process.argv.slice(2).map(Number);
const position = { rows, columns, winLength, moves: [] };
const { milliseconds, stretches } = time<unknown>(
  isSolvable(position) ? valueCells(position) : findHint(position, noTimeLimit),
);
console.log(JSON.stringify({ milliseconds, stretches }));
