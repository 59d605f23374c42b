import {
  describeOlderResults,
  describeResults,
  resultsAgainst,
  type Records,
} from '../../domain/records';
import type { Opponent } from '../../domain/ticTacToe/names';
import { LEVELS, type BoardShape, type Level, type Mark } from '../../domain/ticTacToe/position';
import { PRESETS } from '../../domain/ticTacToe/presets';
import { TicTacToeBoard } from '../../domain/ticTacToe/TicTacToeBoard';
import { askChoice, askNumbers } from '../prompts';

export async function askBoard(): Promise<BoardShape> {
  const preset = await askChoice<BoardShape | undefined>('Tic-tac-toe: which board?', [
    ...PRESETS.map(({ title, shape }) => ({ label: title, value: shape })),
    { label: 'Custom…' },
  ]);
  return (
    preset ??
    askNumbers(
      'Rows, columns, and how many in a row win',
      ['rows', 'columns', 'winLength'],
      '6 7 4',
      ({ rows, columns, winLength }) => new TicTacToeBoard(rows, columns, winLength),
    )
  );
}

export async function askOpponent(records: Records, board: BoardShape): Promise<Opponent> {
  const level = await askChoice<Level | undefined>('Tic-tac-toe: against whom?', [
    { label: 'Two people' },
    ...LEVELS.map((value) => ({
      label: `Computer: ${value}`,
      description: describeResults(resultsAgainst(records, value, board)),
      detail: describeOlderResults(resultsAgainst(records, value)),
      value,
    })),
  ]);
  if (!level) return {};
  const computer = await askChoice<Mark>('Tic-tac-toe: which side?', [
    { label: 'I play X', description: 'and move first', value: 'O' },
    { label: 'I play O', description: 'the computer moves first', value: 'X' },
  ]);
  return { computer, level };
}
