import * as vscode from 'vscode';
import { dailyPuzzleNumber, MAX_PUZZLE, starRow } from '../../domain/dots/puzzles/puzzle';
import { firstUnsolved, type Records } from '../../domain/records';
import { askChoice, askNumbers } from '../prompts';
import { check } from '../schemas';
import { puzzleNumber } from './savedRound';

/** The picker lists this many beyond the first unsolved one. */
const LOOK_AHEAD = 40;

export function todaysPuzzle(): number {
  const today = new Date();
  return dailyPuzzleNumber(today.getFullYear(), today.getMonth() + 1, today.getDate());
}

export async function askPuzzle(records: Records): Promise<{ number: number }> {
  const item = (number: number, label: string): vscode.QuickPickItem & { value: number } => {
    const best = records.puzzles[number];
    const description =
      best && `${starRow(best.moves, best.par)}  best ${best.moves}, par ${best.par}`;
    return { label, description, value: number };
  };
  const next = firstUnsolved(records);
  const number = await askChoice<number | undefined>(
    'Dots puzzles',
    [
      item(next, `Continue with puzzle ${next}`),
      item(todaysPuzzle(), "Today's puzzle"),
      { label: 'Another number…', alwaysShow: true },
      { label: '', kind: vscode.QuickPickItemKind.Separator },
      ...Array.from({ length: next + LOOK_AHEAD }, (_, at) => item(at + 1, `Puzzle ${at + 1}`)),
    ],
    (entry) => {
      const typed = Number(entry);
      const isUnlisted =
        Number.isInteger(typed) && typed > next + LOOK_AHEAD && typed <= MAX_PUZZLE;
      return isUnlisted ? item(typed, `Puzzle ${typed}`) : undefined;
    },
  );
  if (number !== undefined) return { number };
  return askNumbers('Which puzzle?', ['number'], '120', (answer) =>
    check(puzzleNumber, answer.number, 'The number'),
  );
}
