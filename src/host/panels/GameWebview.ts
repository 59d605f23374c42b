import * as vscode from 'vscode';
import type { GameName } from '../../protocol/games';
import type { HostMessage } from '../../protocol/messages';
import { describeFileError } from '../fileErrors';
import { forNotification } from '../plainText';
import { pageHtml, withFirstMessages, type Place } from './pageHtml';

export const PAGE_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

/** It fails only when the window has closed, and then nobody is left to tell. */
export function postTo(webview: vscode.Webview, message: object): void {
  webview.postMessage(message).then(undefined, () => undefined);
}

export interface WebviewListener {
  /** Gives the messages that its page starts with. */
  loading(webview: GameWebview): HostMessage[];
  received(webview: GameWebview, message: unknown): void;
  hidden(webview: GameWebview): void;
  closed(webview: GameWebview): void;
}

/** One webview that shows a game, as an editor tab or in the side bar. */
export class GameWebview implements vscode.Disposable {
  readonly place: Place;
  /** Whether its script has ever run. */
  hasLoaded = false;
  private isOpen = true;
  private hasPage = false;
  private readonly listeners: vscode.Disposable;

  constructor(
    readonly game: GameName,
    readonly container: vscode.WebviewPanel | vscode.WebviewView,
    extensionUri: vscode.Uri,
    private readonly listener: WebviewListener,
  ) {
    const isPanel = 'reveal' in container;
    const { webview } = container;

    this.place = isPanel ? 'panel' : 'sideBar';
    webview.options = PAGE_OPTIONS;
    pageHtml(extensionUri, game, this.place).then(
      (html) => {
        if (!this.isOpen) return;
        webview.html = withFirstMessages(html, listener.loading(this));
        this.hasPage = true;
      },
      (error: unknown) => {
        void vscode.window.showErrorMessage(
          forNotification(`Sidecade cannot load its page: ${describeFileError(error)}.`),
        );
      },
    );

    const noticeHiding = (): void => {
      if (!container.visible) listener.hidden(this);
    };
    this.listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: unknown) => listener.received(this, message)),
      isPanel
        ? container.onDidChangeViewState(noticeHiding)
        : container.onDidChangeVisibility(noticeHiding),
      container.onDidDispose(() => this.dispose()),
    );
  }

  /** Lets go of the webview, which a side bar view goes on to use for something else. */
  dispose(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.listeners.dispose();
    this.listener.closed(this);
  }

  isVisible(): boolean {
    return this.isOpen && this.container.visible;
  }

  /** A hidden page has been unloaded; it asks for everything when it comes back. */
  post(message: HostMessage): void {
    if (this.hasPage && this.isVisible()) postTo(this.container.webview, message);
  }
}
