import * as vscode from 'vscode';
import { causeOf } from '../domain/text';
import type { GameName } from '../protocol/games';
import type { Binding, Notice, PageMemory, PageMessage, Views } from '../protocol/messages';
import type { Arcade, IGame } from './Arcade';
import { GameInput } from './input/GameInput';
import { Cancelled, Overtaken } from './interruptions';
import type { GameWebview } from './panels/GameWebview';
import { GameWindows } from './panels/GameWindows';
import { readPageMessage } from './panels/pageMessages';
import { forNotification } from './plainText';

/** What a command does. A result other than undefined is returned in place of the state. */
export interface Action<Argument> {
  /** Throws if the command cannot run now, before anything is asked. */
  readonly needs?: () => unknown;
  /** VS Code says nothing when the command of a menu item or a link fails, so then Sidecade must. */
  readonly isFromMenu?: (given: unknown) => boolean;
  /** Gives the argument when the command came without one. */
  readonly ask?: () => Promise<unknown>;
  /** Checks the argument, and throws if it is bad. */
  readonly read?: (given: unknown) => Argument;
  /** Changes the game, or throws and changes nothing. */
  readonly act?: (argument: Argument) => unknown;
  /** Brings the game into sight, in place of the usual way. */
  readonly show?: () => Promise<void>;
  /** Slower work, done once the game is in sight. */
  readonly finish?: (argument: Argument) => Promise<unknown>;
}

/** The host's side of a game: it runs the commands, and keeps the pages and the store up to date. */
export abstract class GameHost<Name extends GameName> implements IGame {
  readonly windows: GameWindows;
  protected readonly input = new GameInput({
    run: (binding) => this.runForPage(binding),
    update: () => this.update(),
    quit: () => this.reportFailure(this.arcade.quit(this.name)),
  });
  protected readonly disposables: vscode.Disposable[];
  private notice: Notice | undefined;
  private noticeCount = 0;
  private readonly actionIds = new Set<string>();
  private showsRecords = false;
  private pageMemory: PageMemory = {};
  /** Of the format that `getSaved` gives. */
  protected readonly savedVersion: number = 1;

  constructor(
    readonly name: Name,
    protected readonly arcade: Arcade,
  ) {
    this.windows = new GameWindows(name, arcade.context.extensionUri, {
      loading: () => this.furnish(),
      received: (page, message) => this.receive(page, message),
      hidden: (page) => arcade.focus.forget(page),
      closed: (page) => {
        arcade.focus.forget(page);
        if (!this.windows.isOpen()) this.pageMemory = {};
        if (this.windows.visibleWebviews().length === 0) this.stop();
      },
    });
    this.disposables = [this.windows, arcade.controls.onDidChange(() => this.applyControls())];
  }

  abstract getState(): object;
  protected abstract getView(): Views[Name];
  /** What to store, so that the constructor can bring the game back. */
  protected abstract getSaved(): unknown;

  stop(): void {
    this.forgetNotice();
  }

  dispose(): void {
    this.stop();
    for (const disposable of this.disposables) disposable.dispose();
  }

  protected addAction<Argument = void>(name: string, action: Action<Argument>): void {
    this.actionIds.add(`sidecade.${this.name}.${name}`);
    this.arcade.commands.add(`${this.name}.${name}`, async (given) => {
      try {
        action.needs?.();
        return await this.perform(action, given ?? (action.ask && (await this.prompt(action.ask))));
      } catch (error) {
        if (error instanceof Cancelled) return this.getState();
        if (!(error instanceof Overtaken)) this.showNotice(causeOf(error), true);
        if (action.isFromMenu?.(given))
          void vscode.window.showErrorMessage(forNotification(causeOf(error)));
        throw error;
      }
    });
  }

  protected draw(): void {
    if (this.windows.visibleWebviews().length === 0) return;
    const { notice, pageMemory: memory } = this;
    this.windows.post({ type: 'view', view: this.getView(), notice, memory });
  }

  protected async drawAndSave(): Promise<void> {
    this.draw();
    await this.save().catch((error: unknown) => {
      this.showNotice(`The game could not be stored: ${causeOf(error)}`, true);
    });
  }

  protected save(): Promise<unknown> {
    return this.arcade.store.save(this.name, this.getSaved(), this.savedVersion);
  }

  /** For a game whose page shows records, which another window may add to at any time. */
  protected followRecords(): void {
    this.showsRecords = true;
    this.arcade.records.onDidChange(() => this.draw());
  }

  /** Shows a line on the page until the next action. */
  protected showNotice(text: string | undefined, isError = false): void {
    const isHeard = text !== undefined && this.windows.visibleWebviews().length > 0;
    this.notice = isHeard ? { id: ++this.noticeCount, text, isError } : undefined;
    this.draw();
  }

  protected forgetNotice(): void {
    this.notice = undefined;
  }

  protected reportFailure(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.showNotice(causeOf(error), true);
    });
  }

  protected update(): void {
    for (const controller of this.input.controllers) controller.update();
  }

  /** For what a game does with a page's message beyond input. */
  protected onPageMessage?(page: GameWebview, message: PageMessage): void;

  /** After a prompt that was answered quickly, VS Code can fail to hand the keyboard back. */
  private async prompt(ask: () => Promise<unknown>): Promise<unknown> {
    const hadKeyboard = this.arcade.focus.isHeldBy(this.name);
    const answer = await ask();
    if (hadKeyboard) await this.arcade.windowChanges.add(() => this.windows.focus());
    return answer;
  }

  private async perform<Argument>(action: Action<Argument>, given: unknown): Promise<unknown> {
    const argument = action.read?.(given) as Argument;
    this.forgetNotice();
    const timesQuit = this.arcade.timesQuit(this.name);
    const yieldToQuit = (): void => {
      if (this.arcade.timesQuit(this.name) !== timesQuit) throw new Cancelled();
    };
    let result = action.act?.(argument);
    // Awaited only if it must be, so that the state returned is the one this command left.
    if (result instanceof Promise) result = await result;
    const state = this.getState();
    this.arcade.notePlayed(this.name);
    const saved = this.drawAndSave();
    yieldToQuit();
    const needsPage = action.finish !== undefined;
    await this.arcade.windowChanges.add(action.show ?? (() => this.windows.show({ needsPage })));
    if (action.finish) {
      yieldToQuit();
      result = await action.finish(argument);
    }
    await saved;
    if (result !== undefined) return result;
    return action.finish ? this.getState() : state;
  }

  private runForPage({ command, args }: Binding): void {
    this.arcade.commands.run(command, args).catch((error: unknown) => {
      // This game's own actions have told the page already.
      if (!this.actionIds.has(command)) this.showNotice(causeOf(error), true);
    });
  }

  private receive(page: GameWebview, data: unknown): void {
    let message: PageMessage;
    try {
      message = readPageMessage(data);
    } catch (error) {
      return this.showNotice(causeOf(error), true);
    }
    page.hasLoaded = true;
    this.onPageMessage?.(page, message);
    if (message.type === 'ready') {
      this.furnish();
      this.catchUp();
    } else if (message.type === 'remember') {
      this.pageMemory = { ...this.pageMemory, [message.name]: message.value };
    } else if (message.type === 'focus') {
      this.noteFocus(page, message.focused && page.isVisible());
    } else if (page.isVisible() && !this.arcade.isQuitting()) {
      // Input still on its way from a page that is going would bring that page back.
      void this.arcade.storage.whenCurrent(() => this.input.take(message));
    }
  }

  private noteFocus(page: GameWebview, isFocused: boolean): void {
    if (!isFocused) return this.arcade.focus.lost(page);
    this.arcade.focus.gained(page);
    this.catchUp();
    this.arcade.notePlayed(this.name);
  }

  /** Takes in what other windows and tabs have stored. */
  private catchUp(): void {
    if (!this.showsRecords) return;
    void this.arcade.storage.whenCurrent(() => this.arcade.records.refresh());
  }

  private furnish(): void {
    this.applyControls();
    this.draw();
  }

  private applyControls(): void {
    const controls = this.arcade.controls.of(this.name);
    this.input.bind(controls);
    this.windows.post({ type: 'controls', controls });
  }
}
