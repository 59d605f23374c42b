import type * as vscode from 'vscode';
import { causeOf } from '../../domain/text';
import type { GameName } from '../../protocol/games';
import type { HostMessage, Notice, PageMemory, PageMessage, Views } from '../../protocol/messages';
import type { Arcade } from '../Arcade';
import { isAbort } from '../interruptions';
import type { GameWebview } from './GameWebview';
import { GameWindows } from './GameWindows';
import { readPageMessage } from './pageMessages';

interface IPageOwner {
  getView(): Views[GameName];
  onPageMessage(webview: GameWebview, message: PageMessage): void;
  /** The last of its webviews in sight has closed. */
  onOutOfSight(): void;
}

/** The conversation with a game's page: views, controls and notices go out, and commands come in. */
export class GamePage implements vscode.Disposable {
  readonly windows: GameWindows;
  private notice: Notice | undefined;
  private noticeCount = 0;
  private memory: PageMemory = {};
  /** Webviews that were sent all they need while their page was still loading. */
  private readonly servedWhileLoading = new WeakSet<GameWebview>();
  private readonly controlsListener: vscode.Disposable;

  constructor(
    private readonly game: GameName,
    private readonly arcade: Pick<
      Arcade,
      'commands' | 'context' | 'controls' | 'focus' | 'isQuitting' | 'setLastGame' | 'storage'
    >,
    private readonly owner: IPageOwner,
  ) {
    this.windows = new GameWindows(game, arcade.context.extensionUri, {
      loading: (webview) => {
        if (!webview.isVisible()) return [];
        this.servedWhileLoading.add(webview);
        return [this.controlsMessage(), this.viewMessage()];
      },
      received: (webview, message) => this.receive(webview, message),
      hidden: (webview) => {
        this.servedWhileLoading.delete(webview);
        arcade.focus.forget(webview);
      },
      closed: (webview) => {
        arcade.focus.forget(webview);
        if (!this.windows.isOpen()) this.memory = {};
        if (!this.isInSight()) owner.onOutOfSight();
      },
    });
    this.controlsListener = arcade.controls.onDidChange(() => this.sendControls());
  }

  isInSight(): boolean {
    return this.windows.visibleWebviews().length > 0;
  }

  draw(): void {
    if (this.isInSight()) this.windows.post(this.viewMessage());
  }

  /** Shows a line on the page until the next command. */
  showNotice(text: string, isError = false): void {
    this.notice = this.isInSight() ? { id: ++this.noticeCount, text, isError } : undefined;
    this.draw();
  }

  /** It goes with the next drawing. */
  forgetNotice(): void {
    this.notice = undefined;
  }

  dispose(): void {
    this.controlsListener.dispose();
    this.windows.dispose();
  }

  private receive(webview: GameWebview, data: unknown): void {
    let message: PageMessage;
    try {
      message = readPageMessage(data);
    } catch (error) {
      return this.showNotice(causeOf(error), true);
    }
    webview.hasLoaded = true;
    this.owner.onPageMessage(webview, message);
    if (message.type === 'ready') {
      this.arcade.storage.store.release();
      if (!this.servedWhileLoading.delete(webview)) this.sendControlsAndView();
    } else if (message.type === 'remember') {
      this.memory = { ...this.memory, [message.name]: message.value };
    } else if (message.type === 'focus') {
      this.setFocused(webview, message.focused && webview.isVisible());
    } else if (message.type === 'command') {
      // A command still on its way from a page that is going would bring that page back.
      if (webview.isVisible() && !this.arcade.isQuitting()) this.run(message.command, message.args);
    }
  }

  private run(id: string, given: unknown): void {
    const before = this.noticeCount;
    this.arcade.storage.writes.postpone();
    this.arcade.commands.run(id, given).catch((error: unknown) => {
      // The runner has shown the failures of this game's own commands already.
      const isShown = this.noticeCount !== before;
      if (!isShown && !isAbort((error as Error).cause)) this.showNotice(causeOf(error), true);
    });
  }

  private setFocused(webview: GameWebview, isFocused: boolean): void {
    if (!isFocused) return this.arcade.focus.lost(webview);
    this.arcade.focus.gained(webview);
    this.arcade.setLastGame(this.game);
  }

  private sendControlsAndView(): void {
    this.sendControls();
    this.draw();
  }

  private sendControls(): void {
    this.windows.post(this.controlsMessage());
  }

  private controlsMessage(): HostMessage {
    return { type: 'controls', controls: this.arcade.controls.of(this.game) };
  }

  private viewMessage(): HostMessage {
    return { type: 'view', view: this.owner.getView(), notice: this.notice, memory: this.memory };
  }
}
