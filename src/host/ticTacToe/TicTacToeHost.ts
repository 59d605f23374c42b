import { clamp, type Step } from '../../domain/geometry';
import { matchEntry } from '../../domain/records';
import type { Match } from '../../domain/ticTacToe/Match';
import * as opponent from '../../domain/ticTacToe/opponent/opponent';
import type { Cell } from '../../domain/ticTacToe/position';
import type { PageMessage } from '../../protocol/messages';
import { argument, fields, step, wholeNumber } from '../../protocol/schemas';
import type { Advice, TicTacToeState, TicTacToeView } from '../../protocol/ticTacToe';
import type { Arcade } from '../Arcade';
import { GameHost, type Action } from '../GameHost';
import { Cancelled, Overtaken } from '../interruptions';
import type { GameWebview } from '../panels/GameWebview';
import { askNumbers } from '../prompts';
import { addTerminalCommands } from '../terminal/terminalCommands';
import { askBoard, askOpponent } from './askSetUp';
import { countedFromOne, stateOf, viewOf } from './describeGame';
import type { GameInPlay } from './GameInPlay';
import { Games } from './Games';
import { reviveGames, saveGames, setUpSchema, TIC_TAC_TOE_VERSION } from './savedGames';
import { Thinker } from './Thinker';

const cellFromOne = fields({ row: wholeNumber, column: wholeNumber });

export class TicTacToeHost extends GameHost<'ticTacToe'> {
  protected override readonly savedVersion = TIC_TAC_TOE_VERSION;
  private games: Games;
  private advice: Advice = {};
  private readonly thinker = new Thinker();
  /** The computer's reply, while it is being thought of. */
  private reply: Promise<unknown> | undefined;
  private hint: Promise<opponent.Hint> | undefined;

  constructor(arcade: Arcade) {
    super('ticTacToe', arcade);
    this.games = this.load() ?? new Games();
    arcade.storage.follow(this.name, () => {
      this.games = this.load() ?? this.games;
      this.positionChanged();
      this.draw();
    });
    this.followRecords();
    this.addNewGames();
    this.addMoves();
    this.addAdvice();
    addTerminalCommands(arcade.commands, () => this.getState());
    this.resume();
  }

  getState(): TicTacToeState {
    return stateOf(this.game);
  }

  override stop(): void {
    super.stop();
    this.cancelThoughts();
  }

  resume(): void {
    if (this.match.isComputersTurn()) this.think();
  }

  protected getView(): TicTacToeView {
    return viewOf(this.games, this.advice, this.arcade.records.get());
  }

  protected getSaved(): unknown {
    return saveGames(this.games);
  }

  protected override onPageMessage(_page: GameWebview, message: PageMessage): void {
    if (message.type === 'ready') this.think();
  }

  private load(): Games | undefined {
    return this.arcade.store.load(this.name, reviveGames, TIC_TAC_TOE_VERSION);
  }

  private get game(): GameInPlay {
    return this.games.getCurrent();
  }

  private get match(): Match {
    return this.game.series.getMatch();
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
        void this.arcade.records.refresh();
        const board = await askBoard();
        const opponent = await askOpponent(this.arcade.records.get(), board);
        return { ...board, ...this.games.against(opponent) };
      },
      read: (given) => argument(setUpSchema, given),
      act: (setUp) => {
        this.games.startSeries(setUp);
        this.positionChanged();
      },
    });
    for (const name of ['rematch', 'nextBoard', 'nextOpponent', 'swapSides'] as const) {
      this.addTurn(name, {
        act: () => {
          this.games[name]();
          this.positionChanged();
        },
      });
    }
    this.addTurn('resume', {
      act: () => {
        if (this.games.resume()) this.positionChanged();
      },
    });
  }

  private addMoves(): void {
    this.addTurn('place', {
      ask: () => askNumbers('Which row and column?', ['row', 'column'], '2 3'),
      read: (given) => argument(cellFromOne, given),
      act: ({ row, column }) => this.place({ row: row - 1, column: column - 1 }),
    });
    this.addTurn('placeAtCursor', { act: () => this.place(this.game.cursor) });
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
        this.games.showsOverlay = !this.games.showsOverlay;
        this.think();
      },
    });
  }

  /** Asking again for the same position joins the thought that is under way. */
  private findHint(): Promise<opponent.Hint> {
    if (this.match.getStatus() !== 'playing') throw new Error('The game is over.');
    this.refuseWhileThinking();
    const position = this.match.getPosition();
    if (this.advice.hint) this.showHint(this.advice.hint);
    else this.advice = { ...this.advice, isFindingHint: true };
    this.hint ??= this.thinker.think(
      (isOutOfTime) => opponent.findHint(position, isOutOfTime),
      (hint) => this.showHint(hint),
    );
    return this.hint;
  }

  private showHint(hint: opponent.Hint): void {
    this.game.cursor = { row: hint.row, column: hint.column };
    this.advice = { ...this.advice, hint, isFindingHint: false };
    void this.drawAndSave();
  }

  private place(cell: Cell): void {
    this.refuseWhileThinking();
    this.match.place(cell);
    this.game.cursor = cell;
    this.positionChanged();
  }

  private moveCursor({ dx, dy }: Step): void {
    const { rows, columns } = this.match.getPosition();
    const { row, column } = this.game.cursor;
    this.game.cursor = {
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
    this.advice = { ...this.advice, isFindingHint: false };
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
    const { seed } = this.game;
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
    } else if (this.games.showsOverlay && opponent.isSolvable(position) && !advice.values) {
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
    const { match, game } = this;
    const { computer } = match.options;
    if (!computer || !game.recordId || match.getStatus() === 'playing') return;
    const winner = match.getWinner();
    const result = winner === undefined ? 'tie' : winner === computer ? 'loss' : 'win';
    void this.arcade.records.add(
      matchEntry(game.recordId, match.getPosition(), match.level, result),
    );
    game.recordId = undefined;
  }
}
