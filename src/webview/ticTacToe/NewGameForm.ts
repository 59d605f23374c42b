import { LEVELS, MARKS, type Mark } from '../../domain/ticTacToe/position';
import { presetIndexOf, PRESETS } from '../../domain/ticTacToe/presets';
import { MAX_SIDE, MIN_SIDE } from '../../domain/ticTacToe/TicTacToeBoard';
import type { TicTacToeView } from '../../protocol/ticTacToe';
import { button, element } from '../page/dom';
import { disclosure, form, labelled, numberInput, select } from '../page/forms';
import { run } from '../page/host';
import { remembered } from '../page/memory';

const CUSTOM = -1;
const FIELDS = ['preset', 'rows', 'columns', 'winLength', 'level', 'computer', 'X', 'O'] as const;

type Values = Record<(typeof FIELDS)[number], string>;

interface Draft {
  readonly entered: Values;
  readonly setUpWhenEntered: Values;
}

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
  private readonly resetScore = button('Reset score', () => this.start({ keepScore: false }), {
    title: 'Start at 0–0',
  });
  readonly root = disclosure(
    'New game',
    form(
      'fields',
      () => this.start({ keepScore: true }),
      labelled('Board', this.preset),
      labelled('Players', this.level),
      ...Object.values(this.rows),
      element('button', { type: 'submit', class: 'primary' }, 'Start'),
      this.resetScore,
    ),
  );

  private readonly controls = {
    preset: this.preset,
    ...this.shape,
    level: this.level,
    computer: this.computer,
    ...this.names,
  };
  private draft: Draft | undefined;
  private readonly remember = remembered<Draft>('new game', (draft) => (this.draft = draft));
  private setUp: Values | undefined;

  constructor(private readonly started: () => void) {
    this.computer.addEventListener('input', () => {
      // The person's name goes with them to the other side.
      const { X, O } = this.names;
      [X.value, O.value] = [O.value, X.value];
    });
    this.root.addEventListener('input', () => this.edited());
    this.root.addEventListener('toggle', () => {
      if (!this.root.open) this.dropDraft();
    });
  }

  /** Shows the game's set-up, but keeps a field that the user edited unless the game has since changed it. */
  render(view: TicTacToeView): void {
    const setUp = setUpOf(view);
    this.resetScore.hidden = view.score.X + view.score.O + view.score.ties === 0;
    const { entered, setUpWhenEntered } = this.draft ?? { entered: setUp, setUpWhenEntered: setUp };
    const values = { ...setUp };
    for (const field of FIELDS)
      if (setUpWhenEntered[field] === setUp[field]) values[field] = entered[field];
    this.setUp = setUp;
    if (this.draft) this.remember((this.draft = { entered: values, setUpWhenEntered: setUp }));
    this.show(values);
  }

  private edited(): void {
    const values = FIELDS.map((field) => [field, this.controls[field].value]);
    const entered = Object.fromEntries(values) as Values;
    this.remember((this.draft = { entered, setUpWhenEntered: this.setUp ?? entered }));
    this.showWhatApplies();
  }

  private dropDraft(): void {
    this.remember((this.draft = undefined));
    if (this.setUp) this.show(this.setUp);
  }

  private show(values: Values): void {
    for (const field of FIELDS) {
      // Setting the same text again would move the caret.
      if (this.controls[field].value !== values[field]) this.controls[field].value = values[field];
    }
    this.showWhatApplies();
  }

  private computersSide(): Mark | undefined {
    return this.level.value ? MARKS.find((mark) => mark === this.computer.value) : undefined;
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

  private start({ keepScore }: { keepScore: boolean }): void {
    const { rows, columns, winLength } = this.shape;
    const computer = this.computersSide();
    run('ticTacToe.newGame', {
      ...(PRESETS[Number(this.preset.value)]?.shape ?? {
        rows: rows.valueAsNumber,
        columns: columns.valueAsNumber,
        winLength: winLength.valueAsNumber,
      }),
      ...(computer && { computer, level: LEVELS.find((level) => level === this.level.value) }),
      ...(computer !== 'X' && { playerX: this.names.X.value }),
      ...(computer !== 'O' && { playerO: this.names.O.value }),
      keepScore,
    });
    this.root.open = false;
    this.started();
  }
}

function setUpOf(view: TicTacToeView): Values {
  return {
    preset: String(presetIndexOf(view)),
    rows: String(view.rows),
    columns: String(view.columns),
    winLength: String(view.winLength),
    level: view.level ?? '',
    computer: view.computer ?? 'O',
    X: view.givenNames.X ?? '',
    O: view.givenNames.O ?? '',
  };
}
