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

  gained(page: GameWebview): void {
    this.lastHolder = undefined;
    this.isExpecting = false;
    this.setHolder(page);
    for (const wake of this.waiting) wake();
  }

  lost(page: GameWebview): void {
    if (this.holder !== page) return;
    this.lastHolder = page;
    this.setHolder(undefined);
  }

  /** The page was hidden or closed, of which it cannot tell. */
  forget(page: GameWebview): void {
    this.lost(page);
    if (this.lastHolder === page) this.lastHolder = undefined;
  }

  isHeldBy(game: GameName): boolean {
    return this.holder?.game === game;
  }

  /** A game is being given the keyboard; until its page says so, its active tab is proof enough. */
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
        resolve(this.holder);
      };
      const timer = setTimeout(wake, HAND_BACK);
      this.waiting.add(wake);
    });
  }

  private setHolder(page: GameWebview | undefined): void {
    if (page === this.holder) return;
    this.holder = page;
    this.publish();
  }

  private publish(): void {
    void vscode.commands.executeCommand('setContext', 'sidecade.focus', this.holder?.game);
  }
}
