import { MAX_PUZZLE, starRow, starsFor } from '../../domain/dots/puzzles/puzzle';
import { count } from '../../domain/text';
import type { DotsView } from '../../protocol';
import { button, element, setAttributes, setEnabled, setLabel, setText } from '../page/dom';
import { disclosure } from '../page/forms';
import { commandButton } from '../page/hints';
import { run } from '../page/host';

const PAGE = 30;

export class PuzzlePicker {
  private first = 1;
  private view: DotsView | undefined;
  private readonly tiles = Array.from({ length: PAGE }, (_, at) => {
    const tile = button('', () => run('dots.playPuzzle', { number: this.first + at }));
    const stars = element('span', { class: 'stars' });
    tile.append(stars);
    tile.addEventListener('keydown', (event) => this.steer(event, at));
    return { tile, stars };
  });
  private readonly earlier = button('‹', () => this.turn(-PAGE), {
    'aria-label': 'Earlier puzzles',
  });
  private readonly later = button('›', () => this.turn(PAGE), { 'aria-label': 'Later puzzles' });
  readonly root = disclosure(
    'All puzzles',
    element('div', { class: 'tiles' }, ...this.tiles.map(({ tile }) => tile)),
    element(
      'div',
      { class: 'buttons' },
      this.earlier,
      this.later,
      commandButton('Today’s', 'dots.dailyPuzzle'),
      commandButton('Go to…', 'dots.playPuzzle'),
    ),
  );

  constructor() {
    this.root.addEventListener('toggle', () => this.turn(0));
  }

  render(view: DotsView): void {
    const number = view.isDaily ? undefined : view.puzzle?.number;
    if (number && number !== this.view?.puzzle?.number) this.first = number - ((number - 1) % PAGE);
    const isFirstView = !this.view;
    this.view = view;
    // Folded away, it need not keep up with every move.
    if (this.root.open || isFirstView) this.turn(0);
  }

  /** On a tile the arrow keys lead to its neighbours, and do not move the player. */
  private steer(event: KeyboardEvent, from: number): void {
    const tiles = this.tiles.map(({ tile }) => tile);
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
    this.tiles.forEach(({ tile, stars }, at) => {
      const number = this.first + at;
      const best = this.view?.records[number];
      const result = best
        ? `${count(starsFor(best.moves, best.par), 'star')}, best ${best.moves}, par ${best.par}`
        : 'not solved';
      setLabel(tile, String(number));
      setText(stars, best ? starRow(best.moves, best.par) : '···');
      setAttributes(tile, {
        title: `Puzzle ${number}: ${result}`,
        'aria-label': `Puzzle ${number}: ${result}`,
        'aria-current': number === this.view?.puzzle?.number || undefined,
      });
    });
  }
}
