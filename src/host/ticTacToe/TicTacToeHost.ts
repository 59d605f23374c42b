import { clamp, type Step } from '../../domain/geometry';
import { matchEntry } from '../../domain/records';
import type { Match } from '../../domain/ticTacToe/Match';
import { isSolvable, type Hint } from '../../domain/ticTacToe/opponent/opponent';
import type { Cell } from '../../domain/ticTacToe/position';
import type { TERMINAL_COMMANDS, TIC_TAC_TOE_COMMANDS } from '../../protocol/commands/ticTacToe';
import { isArrival, type PageMessage } from '../../protocol/messages';
import type { TicTacToeState, TicTacToeView } from '../../protocol/ticTacToe';
import type { Arcade } from '../Arcade';
import type { Actions, Handlers } from '../commands/CommandRunner';
import { GameHost } from '../GameHost';
import type { GameWebview } from '../panels/GameWebview';
import { askNumbers, askStep } from '../prompts';
import { terminalHandlers } from '../terminal/terminalCommands';
import { askBoard, askOpponent } from './askSetUp';
import { Computer } from './Computer';
import { countedFromOne, stateOf, viewOf } from './describeGame';
import type { GameInPlay, SetUp } from './GameInPlay';
import { GameKeeper } from './GameKeeper';
import { reviveGames, saveGames, TIC_TAC_TOE_VERSION } from './savedGames';

export class TicTacToeHost extends GameHost<'ticTacToe'> {
  private games: GameKeeper;
  private readonly computer = new Computer({
    onReply: (cell) => {
      this.change(() => this.match.place(cell));
      void this.drawAndSave();
    },
    onHint: ({ row, column }) => {
      this.game.cursor = { row, column };
      void this.drawAndSave();
    },
    onAdvice: () => this.draw(),
    onThought: (thought) => this.reportFailure(thought),
  });

  constructor(arcade: Arcade) {
    super('ticTacToe', arcade);
    this.games = this.load() ?? new GameKeeper();
    arcade.storage.records.onDidChange(() => this.draw());
    arcade.storage.follow(this.name, () => {
      this.change(() => (this.games = this.load() ?? this.games));
      this.draw();
    });
    this.wake();
  }

  getHandlers(): Handlers<typeof TIC_TAC_TOE_COMMANDS & typeof TERMINAL_COMMANDS> {
    return {
      ...this.runner.handlersFor(this.getActions()),
      ...terminalHandlers(() => this.getState()),
    };
  }

  getState(): TicTacToeState {
    return stateOf(this.game);
  }

  wake(): void {
    if (this.match.isComputersTurn()) this.computer.consider(this.games);
  }

  protected getView(): TicTacToeView {
    return viewOf(this.games, this.computer.getAdvice(), this.arcade.storage.records.get());
  }

  protected save(): Promise<void> {
    return this.arcade.storage.store.save(this.name, saveGames(this.games), TIC_TAC_TOE_VERSION);
  }

  protected onPageMessage(_webview: GameWebview, message: PageMessage): void {
    if (message.type === 'ready') this.computer.consider(this.games);
    if (isArrival(message)) this.arcade.storage.refresh();
  }

  protected override stopWork(): void {
    super.stopWork();
    this.computer.stop();
  }

  private getActions(): Actions<typeof TIC_TAC_TOE_COMMANDS> {
    // A command after which it may be the computer's turn resolves once that has replied.
    const finish = (): Promise<void> => this.computer.replied();
    return {
      'ticTacToe.newGame': {
        ask: () => this.askSetUp(),
        act: (setUp) => this.change(() => this.games.startSeries(setUp)),
        finish,
      },
      'ticTacToe.place': {
        ask: () => askNumbers('Which row and column?', ['row', 'column'], '2 3'),
        act: ({ row, column }) => this.place({ row: row - 1, column: column - 1 }),
        finish,
      },
      'ticTacToe.moveCursor': {
        ask: () => askStep('1 0'),
        act: (by) => this.moveCursor(by),
      },
      'ticTacToe.placeAtCursor': { act: () => this.place(this.game.cursor), finish },
      'ticTacToe.undo': {
        act: () => {
          if (this.match.canUndo()) this.change(() => this.match.undo());
        },
      },
      'ticTacToe.rematch': { act: () => this.change(() => this.games.rematch()), finish },
      'ticTacToe.resume': {
        act: () => {
          if (this.games.getLastLeft()) this.change(() => this.games.resume());
        },
        finish,
      },
      'ticTacToe.swapSides': { act: () => this.change(() => this.games.swapSides()), finish },
      'ticTacToe.nextBoard': { act: () => this.change(() => this.games.nextBoard()), finish },
      'ticTacToe.nextOpponent': { act: () => this.change(() => this.games.nextOpponent()), finish },
      'ticTacToe.hint': {
        // The thought starts at once, on the position as it is now, and is awaited once in sight.
        act: () => ({ thought: this.findHint() }),
        finish: async (_, actResult: { thought: Promise<Hint> }) => {
          const hint = await actResult.thought;
          return { ...countedFromOne(hint), outcome: hint.outcome };
        },
      },
      'ticTacToe.toggleOverlay': { act: () => this.toggleOverlay() },
    };
  }

  private get game(): GameInPlay {
    return this.games.getCurrent();
  }

  private get match(): Match {
    return this.game.series.getMatch();
  }

  private load(): GameKeeper | undefined {
    return this.arcade.storage.store.load(this.name, reviveGames, TIC_TAC_TOE_VERSION);
  }

  private async askSetUp(): Promise<SetUp> {
    const { records } = this.arcade.storage;
    void records.refresh();
    const board = await askBoard();
    const opponent = await askOpponent(records.get(), board);
    return { ...board, ...this.games.optionsAgainst(opponent), keepScore: true };
  }

  private place(cell: Cell): void {
    this.refuseOnComputersTurn();
    this.change(() => this.match.place(cell));
    this.game.cursor = cell;
  }

  private moveCursor({ dx, dy }: Step): void {
    const { rows, columns } = this.match.getPosition();
    const { row, column } = this.game.cursor;
    this.game.cursor = {
      row: clamp(row + dy, 0, rows - 1),
      column: clamp(column + dx, 0, columns - 1),
    };
  }

  private findHint(): Promise<Hint> {
    if (this.match.getStatus() !== 'playing') throw new Error('The game is over.');
    this.refuseOnComputersTurn();
    return this.computer.findHint(this.match.getPosition());
  }

  private toggleOverlay(): void {
    if (!isSolvable(this.match.getPosition())) {
      throw new Error('The overlay is for boards of up to 16 cells.');
    }
    this.games.showsOverlay = !this.games.showsOverlay;
    this.computer.consider(this.games);
  }

  private refuseOnComputersTurn(): void {
    if (!this.match.isComputersTurn()) return;
    if (this.computer.isReplying()) throw new Error('The computer is still thinking.');
    throw new Error("It is the computer's turn. Open the game to let it finish thinking.");
  }

  /** For a change of position, after which the computer starts afresh. */
  private change(edit: () => unknown): void {
    edit();
    this.computer.forget();
    this.page.forgetNotice();
    this.recordResult();
    this.computer.consider(this.games);
  }

  private recordResult(): void {
    const { match, game } = this;
    const { computer } = match.options;
    if (!computer || !game.recordId || match.getStatus() === 'playing') return;
    const winner = match.getWinner();
    const result = winner === undefined ? 'tie' : winner === computer ? 'loss' : 'win';
    const entry = matchEntry(game.recordId, match.getPosition(), match.level, result);
    void this.arcade.storage.records.add(entry);
    game.recordId = undefined;
  }
}
