import { MAX_PUZZLE, starRow, starsFor } from '../../domain/dots/puzzles/puzzle';
import { describePar } from '../../domain/dots/scores';
import { count } from '../../domain/text';
import type { DotsView } from '../../protocol/dots';
import { button, element, setAttributes, setEnabled, setLabel } from '../page/dom';
import { setText, setVariables } from '../page/dom';
import { disclosure } from '../page/forms';
import { commandButton } from '../page/hints';
import { run } from '../page/host';
import { streakNoteOf } from './words';

const PAGE = 30;

export class PuzzlePicker {
  private first = 1;
  private view: DotsView | undefined;
  private readonly tiles = Array.from({ length: PAGE }, (_, at) => {
    const tile = button('', () => {
      run('dots.playPuzzle', { number: this.first + at, keepMoves: true });
      this.chosen();
    });
    tile.append(element('span', { class: 'stars' }));
    tile.addEventListener('keydown', (event) => this.steer(event, at));
    return tile;
  });
  private readonly grid = element('div', { class: 'tiles' }, ...this.tiles);
  private readonly earlier = button('‹', () => this.turn(-PAGE), {
    'aria-label': 'Earlier puzzles',
  });
  private readonly later = button('›', () => this.turn(PAGE), { 'aria-label': 'Later puzzles' });
  private readonly today = commandButton('Today’s', 'dots.dailyPuzzle', () => {
    run('dots.dailyPuzzle');
    this.chosen();
  });
  private readonly streak = element('p', { class: 'quiet streak' });
  readonly root = disclosure(
    'All puzzles',
    this.grid,
    element(
      'div',
      { class: 'buttons' },
      this.earlier,
      this.later,
      this.today,
      commandButton('Go to…', 'dots.playPuzzle'),
    ),
    this.streak,
  );

  constructor(private readonly chosen: () => void) {
    this.today.firstElementChild?.after(element('span', { class: 'stars' }));
    this.root.addEventListener('toggle', () => this.turn(0));
  }

  render(view: DotsView): void {
    const number = view.puzzle?.number;
    if (number && number !== view.today && number !== this.view?.puzzle?.number) {
      this.first = number - ((number - 1) % PAGE);
    }
    const isFirstView = !this.view;
    this.view = view;
    // Folded away, it need not keep up with every move.
    if (this.root.open || isFirstView) this.turn(0);
  }

  /** On a tile the arrow keys lead to its neighbours, and do not move the player. */
  private steer(event: KeyboardEvent, from: number): void {
    const { tiles } = this;
    const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    const step = steps[event.key];
    if (step === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    tiles[from + step]?.focus();
  }

  private turn(by: number): void {
    this.first += by;
    setEnabled(this.earlier, this.first > 1);
    setEnabled(this.later, this.first + PAGE <= MAX_PUZZLE);
    setVariables(this.grid, { digits: String(Math.min(this.first + PAGE, MAX_PUZZLE)).length });
    this.tiles.forEach((tile, at) => {
      const number = this.first + at;
      tile.hidden = number > MAX_PUZZLE;
      setLabel(tile, String(number));
      this.showResult(tile, number, `Puzzle ${number}`);
    });
    if (!this.view) return;
    this.showResult(this.today, this.view.today, 'Today’s puzzle');
    setText(this.streak, streakNoteOf(this.view));
  }

  private showResult(tile: HTMLElement, number: number, name: string): void {
    const [best, moves] = [this.view?.records[number], this.view?.unfinished[number]];
    const result = best
      ? `${count(starsFor(best.moves, best.par), 'star')}, best ${best.moves}, ${describePar(best)}`
      : 'not solved';
    const label = `${name}: ${result}${moves ? `, ${count(moves, 'move')} so far` : ''}`;
    const unsolved = moves ? '▸' : '···';
    setText(tile.querySelector('.stars') ?? tile, best ? starRow(best.moves, best.par) : unsolved);
    setAttributes(tile, {
      title: label,
      // Today's button is named by what it shows, which includes its key.
      'aria-label': tile === this.today ? undefined : label,
      'aria-current': number === this.view?.puzzle?.number || undefined,
    });
  }
}
