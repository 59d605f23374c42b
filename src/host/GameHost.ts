import * as vscode from 'vscode';
import { causeOf } from '../domain/text';
import type { GameName } from '../protocol/games';
import type { PageMessage, Views } from '../protocol/messages';
import type { Arcade, IGame } from './Arcade';
import { CommandRunner, type Showing } from './commands/CommandRunner';
import { describeFileError } from './fileErrors';
import { Cancelled, isAbort } from './interruptions';
import { GamePage } from './panels/GamePage';
import type { GameWebview } from './panels/GameWebview';
import type { GameWindows } from './panels/GameWindows';
import { forNotification } from './plainText';

/** The host's side of a game: it owns the state, and keeps the page and the store up to date. */
export abstract class GameHost<Name extends GameName> implements IGame {
  readonly windows: GameWindows;
  protected readonly page: GamePage;
  protected readonly runner = new CommandRunner({
    getState: () => this.getState(),
    prepare: () => this.prepare(),
    ask: (question) => this.arcade.ask(question),
    willChange: () => this.willChange(),
    didChange: () => {
      this.arcade.setLastGame(this.name);
      return this.drawAndSave();
    },
    show: (how) => this.arcade.windowChanges.add(() => this.show(how)),
    showFailure: (cause, isFromMenu) => {
      this.page.showNotice(cause, true);
      if (isFromMenu) void vscode.window.showErrorMessage(forNotification(cause));
    },
  });

  constructor(
    readonly name: Name,
    protected readonly arcade: Arcade,
  ) {
    this.page = new GamePage(name, arcade, {
      getView: () => this.getView(),
      onPageMessage: (webview, message) => this.onPageMessage(webview, message),
      onOutOfSight: () => this.stopWork(),
    });
    this.windows = this.page.windows;
  }

  /** What the game's commands resolve to. */
  abstract getState(): object;
  /** What its page draws. */
  protected abstract getView(): Views[Name];
  /** Stores what the constructor needs to bring the game back. */
  protected abstract save(): Promise<unknown>;
  protected abstract onPageMessage(webview: GameWebview, message: PageMessage): void;

  prepare(): Promise<void> | undefined {
    return undefined;
  }

  quit(): void {
    this.runner.quit();
    this.stopWork();
  }

  dispose(): void {
    this.stopWork();
    this.page.dispose();
  }

  protected willChange(): void {
    this.page.forgetNotice();
  }

  protected stopWork(): void {
    this.page.forgetNotice();
  }

  protected draw(): void {
    this.page.draw();
  }

  protected async drawAndSave(): Promise<void> {
    this.draw();
    await this.save().catch((error: unknown) => {
      this.page.showNotice(`The game could not be stored: ${describeFileError(error)}.`, true);
    });
  }

  /** For work that no command waits for. */
  protected reportFailure(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      const wasInterrupted = error instanceof Cancelled || isAbort(error);
      if (!wasInterrupted) this.page.showNotice(causeOf(error), true);
    });
  }

  private show(how: Showing): Promise<void> {
    switch (how) {
      case 'unlessCovered':
      case 'uncover':
        return this.windows.show({ needsPage: how === 'uncover' });
      case 'viewOrPanel':
        return this.windows.showInViewOrPanel(false);
      case 'withKeyboard':
        return this.arcade.enter(this.name).showInViewOrPanel(true);
    }
  }
}
