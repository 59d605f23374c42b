import { clamp, type Step } from '../../domain/geometry';
import { matchEntry } from '../../domain/records';
import type { Match } from '../../domain/ticTacToe/Match';
import * as opponent from '../../domain/ticTacToe/opponent/opponent';
import type { Cell } from '../../domain/ticTacToe/position';
import { Series } from '../../domain/ticTacToe/Series';
import * as variations from '../../domain/ticTacToe/variations';
import type { Advice, PageMessage, TicTacToeState, TicTacToeView } from '../../protocol';
import type { Arcade } from '../Arcade';
import { GameHost, type Action } from '../GameHost';
import type { Page } from '../panels/Page';
import { Cancelled, Overtaken } from '../interruptions';
import { askNumbers } from '../prompts';
import { argument, fields, step, wholeNumber } from '../schemas';
import { addTerminalCommands } from '../terminal/terminalCommands';
import { askBoard, askOpponent } from './askSetUp';
import { countedFromOne, stateOf, viewOf } from './describeTable';
import { layTable, randomSeed, reviveTable, saveTable, setUpSchema } from './table';
import type { SetUp, Table } from './table';
import { Thinker } from './Thinker';

const cellFromOne = fields({ row: wholeNumber, column: wholeNumber });

export class TicTacToeHost extends GameHost<'ticTacToe'> {
  private table: Table;
  private advice: Advice = {};
  private readonly thinker = new Thinker();
  /** The computer's reply, while it is being thought of. */
  private reply: Promise<unknown> | undefined;
  private hint: Promise<opponent.Hint> | undefined;

  constructor(arcade: Arcade) {
    super('ticTacToe', arcade);
    this.table =
      arcade.store.load(this.name, reviveTable) ?? layTable(new Series({}), randomSeed(), false);
    this.followRecords();
    this.addNewGames();
    this.addMoves();
    this.addAdvice();
    addTerminalCommands(arcade.commands, () => this.getState());
    this.resume();
  }

  getState(): TicTacToeState {
    return stateOf(this.table);
  }

  override stop(): void {
    super.stop();
    this.cancelThoughts();
  }

  resume(): void {
    if (this.match.isComputersTurn()) this.think();
  }

  protected getView(): TicTacToeView {
    return viewOf(this.table, this.advice, this.arcade.records.get());
  }

  protected getSaved(): unknown {
    return saveTable(this.table);
  }

  protected override heard(_page: Page, message: PageMessage): void {
    if (message.type === 'ready') this.think();
  }

  private get match(): Match {
    return this.table.series.getMatch();
  }

  /** An action that resolves after the computer's reply. */
  private addTurn<Argument>(name: string, action: Action<Argument>): void {
    this.addAction(name, {
      ...action,
      finish: async () => {
        await this.reply;
      },
    });
  }

  private addNewGames(): void {
    this.addTurn('newGame', {
      ask: async () => {
        const { playerX, playerO } = this.match.options;
        void this.arcade.records.refresh();
        const board = await askBoard();
        const sides = await askOpponent(this.arcade.records.get());
        return { ...board, ...sides, ...(!sides.computer && { playerX, playerO }) };
      },
      read: (given) => argument(setUpSchema, given),
      act: (setUp) => this.startSeries(setUp),
    });

    this.addTurn('nextBoard', { act: () => this.vary(variations.withNextBoard) });
    this.addTurn('nextOpponent', { act: () => this.vary(variations.withNextOpponent) });
    this.addTurn('swapSides', { act: () => this.vary(variations.withSidesSwapped) });
    this.addTurn('rematch', {
      act: () => {
        this.table.series.rematch();
        this.lay(this.table.series, (this.table.seed + 1) % 2 ** 32);
      },
    });
  }

  private addMoves(): void {
    this.addTurn('place', {
      ask: () => askNumbers('Which row and column?', ['row', 'column'], '2 3'),
      read: (given) => argument(cellFromOne, given),
      act: ({ row, column }) => this.place({ row: row - 1, column: column - 1 }),
    });
    this.addTurn('placeAtCursor', { act: () => this.place(this.table.cursor) });
    this.addAction('moveCursor', {
      ask: () => askNumbers('Move how far right and how far down?', ['dx', 'dy'], '1 0'),
      read: (given) => argument(step, given),
      act: (by) => this.moveCursor(by),
    });
    this.addAction('undo', {
      act: () => {
        if (this.match.undo()) this.positionChanged();
      },
    });
  }

  private addAdvice(): void {
    this.addAction('hint', {
      // The thought starts at once, on the position as it is now, and is awaited once in sight.
      read: () => ({ thought: Promise.allSettled([this.findHint()]) }),
      finish: async ({ thought }) => {
        const [hint] = await thought;
        if (hint.status === 'fulfilled')
          return { ...countedFromOne(hint.value), outcome: hint.value.outcome };
        const wasCancelled = hint.reason instanceof Cancelled;
        throw wasCancelled
          ? new Overtaken('The game changed before the hint was found.')
          : hint.reason;
      },
    });
    this.addAction('toggleOverlay', {
      act: () => {
        if (!opponent.isSolvable(this.match.getPosition())) {
          throw new Error('The overlay is for boards of up to 16 cells.');
        }
        this.table.showsOverlay = !this.table.showsOverlay;
        this.think();
      },
    });
  }

  /** Asking again for the same position joins the thought that is under way. */
  private findHint(): Promise<opponent.Hint> {
    if (this.match.getStatus() !== 'playing') throw new Error('The game is over.');
    this.refuseWhileThinking();
    const position = this.match.getPosition();
    this.hint ??= this.thinker.think(
      (isOutOfTime) => opponent.findHint(position, isOutOfTime),
      (hint) => this.advise({ hint }),
    );
    return this.hint;
  }

  /** A brush of a shoulder button should not end a game. */
  private vary(variation: (match: Match) => SetUp): void {
    if (this.match.getStatus() === 'playing' && this.match.canUndo()) {
      throw new Error('A game is under way. Finish it, or choose Rematch first.');
    }
    this.startSeries(variation(this.match));
  }

  private startSeries({ seed = randomSeed(), ...options }: SetUp): void {
    this.lay(new Series(options), seed);
  }

  private lay(series: Series, seed: number): void {
    this.table = layTable(series, seed, this.table.showsOverlay);
    this.positionChanged();
  }

  private place(cell: Cell): void {
    this.refuseWhileThinking();
    this.match.place(cell);
    this.table.cursor = cell;
    this.positionChanged();
  }

  private moveCursor({ dx, dy }: Step): void {
    const { rows, columns } = this.match.getPosition();
    const { row, column } = this.table.cursor;
    this.table.cursor = {
      row: clamp(row + dy, 0, rows - 1),
      column: clamp(column + dx, 0, columns - 1),
    };
  }

  private refuseWhileThinking(): void {
    if (!this.match.isComputersTurn()) return;
    if (this.reply) throw new Error('The computer is still thinking.');
    throw new Error("It is the computer's turn. Open the game to let it finish thinking.");
  }

  private cancelThoughts(): void {
    this.thinker.cancel();
    this.reply = this.hint = undefined;
  }

  private positionChanged(): void {
    this.cancelThoughts();
    this.forgetNotice();
    this.advice = {};
    this.record();
    this.think();
  }

  /** Starts whatever thought the position calls for and does not have yet. */
  private think(): void {
    const { match, thinker, advice } = this;
    const { seed, showsOverlay } = this.table;
    const position = match.getPosition();
    let thought: Promise<unknown> | undefined;
    if (match.isComputersTurn()) {
      thought = this.reply ??= thinker.think(
        (isOutOfTime) => opponent.chooseMove(position, match.level, seed, isOutOfTime),
        (cell) => {
          match.place(cell);
          this.positionChanged();
          void this.drawAndSave();
        },
      );
    } else if (match.getStatus() === 'won' && !advice.losingMove) {
      thought = thinker.think(
        (isOutOfTime) => opponent.findLosingMove(position, isOutOfTime),
        (losingMove) => this.advise({ losingMove }),
      );
    } else if (showsOverlay && opponent.isSolvable(position) && !advice.values) {
      thought = thinker.think(
        () => opponent.valueCells(position),
        (values) => this.advise({ values }),
      );
    }
    if (thought) this.reportFailure(thought);
  }

  private advise(advice: Advice): void {
    this.advice = { ...this.advice, ...advice };
    this.draw();
  }

  private record(): void {
    const { match, table } = this;
    const { computer } = match.options;
    if (!computer || !table.recordId || match.getStatus() === 'playing') return;
    const winner = match.getWinner();
    const result = winner === undefined ? 'tie' : winner === computer ? 'loss' : 'win';
    void this.arcade.records.add(matchEntry(table.recordId, match.level, result));
    table.recordId = undefined;
  }
}
