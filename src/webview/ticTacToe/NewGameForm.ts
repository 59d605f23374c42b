import { LEVELS } from '../../domain/ticTacToe/position';
import { presetIndexOf, PRESETS } from '../../domain/ticTacToe/presets';
import { MAX_SIDE, MIN_SIDE } from '../../domain/ticTacToe/TicTacToeBoard';
import type { TicTacToeView } from '../../protocol';
import { element } from '../page/dom';
import { disclosure, form, labelled, numberInput, select } from '../page/forms';
import { run } from '../page/host';

const CUSTOM = -1;

export class NewGameForm {
  private readonly preset = select([
    ...PRESETS.map(({ title }, index) => [index, title] as const),
    [CUSTOM, 'Custom'],
  ]);
  private readonly shape = {
    rows: numberInput(MIN_SIDE, MAX_SIDE),
    columns: numberInput(MIN_SIDE, MAX_SIDE),
    winLength: numberInput(MIN_SIDE, MAX_SIDE),
  };
  private readonly level = select([
    ['', 'Two people'],
    ...LEVELS.map((level) => [level, `Computer: ${level}`] as const),
  ]);
  private readonly computer = select([
    ['O', 'X (first)'],
    ['X', 'O (second)'],
  ]);
  private readonly names = {
    X: element('input', { type: 'text', placeholder: 'Player X', spellcheck: false }),
    O: element('input', { type: 'text', placeholder: 'Player O', spellcheck: false }),
  };
  private readonly rows = {
    custom: element(
      'div',
      { class: 'fields wide' },
      labelled('Rows', this.shape.rows),
      labelled('Columns', this.shape.columns),
      labelled('In a row', this.shape.winLength),
    ),
    side: labelled('I play', this.computer),
    X: labelled('Name for X', this.names.X),
    O: labelled('Name for O', this.names.O),
  };
  readonly root = disclosure(
    'New game',
    form(
      'fields',
      () => this.start(),
      labelled('Board', this.preset),
      labelled('Players', this.level),
      ...Object.values(this.rows),
      element('button', { type: 'submit', class: 'primary' }, 'Start'),
    ),
  );

  constructor(private readonly started: () => void) {
    this.root.addEventListener('input', () => this.showWhatApplies());
  }

  /** While it is closed, the form follows the game, so that it opens on the current set-up. */
  render(view: TicTacToeView): void {
    if (this.root.open) return;
    this.preset.value = String(presetIndexOf(view));
    for (const field of ['rows', 'columns', 'winLength'] as const) {
      this.shape[field].valueAsNumber = view[field];
    }
    this.level.value = view.level ?? '';
    this.computer.value = view.computer ?? 'O';
    this.names.X.value = view.givenNames.X ?? '';
    this.names.O.value = view.givenNames.O ?? '';
    this.showWhatApplies();
  }

  private computersSide(): string | undefined {
    return this.level.value ? this.computer.value : undefined;
  }

  private showWhatApplies(): void {
    const { rows, columns, winLength } = this.shape;
    const isCustom = Number(this.preset.value) === CUSTOM;
    this.rows.custom.hidden = !isCustom;
    for (const input of [rows, columns, winLength]) input.disabled = !(input.required = isCustom);
    winLength.max = String(Math.max(rows.valueAsNumber, columns.valueAsNumber) || MAX_SIDE);
    this.rows.side.hidden = !this.computersSide();
    this.rows.X.hidden = this.computersSide() === 'X';
    this.rows.O.hidden = this.computersSide() === 'O';
  }

  private start(): void {
    const { rows, columns, winLength } = this.shape;
    const computer = this.computersSide();
    run('ticTacToe.newGame', {
      ...(PRESETS[Number(this.preset.value)]?.shape ?? {
        rows: rows.valueAsNumber,
        columns: columns.valueAsNumber,
        winLength: winLength.valueAsNumber,
      }),
      ...(computer && { computer, level: this.level.value }),
      ...(computer !== 'X' && { playerX: this.names.X.value }),
      ...(computer !== 'O' && { playerO: this.names.O.value }),
    });
    this.root.open = false;
    this.started();
  }
}
