// One thought on an empty board. Arguments: rows, columns and winLength.
import { findHint, isSolvable, valueCells } from '../../src/domain/ticTacToe/opponent/opponent';
import {
  ABOUT_A_SECOND,
  describeStretches,
  describeTime,
  expectWithin,
  noTimeLimit,
  time,
} from './time';

const MOST_MILLISECONDS_TO_SOLVE = 500;

const [rows, columns, winLength] = process.argv.slice(2).map(Number);
const position = { rows, columns, winLength, moves: [] };
const timed = time<unknown>(
  isSolvable(position) ? valueCells(position) : findHint(position, noTimeLimit),
);
const shape = `${rows}x${columns}, ${winLength} in a row`.padEnd(19);
console.log(`  ${shape}${describeTime(timed).padStart(22)}; ${describeStretches(timed.stretches)}`);
expectWithin(isSolvable(position) ? MOST_MILLISECONDS_TO_SOLVE : ABOUT_A_SECOND, timed);
