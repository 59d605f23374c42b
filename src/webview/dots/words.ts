import { starsFor } from '../../domain/dots/puzzles/puzzle';
import { describeStreak } from '../../domain/dots/scores';
import type { Step } from '../../domain/geometry';
import { count } from '../../domain/text';
import type { DotsView } from '../../protocol/dots';

export function titleOf({ puzzle, today }: DotsView): string {
  if (!puzzle) return 'Dots';
  return puzzle.number === today ? 'Today’s puzzle' : `Puzzle ${puzzle.number}`;
}

export function resumeLabelOf({ lastLeft, today }: DotsView): string {
  if (!lastLeft) return '';
  const { puzzle, moves } = lastLeft;
  const name = puzzle === today ? 'today’s puzzle' : puzzle ? `puzzle ${puzzle}` : 'classic';
  return `Resume ${name} (${count(moves, 'move')})`;
}

export function streakNoteOf({ streak, isTodaySolved }: DotsView): string {
  if (streak === 0) return 'Solve today’s puzzle to start a streak.';
  return `${describeStreak(streak)}. ${isTodaySolved ? 'A new puzzle comes tomorrow.' : 'Solve today’s puzzle to keep it.'}`;
}

export function statusOf(view: DotsView): string {
  const { puzzle, winningMove, hint } = view;
  if (winningMove) {
    const moves = count(winningMove, 'move');
    if (!puzzle) return `You win! All three dots in ${moves}.`;
    return winningMove <= puzzle.par
      ? `Solved in ${moves}. That’s par!`
      : `Solved in ${moves}. Can you do it in ${puzzle.par}?`;
  }
  if (view.isStuck) return 'A dot is out of reach now. Undo or restart.';
  if (hint) return `Try ${directionOf(hint)}.`;
  if (view.lesson) return view.lesson;
  const left = view.dots.filter(({ exists }) => exists).length;
  return left === 3 ? 'Collect the three dots.' : `${count(left, 'dot')} to go.`;
}

/** What a screen reader hears of a change. */
export function newsOf(view: DotsView, before: DotsView | undefined): string | undefined {
  const { player, puzzle, winningMove } = view;
  const position = `You are at x ${player.x}, y ${player.y}.`;
  if (
    !before ||
    String(before.puzzle?.terrain) !== String(puzzle?.terrain) ||
    before.puzzle?.number !== puzzle?.number
  ) {
    const dots = view.dots.filter(({ exists }) => exists).map(({ x, y }) => `x ${x}, y ${y}`);
    const where = dots.length > 0 ? ` Dots at ${dots.join('; ')}.` : '';
    return `${titleOf(view)}. ${position}${where} ${statusOf(view)}`;
  }
  if (view.blocked) return `Blocked going ${directionOf(view.blocked)}.`;
  const news = [
    (view.moves !== before.moves || view.text !== before.text) && position,
    player.collectedDots > before.player.collectedDots && 'Dot collected.',
    statusOf(view) !== statusOf(before) && statusOf(view),
    puzzle &&
      winningMove &&
      !before.winningMove &&
      `${count(starsFor(winningMove, puzzle.par), 'star')}.`,
    view.isOnStreak && view.streak > before.streak && `${describeStreak(view.streak)}.`,
  ];
  return news.filter(Boolean).join(' ');
}

function directionOf({ dx, dy }: Step): string {
  if (dx !== 0) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}
