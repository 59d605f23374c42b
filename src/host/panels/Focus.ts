import * as vscode from 'vscode';
import type { GameName } from '../../protocol/games';
import type { GameWebview } from './GameWebview';
import { activeTab, gameOf } from './tabs';

/** How long the palette may take to hand the keyboard back to the page that it was opened from. */
const HAND_BACK = 400;

/** Knows which page has the keyboard, and is the one owner of the `sidecade.focus` context key. */
export class Focus {
  private holder: GameWebview | undefined;
  /** The page that last lost the keyboard while staying in sight. */
  private lastHolder: GameWebview | undefined;
  private isExpecting = false;
  private readonly waiting = new Set<() => void>();

  constructor() {
    // An extension host that crashed has left its last value behind.
    this.publish();
  }

  gained(webview: GameWebview): void {
    this.lastHolder = undefined;
    this.isExpecting = false;
    this.setHolder(webview);
    for (const wake of this.waiting) wake();
  }

  lost(webview: GameWebview): void {
    if (this.holder !== webview) return;
    this.lastHolder = webview;
    this.setHolder(undefined);
  }

  /** A hidden or closed page sends no blur message, so the host calls this. */
  forget(webview: GameWebview): void {
    this.lost(webview);
    if (this.lastHolder === webview) this.lastHolder = undefined;
  }

  gameWithKeyboard(): GameName | undefined {
    return this.holder?.game;
  }

  /** Until a page reports focus, treat the active game tab as having it. */
  expectChange(): void {
    this.isExpecting = true;
  }

  /**
   * The game that the user is in. Its tab stays the active one when they go to the terminal or the
   * Explorer, and also when they open the palette; only from the palette does the keyboard return.
   */
  async gameInUse(): Promise<GameName | undefined> {
    const active = gameOf(activeTab());
    if (this.holder) return this.holder.place === 'sideBar' ? this.holder.game : active;
    if (active && this.isExpecting) return active;
    if (!active && this.lastHolder?.place !== 'sideBar') return undefined;
    return (await this.nextHolder())?.game;
  }

  private nextHolder(): Promise<GameWebview | undefined> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        this.lastHolder = undefined;
        resolve(this.holder);
      };
      const timer = setTimeout(wake, HAND_BACK);
      this.waiting.add(wake);
    });
  }

  private setHolder(webview: GameWebview | undefined): void {
    if (webview === this.holder) return;
    this.holder = webview;
    this.publish();
  }

  private publish(): void {
    void vscode.commands.executeCommand('setContext', 'sidecade.focus', this.holder?.game);
  }
}
