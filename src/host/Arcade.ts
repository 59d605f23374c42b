import * as v from 'valibot';
import * as vscode from 'vscode';
import { cycle } from '../domain/cycle';
import { GAMES, type GameName } from '../protocol/games';
import { argument, check, fields, oneOf } from '../protocol/schemas';
import { Commands } from './Commands';
import { ControlsSetting } from './input/ControlsSetting';
import { Focus } from './panels/Focus';
import { FocusHistory } from './panels/FocusHistory';
import type { GameWindows } from './panels/GameWindows';
import { Queue } from './Queue';
import type { RecordBook } from './storage/RecordBook';
import { showSetAside } from './storage/setAside';
import type { Storage } from './storage/Storage';
import type { Store } from './storage/Store';

export interface IGame extends vscode.Disposable {
  readonly name: GameName;
  readonly windows: GameWindows;
  getState(): object;
  /** Ends whatever it is working on. */
  stop(): void;
  /** Takes that work up again. */
  resume?(): void;
}

const storedArcade = fields({ lastGame: oneOf(GAMES) });
const quitArgument = fields({ game: v.optional(oneOf(GAMES)) });
const toggleArgument = fields({ from: v.optional(oneOf(['terminal'])) });

/** What the games share, and the commands that lead into, between and out of them. */
export class Arcade {
  readonly commands: Commands;
  readonly store: Store;
  readonly records: RecordBook;
  readonly controls: ControlsSetting;
  readonly focus = new Focus();
  readonly focusHistory: FocusHistory;
  /** Panels open and close in turn, so that commands run at once end as if run one by one. */
  readonly windowChanges = new Queue();
  private readonly games = new Map<GameName, IGame>();
  private lastGame: GameName;
  private quitsUnderWay = 0;
  private readonly quitCounts = new Map<GameName, number>();

  constructor(
    readonly context: vscode.ExtensionContext,
    readonly storage: Storage,
  ) {
    this.commands = new Commands(context.subscriptions, storage);
    this.store = storage.store;
    this.records = storage.records;
    this.focusHistory = new FocusHistory(this.store);
    this.controls = new ControlsSetting(context.extension);
    this.lastGame =
      this.store.load('arcade', (data) => check(storedArcade, data, 'It'))?.lastGame ?? 'dots';
    context.subscriptions.push(this.controls, this.focusHistory);

    this.addCommand('getState', () => undefined);
    this.addCommand('toggle', (given) => this.toggle(argument(toggleArgument, given ?? {}).from));
    this.addCommand('quit', (given) => this.quit(argument(quitArgument, given ?? {}).game));
    this.addCommand('nextGame', () => this.open(cycle(GAMES, this.lastGame)));
    this.commands.add('showSetAside', () => showSetAside(this.store));
  }

  add(game: IGame): void {
    this.games.set(game.name, game);
    this.context.subscriptions.push(game);
    this.commands.add(`${game.name}.open`, async () => {
      await this.open(game.name);
      return game.getState();
    });
  }

  notePlayed(game: GameName): void {
    if (game === this.lastGame) return;
    this.lastGame = game;
    // Should storing fail, the game's own next save tells the user.
    this.store.save('arcade', { lastGame: game }).catch(() => undefined);
  }

  /** Closes one game's panel, or every game's, and hands the keyboard back if that game has it. */
  async quit(name?: GameName): Promise<void> {
    const quitting = [...this.games.values()].filter((game) => !name || game.name === name);
    for (const game of quitting) {
      if (game.windows.hasVisibleSideBarView()) continue;
      game.stop();
      this.quitCounts.set(game.name, this.timesQuit(game.name) + 1);
    }
    this.quitsUnderWay++;
    const closing = this.windowChanges.add(async () => {
      const inUse = await this.focus.gameInUse();
      if (quitting.some((game) => game.name === inUse)) await this.focusHistory.goBack();
      for (const game of quitting) await game.windows.close();
    });
    await closing.finally(() => this.quitsUnderWay--);
  }

  moveToSideBar({ name, windows }: IGame): Promise<void> {
    return this.windowChanges.add(async () => {
      if ((await this.focus.gameInUse()) === name) await this.focusHistory.goBack();
      await windows.moveToSideBar();
    });
  }

  /** Corrections that the keyboard is about to go to a game, and from where. */
  enter(name: GameName, fromTerminal = false): GameWindows | undefined {
    this.focusHistory.leave({ fromTerminal });
    this.focus.expectChange();
    this.notePlayed(name);
    const game = this.games.get(name);
    game?.resume?.();
    return game?.windows;
  }

  /** A dialog that closes hands the keyboard to a page's outer frame, where no key reaches the game. */
  async keepingKeyboard(dialog: () => Promise<void>): Promise<void> {
    const inUse = await this.focus.gameInUse();
    const windows = inUse && this.games.get(inUse)?.windows;
    await dialog().finally(() =>
      this.windowChanges.add(async () => {
        if (windows?.visibleWebviews().length) await windows.focus();
      }),
    );
  }

  timesQuit(name: GameName): number {
    return this.quitCounts.get(name) ?? 0;
  }

  isQuitting(): boolean {
    return this.quitsUnderWay > 0;
  }

  private addCommand(name: string, run: (argument: unknown) => unknown): void {
    this.commands.add(name, async (given) => {
      await run(given);
      return Object.fromEntries([...this.games].map(([each, game]) => [each, game.getState()]));
    });
  }

  private open(name: GameName): Promise<void> {
    return this.windowChanges.add(async () => this.enter(name)?.openPanel(true));
  }

  private toggle(from: 'terminal' | undefined): Promise<void> {
    return this.windowChanges.add(async () => {
      if (!from && (await this.focus.gameInUse())) await this.focusHistory.goBack();
      else await this.enter(this.lastGame, from === 'terminal')?.focus();
    });
  }
}
