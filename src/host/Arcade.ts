import type * as vscode from 'vscode';
import { cycle } from '../domain/cycle';
import type { ARCADE_COMMANDS } from '../protocol/commands/arcade';
import { readArgument } from '../protocol/commands/table';
import { GAMES, type GameName } from '../protocol/games';
import { check, fields, oneOf } from '../protocol/schemas';
import { CommandRegistry } from './commands/CommandRegistry';
import type { Handlers } from './commands/CommandRunner';
import { ControlsSetting } from './input/ControlsSetting';
import { Focus } from './panels/Focus';
import { FocusHistory } from './panels/FocusHistory';
import type { GameWindows } from './panels/GameWindows';
import { Queue } from './Queue';
import { showSetAside } from './storage/setAside';
import type { Storage } from './storage/Storage';

export interface IGame extends vscode.Disposable {
  readonly name: GameName;
  readonly windows: GameWindows;
  getState(): object;
  /** Loads what its state needs, if that has not been done. */
  prepare(): Promise<void> | undefined;
  /** Ends its commands, and whatever else it is working on. */
  quit(): void;
  /** Takes that work up again, as the user comes back to it. */
  wake?(): void;
}

const storedArcade = fields({ lastGame: oneOf(GAMES) });

/** What the games share, and the commands that lead into, between and out of them. */
export class Arcade {
  readonly commands: CommandRegistry;
  readonly controls = new ControlsSetting();
  readonly focus = new Focus();
  readonly focusHistory: FocusHistory;
  /** Panels open and close in turn, so that commands run at once end as if run one by one. */
  readonly windowChanges = new Queue();
  private readonly games = new Map<GameName, IGame>();
  private lastGame: GameName;
  private quitsUnderWay = 0;

  constructor(
    readonly context: vscode.ExtensionContext,
    readonly storage: Storage,
  ) {
    const { store } = storage;
    this.commands = new CommandRegistry(storage);
    this.focusHistory = new FocusHistory(store);
    this.lastGame =
      store.load('arcade', (data) => check(storedArcade, data, 'It'))?.lastGame ?? 'dots';
    context.subscriptions.push(this.controls, this.focusHistory);
  }

  add<Game extends IGame>(game: Game): Game {
    this.games.set(game.name, game);
    this.context.subscriptions.push(game);
    return game;
  }

  getHandlers(companion: { getState(): object }): Handlers<typeof ARCADE_COMMANDS> {
    const whenPrepared = (games: IGame[], read: () => object): object => {
      const preparing = games.flatMap((game) => game.prepare() ?? []);
      return preparing.length > 0 ? Promise.all(preparing).then(read) : read();
    };
    const allStates = (): object =>
      whenPrepared([...this.games.values()], () => ({
        ...Object.fromEntries([...this.games].map(([name, game]) => [name, game.getState()])),
        companion: companion.getState(),
      }));
    const stateOf = (name: GameName) => () =>
      whenPrepared([this.gameNamed(name)], () => this.gameNamed(name).getState());
    const open = (name: GameName) => () =>
      this.open(name).then(() => this.storage.whenCurrent(stateOf(name)));
    return {
      'dots.open': open('dots'),
      'ticTacToe.open': open('ticTacToe'),
      'sprite.open': open('sprite'),
      'sprite.openInSideBar': () => this.moveToSideBar('sprite').then(stateOf('sprite')),
      toggle: (given) => this.toggle(readArgument('toggle', given).from).then(allStates),
      nextGame: () => this.open(cycle(GAMES, this.lastGame)).then(allStates),
      quit: (given) => this.quit(readArgument('quit', given).game).then(allStates),
      getState: allStates,
      showSetAside: () => showSetAside(this.storage.store),
    };
  }

  setLastGame(game: GameName): void {
    if (game === this.lastGame) return;
    this.lastGame = game;
    this.storage.store.saveQuietly('arcade', { lastGame: game });
  }

  isQuitting(): boolean {
    return this.quitsUnderWay > 0;
  }

  moveToSideBar(name: GameName): Promise<void> {
    return this.windowChanges.add(async () => {
      if ((await this.focus.gameInUse()) === name) await this.focusHistory.goBack();
      await this.gameNamed(name).windows.moveToSideBar();
    });
  }

  /** Call this before giving a game the keyboard, so that the way back is known. */
  enter(name: GameName, fromTerminal = false): GameWindows {
    const game = this.gameNamed(name);
    this.focusHistory.leave({ fromTerminal });
    this.focus.expectChange();
    this.setLastGame(name);
    void this.storage.whenCurrent(() => game.wake?.());
    return game.windows;
  }

  /**
   * Asks a question, and then gives the keyboard back to the game that had it, which VS Code can
   * fail to do. Not after a dismissed quick pick, since a click in the editor dismisses one too.
   */
  async ask<T>(question: () => Promise<T>, { isModal = false } = {}): Promise<T> {
    // A quick pick must open at once, or what is typed for it would go elsewhere.
    const inUse = isModal ? await this.focus.gameInUse() : this.focus.gameWithKeyboard();
    let isAnswered = false;
    try {
      const answer = await question();
      isAnswered = true;
      return answer;
    } finally {
      const windows = inUse && (isAnswered || isModal) ? this.gameNamed(inUse).windows : undefined;
      await this.windowChanges.add(async () => {
        if (windows?.visibleWebviews().length) await windows.focus();
      });
    }
  }

  private gameNamed(name: GameName): IGame {
    const game = this.games.get(name);
    if (!game) throw new Error(`The arcade has no game "${name}".`);
    return game;
  }

  private open(name: GameName): Promise<void> {
    return this.windowChanges.add(() => this.enter(name).openPanel(true));
  }

  private toggle(from: 'terminal' | undefined): Promise<void> {
    return this.windowChanges.add(async () => {
      if (!from && (await this.focus.gameInUse())) await this.focusHistory.goBack();
      else await this.enter(this.lastGame, from === 'terminal').focus();
    });
  }

  /** Closes one game's panel, or every game's, and hands the keyboard back if that game has it. */
  private async quit(name: GameName | undefined): Promise<void> {
    const quitting = [...this.games.values()].filter((game) => !name || game.name === name);
    // The sprite plays on in a side bar view that is in sight.
    for (const game of quitting) if (!game.windows.hasVisibleSideBarView()) game.quit();
    this.quitsUnderWay++;
    const closing = this.windowChanges.add(async () => {
      const inUse = await this.focus.gameInUse();
      if (quitting.some((game) => game.name === inUse)) await this.focusHistory.goBack();
      for (const game of quitting) await game.windows.close();
    });
    await closing.finally(() => this.quitsUnderWay--);
  }
}
