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

  render(view: DotsView): void {
    const number = view.isDaily ? undefined : view.puzzle?.number;
    if (number && number !== this.view?.puzzle?.number) this.first = number - ((number - 1) % PAGE);
    this.view = view;
    this.turn(0);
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
