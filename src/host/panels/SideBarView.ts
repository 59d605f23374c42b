import * as vscode from 'vscode';
import { check, yesOrNo } from '../../protocol/schemas';
import type { Store } from '../storage/Store';
import { PAGE_OPTIONS, type GameWebview } from './GameWebview';
import { placeholderHtml } from './pageHtml';

interface Owner {
  hasPanel(): boolean;
  addWebview(view: vscode.WebviewView): GameWebview;
  homeChanged(): void;
  bringBack(): void;
}

/** A game's section of the Explorer. While the game has a panel, it holds only a way to fetch it. */
export class SideBarView implements vscode.Disposable {
  private view: vscode.WebviewView | undefined;
  private content: vscode.Disposable | undefined;
  private holdsGame: boolean | undefined;
  private isHomeNow: boolean;
  private readonly registration: vscode.Disposable;

  constructor(
    private readonly id: string,
    private readonly store: Store,
    private readonly owner: Owner,
  ) {
    this.isHomeNow = store.load(id, (data) => check(yesOrNo, data, 'It')) ?? false;
    this.registration = vscode.window.registerWebviewViewProvider(id, {
      resolveWebviewView: (view) => this.adopt(view),
    });
  }

  /** Whether the game lives here. It still does while Search covers the view, or after a reload. */
  isHome(): boolean {
    return this.isHomeNow;
  }

  setHome(isHome: boolean): void {
    if (isHome === this.isHomeNow) return;
    this.isHomeNow = isHome;
    this.store.saveQuietly(this.id, isHome);
    this.owner.homeChanged();
  }

  isVisible(): boolean {
    return this.view?.visible === true;
  }

  async reveal(takeFocus: boolean): Promise<void> {
    await vscode.commands.executeCommand(`${this.id}.focus`, { preserveFocus: !takeFocus });
  }

  /** Call this when the game's panel has opened or closed. */
  update(): void {
    const holdsGame = !this.owner.hasPanel();
    if (!holdsGame || this.isVisible()) this.setHome(holdsGame);
    if (!this.view || holdsGame === this.holdsGame) return;
    this.holdsGame = holdsGame;
    this.content?.dispose();
    this.content = holdsGame ? this.owner.addWebview(this.view) : this.showPlaceholder(this.view);
  }

  dispose(): void {
    this.registration.dispose();
  }

  private adopt(view: vscode.WebviewView): void {
    this.view = view;
    const listeners = vscode.Disposable.from(
      view.onDidChangeVisibility(() => this.update()),
      view.onDidDispose(() => {
        listeners.dispose();
        if (this.view !== view) return;
        this.view = undefined;
        this.setHome(false);
        this.content?.dispose();
      }),
    );
    this.holdsGame = undefined;
    this.update();
  }

  private showPlaceholder({ webview }: vscode.WebviewView): vscode.Disposable {
    webview.options = PAGE_OPTIONS;
    webview.html = placeholderHtml();
    return webview.onDidReceiveMessage((message) => {
      if (message === 'bringBack') this.owner.bringBack();
    });
  }
}
