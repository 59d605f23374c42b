import { describeOlderResults, describeResults } from '../../domain/records';
import { count } from '../../domain/text';
import type { CellValue } from '../../domain/ticTacToe/opponent/opponent';
import { markOfTurn, type Cell, type Mark } from '../../domain/ticTacToe/position';
import type { TicTacToeView } from '../../protocol/ticTacToe';

const PROSPECTS = {
  win: ' It wins.',
  draw: ' Best play draws.',
  loss: ' It loses to best play, but holds out longest.',
  unknown: '',
};

export function statusOf(view: TicTacToeView): string {
  const { status, winner, turn, computer } = view;
  if (winner) return `${sideOf(view, winner)} wins!`;
  if (status === 'tie') return 'It’s a tie.';
  return turn === computer ? `${view.players[turn]} is thinking…` : `${sideOf(view, turn)} to move`;
}

export function adviceOf(view: TicTacToeView): string {
  const { hint, losingMove, moves } = view;
  if (view.isFindingHint) return 'Thinking of a hint…';
  if (hint) return `Try ${where(hint)}.${PROSPECTS[hint.outcome]}`;
  const lost = losingMove && moves[losingMove.index];
  if (!lost) return '';
  const loser = markOfTurn(losingMove.index);
  return `${loser} lost it with ${where(lost)}; ${where(losingMove.better)} would have held.`;
}

export function recordOf({ level, record }: TicTacToeView): string {
  if (!level || !record) return '';
  const older = describeOlderResults(record.older);
  const lines = [
    `Against ${level}: ${describeResults(record.onBoard)} on this board.`,
    older && `Against ${level}: ${older}.`,
    'A game’s first result counts, even if you undo it.',
  ];
  return lines.filter(Boolean).join('\n');
}

export function resumeLabelOf({ lastLeft }: TicTacToeView): string {
  if (!lastLeft) return '';
  const { rows, columns, moves, score } = lastLeft;
  const progress = moves > 0 ? count(moves, 'move') : `${score.X}–${score.O}`;
  return `Resume ${rows}×${columns} (${progress})`;
}

/** Counts the mover's own moves, as chess does with "mate in 2". */
export function describeValue({ outcome, plies }: CellValue): string {
  if (outcome === 'draw') return 'draw';
  return `${outcome} in ${Math.ceil(plies / 2)}`;
}

/** What a screen reader hears of a change. */
export function newsOf(view: TicTacToeView, before: TicTacToeView | undefined): string | undefined {
  if (!before) return statusOf(view);
  // Only a change of game alters what Resume offers.
  const isOtherGame = JSON.stringify(view.lastLeft) !== JSON.stringify(before.lastLeft);
  if (isOtherGame && view.moves.length > 0 && view.moves.length === before.lastLeft?.moves) {
    return `Resumed ${view.rows} by ${view.columns} after ${count(view.moves.length, 'move')}. ${statusOf(view)}`;
  }
  const played = view.moves.slice(before.moves.length);
  const news = played.map(
    (cell, at) => `${markOfTurn(before.moves.length + at)} on ${where(cell)}.`,
  );
  if (view.moves.length < before.moves.length) {
    news.push(view.moves.length === 0 ? 'The board is empty.' : 'Move taken back.');
  }
  if (view.rows !== before.rows || view.columns !== before.columns) {
    news.push(`${view.rows} by ${view.columns}, ${view.winLength} in a row wins.`);
  }
  const isNewAdvice = adviceOf(view) !== adviceOf(before) && adviceOf(view) !== '';
  // The losing move is found just after the win, and must not drown it.
  const repeatsResult = isNewAdvice && view.status === 'won';
  if (news.length > 0 || repeatsResult || statusOf(view) !== statusOf(before))
    news.push(statusOf(view));
  if (isNewAdvice) news.push(adviceOf(view));
  return news.join(' ');
}

function sideOf({ players, computer }: TicTacToeView, mark: Mark): string {
  return mark === computer || players[mark] === `Player ${mark}`
    ? players[mark]
    : `${players[mark]} as ${mark}`;
}

function where({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}
