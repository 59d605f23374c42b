import * as vscode from 'vscode';
import { streakOn } from '../../domain/dots/daily';
import { isFromOneTo, MAX_PUZZLE, starRow } from '../../domain/dots/puzzles/puzzle';
import type { Rounds } from '../../domain/dots/Rounds';
import { describePar, describeStreak } from '../../domain/dots/scores';
import { firstUnsolved, type Records } from '../../domain/records';
import { count } from '../../domain/text';
import { puzzleNumber } from '../../protocol/commands/dots';
import { check } from '../../protocol/schemas';
import { askChoice, askNumbers } from '../prompts';

/** The picker lists this many beyond the first unsolved one. */
const LOOK_AHEAD = 40;

export async function askPuzzle(records: Records, rounds: Rounds, today: number): Promise<number> {
  const current = rounds.getCurrent();
  const item = (number: number, label: string): vscode.QuickPickItem & { value: number } => {
    const best = records.puzzles[number];
    const isCurrent = current.puzzle?.number === number && current.isUnfinished();
    const moves = isCurrent ? current.getMoves() : rounds.getUnfinished().get(number)?.moves;
    const facts = [
      best && `${starRow(best.moves, best.par)}  best ${best.moves}, ${describePar(best)}`,
      moves && `${count(moves.length, 'move')} so far`,
      number === today && describeStreak(streakOn(today, records.days)),
    ];
    return { label, description: facts.filter(Boolean).join(' · '), value: number };
  };
  const next = firstUnsolved(records);
  const underWay = current.isUnfinished() ? current.puzzle?.number : undefined;
  const number = await askChoice<number | undefined>(
    'Dots puzzles',
    [
      item(underWay ?? next, `Continue with puzzle ${underWay ?? next}`),
      item(today, "Today's puzzle"),
      { label: 'Another number…', alwaysShow: true },
      { label: '', kind: vscode.QuickPickItemKind.Separator },
      ...Array.from({ length: next + LOOK_AHEAD }, (_, at) => item(at + 1, `Puzzle ${at + 1}`)),
    ],
    (entry) => {
      const [, digits] = /^(?:puzzle\s*)?#?([-+]?\d[\d.]*)$/i.exec(entry.trim()) ?? [];
      if (digits === undefined) return undefined;
      const typed = Number(digits);
      return isFromOneTo(typed, MAX_PUZZLE)
        ? item(typed, `Puzzle ${typed}`)
        : { label: `Puzzles run from 1 to ${MAX_PUZZLE.toLocaleString('en')}.` };
    },
  );
  if (number !== undefined) return number;
  const answer = await askNumbers('Which puzzle?', ['number'], '120', (given) =>
    check(puzzleNumber, given.number, 'The number'),
  );
  return answer.number;
}
