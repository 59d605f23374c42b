import { count } from '../../domain/text';
import type { Mark } from '../../domain/ticTacToe/position';
import type { TicTacToeView } from '../../protocol/ticTacToe';
import {
  element,
  ignoringDoubleClick,
  setAttributes,
  setEnabled,
  setLabel,
  setText,
} from '../page/dom';
import { commandButton, legend } from '../page/hints';
import { scrollBackTo } from '../page/scrolling';
import { noticeLine, startPage } from '../page/startPage';
import { drawMark } from './marks';
import { MarksBoard } from './MarksBoard';
import { NewGameForm } from './NewGameForm';
import { adviceOf, newsOf, recordOf, resumeLabelOf, statusOf } from './words';

function scoreCard(mark: Mark): { root: HTMLElement; render(view: TicTacToeView): void } {
  const name = element('bdi', { class: 'name' });
  const wins = element('b');
  const unseen = (text: string): HTMLElement => element('span', { class: 'unseen' }, text);
  const root = element(
    'p',
    { class: 'side' },
    drawMark(mark),
    name,
    unseen(` as ${mark}, wins: `),
    wins,
  );
  return {
    root,
    render({ players, score, status, turn, winner }) {
      setText(name, players[mark]);
      setText(wins, String(score[mark]));
      root.classList.toggle('active', (status === 'playing' ? turn : winner) === mark);
    },
  };
}

const board = new MarksBoard();
const newGame = new NewGameForm(() => board.cells.grid.focus());
const cards = [scoreCard('X'), scoreCard('O')];
const tally = element('p', { class: 'tally' });
const status = element('p', { class: 'status' });
const advice = element('p', { class: 'advice' });
const record = element('p', { class: 'quiet record' });
const undo = commandButton('Undo', 'ticTacToe.undo');
const hint = commandButton('Hint', 'ticTacToe.hint');
const overlay = commandButton('Outcomes', 'ticTacToe.toggleOverlay');
const rematch = commandButton('Rematch', 'ticTacToe.rematch');
const swap = ignoringDoubleClick(commandButton('Swap sides', 'ticTacToe.swapSides'));
const resume = ignoringDoubleClick(commandButton('', 'ticTacToe.resume'));

startPage<TicTacToeView>({
  defaultFocus: board.cells.grid,
  content: [
    element('header', {}, element('h1', {}, 'Tic-tac-toe'), tally),
    element('div', { class: 'sides' }, ...cards.map(({ root }) => root)),
    board.cells.root,
    element('div', { class: 'messages' }, status, advice, noticeLine),
    element('div', { class: 'buttons' }, undo, hint, overlay, rematch, swap, resume),
    record,
    newGame.root,
    legend({
      move: /moveCursor/,
      place: /placeAtCursor/,
      'new game': /newGame/,
      board: /nextBoard/,
      opponent: /nextOpponent/,
      'next game': /nextGame/,
      quit: /\.quit/,
    }),
  ],
  render(view, before) {
    const isPlaying = view.status === 'playing';
    for (const card of cards) card.render(view);
    setText(tally, `${view.winLength} in a row · ${count(view.score.ties, 'tie')}`);
    setText(status, statusOf(view));
    setText(advice, adviceOf(view));
    setText(record, recordOf(view));
    status.classList.toggle('strong', !isPlaying);
    rematch.classList.toggle('primary', !isPlaying);
    const canUndo = view.moves.length > (view.computer === 'X' ? 1 : 0);
    setEnabled(undo, canUndo);
    setEnabled(hint, isPlaying);
    setAttributes(hint, { 'aria-busy': view.isFindingHint || undefined });
    setEnabled(swap, !(isPlaying && canUndo));
    resume.hidden = !view.lastLeft;
    setLabel(resume, resumeLabelOf(view));
    const played = (of?: TicTacToeView): string => JSON.stringify([of?.board, of?.cursor]);
    if (played(view) !== played(before)) scrollBackTo(board.cells.root);
    overlay.hidden = view.showsOverlay === undefined;
    setAttributes(overlay, { 'aria-pressed': view.showsOverlay === true });
    board.render(view);
    newGame.render(view);
    return newsOf(view, before);
  },
});
