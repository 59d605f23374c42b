import { starRow } from '../../domain/dots/puzzles/puzzle';
import { describeStreak } from '../../domain/dots/scores';
import { count } from '../../domain/text';
import type { DotsView } from '../../protocol/dots';
import { element, ignoringDoubleClick, setEnabled, setLabel, setText } from '../page/dom';
import { commandButton, legend } from '../page/hints';
import { scrollBackTo } from '../page/scrolling';
import { noticeLine, startPage } from '../page/startPage';
import { DotsBoard } from './DotsBoard';
import { PuzzlePicker } from './PuzzlePicker';
import { newsOf, resumeLabelOf, statusOf, titleOf } from './words';

const board = new DotsBoard();
const picker = new PuzzlePicker(() => {
  board.cells.grid.focus({ preventScroll: true });
  scrollTo(0, 0);
});
const title = element('h1');
const tally = element('p', { class: 'tally' });
const stars = element('span', { class: 'stars', 'aria-hidden': true });
const status = element('span');
const statusLine = element('p', { class: 'status' }, stars, status);
const text = element('code', { class: 'text' });
const undo = commandButton('Undo', 'dots.undo');
const restart = commandButton('Restart', 'dots.restart');
const hint = commandButton('Hint', 'dots.hint');
const copy = commandButton('Copy result', 'dots.copyResult');
const daily = commandButton('Today’s', 'dots.dailyPuzzle');
const next = commandButton('', 'dots.nextPuzzle');
const classic = commandButton('Classic', 'dots.newGame');
const resume = ignoringDoubleClick(commandButton('', 'dots.resume'));

startPage<DotsView>({
  defaultFocus: board.cells.grid,
  content: [
    element('header', {}, title, tally),
    board.cells.root,
    text,
    element('div', { class: 'messages' }, statusLine, noticeLine),
    element('div', { class: 'buttons' }, undo, restart, hint, copy, daily, next, classic, resume),
    picker.root,
    legend({
      move: /dots\.move/,
      'choose a puzzle': /playPuzzle/,
      'previous puzzle': /previousPuzzle/,
      'today’s': /dailyPuzzle/,
      'next game': /nextGame/,
      quit: /\.quit/,
    }),
  ],
  render(view, before) {
    const { puzzle, winningMove, best } = view;
    const facts = [
      count(view.moves, 'move'),
      puzzle && `par ${puzzle.par}`,
      best && `best ${best}`,
      view.isOnStreak && describeStreak(view.streak),
    ];
    setText(title, titleOf(view));
    setText(tally, facts.filter(Boolean).join(' · '));
    setText(stars, puzzle && winningMove ? `${starRow(winningMove, puzzle.par)} ` : '');
    setText(status, statusOf(view));
    setText(text, view.text);
    statusLine.classList.toggle('strong', view.won || view.isStuck);
    setEnabled(undo, view.moves > 0);
    setEnabled(restart, view.moves > 0);
    setLabel(next, puzzle ? 'Next' : 'Puzzles');
    // A streak is waiting for today's puzzle.
    daily.hidden = view.streak === 0 || view.isTodaySolved || puzzle?.number === view.today;
    daily.classList.toggle('primary', view.won);
    next.classList.toggle('primary', view.won && daily.hidden);
    undo.classList.toggle('primary', view.isStuck);
    classic.hidden = !puzzle;
    hint.hidden = !puzzle || view.won;
    copy.hidden = !puzzle || !(view.won || (puzzle.number === view.today && view.isTodaySolved));
    resume.hidden = !view.lastLeft;
    setLabel(resume, resumeLabelOf(view));
    const hasMoved = view.text !== before?.text || puzzle?.number !== before.puzzle?.number;
    if (hasMoved) scrollBackTo(board.cells.root);
    board.render(view);
    picker.render(view);
    return newsOf(view, before);
  },
});
