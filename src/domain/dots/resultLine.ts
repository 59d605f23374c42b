import { scoreOf, type Records } from '../records';
import { count } from '../text';
import { dateOf, endsStreak, isDay, streakOn } from './daily';
import { starRow, type Puzzle } from './puzzles/puzzle';
import { describePar, describeStreak } from './scores';

/** A line to share, which gives nothing away: of the win, or without one of today's puzzle. */
export function resultLine(
  win: { puzzle: Puzzle; moves: number } | undefined,
  { puzzles, days }: Records,
  today: number,
): string {
  const number = win?.puzzle.number ?? today;
  const score = win
    ? scoreOf(win.puzzle, win.puzzle.edition ?? 1, win.moves)
    : days.has(today) && puzzles[today];
  if (!score) throw new Error('There is no result to copy yet: solve a puzzle first.');
  const name = isDay(number) ? dateOf(number) : `puzzle ${number}`;
  const moves = `${count(score.moves, 'move')} (${describePar(score)})`;
  const streak = endsStreak(number, today, days)
    ? `, ${describeStreak(streakOn(today, days))}`
    : '';
  return `Sidecade Dots ${name} ${starRow(score.moves, score.par)} ${moves}${streak}`;
}
