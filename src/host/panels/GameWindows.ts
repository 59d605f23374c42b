import * as vscode from 'vscode';
import { GAME_TITLES, type GameName } from '../../protocol/games';
import type { HostMessage } from '../../protocol/messages';
import type { Store } from '../storage/Store';
import { GameWebview, PAGE_OPTIONS, type WebviewListener } from './GameWebview';
import { SideBarView } from './SideBarView';
import { allTabs, columnForGame, gameOf, viewTypeOf } from './tabs';

/** Decides where a game is shown: in one panel or, if it has one, in its side bar view. */
export class GameWindows implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private sideBar: SideBarView | undefined;
  private readonly webviews = new Set<GameWebview>();
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly game: GameName,
    private readonly extensionUri: vscode.Uri,
    private readonly listener: WebviewListener,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(viewTypeOf(game), {
      deserializeWebviewPanel: (panel) => {
        this.adopt(panel);
        return Promise.resolve();
      },
    });
    this.publishOpen();
  }

  addSideBarView(id: string, store: Store, bringBack: () => void): void {
    this.sideBar = new SideBarView(id, store, {
      hasPanel: () => this.panel !== undefined,
      addWebview: (view) => this.addWebview(view),
      homeChanged: () => this.publishOpen(),
      bringBack,
    });
    this.publishOpen();
  }

  /** Whether the game has a place in the window, in sight or not. */
  isOpen(): boolean {
    return this.panel !== undefined || this.sideBar?.isHome() === true;
  }

  hasVisibleSideBarView(): boolean {
    return this.sideBar?.isVisible() === true;
  }

  visibleWebviews(): GameWebview[] {
    return [...this.webviews].filter((webview) => webview.isVisible());
  }

  post(message: HostMessage): void {
    for (const webview of this.webviews) webview.post(message);
  }

  /** Brings the game into sight where it lives, and leaves the keyboard where it is. */
  async show({ needsPage }: { needsPage: boolean }): Promise<void> {
    if (!this.sideBar?.isHome()) return this.showPanel();
    if (this.sideBar.isVisible()) return;
    if (needsPage) return this.sideBar.reveal(false);
    // Revealing the view would close Search, or whatever else the user is typing in.
    const title = GAME_TITLES[this.game];
    vscode.window.setStatusBarMessage(
      `${title} is in the Explorer. Open ${title} shows it in a panel.`,
      5000,
    );
  }

  /** For something new to look at: a view that is out of sight gives way to a panel. */
  async showInViewOrPanel(takeFocus: boolean): Promise<void> {
    if (!this.sideBar?.isVisible()) this.sideBar?.setHome(false);
    await (takeFocus ? this.focus() : this.show({ needsPage: true }));
  }

  private async showPanel(): Promise<void> {
    // A panel counts as visible also behind a maximised group, and revealing it ends that.
    if (!this.panel?.visible || !this.panel.active) await this.openPanel(false);
  }

  async openPanel(takeFocus: boolean): Promise<void> {
    if (!this.panel) await this.closeDormantTabs();
    const { panel } = this;
    const viewColumn = columnForGame(panel?.viewColumn, takeFocus);
    if (panel && (panel.visible || panel.viewColumn === viewColumn)) {
      panel.reveal(undefined, !takeFocus);
      return;
    }
    // Revealed in another column, a panel would become a preview tab, which the next one replaces.
    this.panel = undefined;
    const where = { viewColumn, preserveFocus: !takeFocus };
    const [type, title] = [viewTypeOf(this.game), GAME_TITLES[this.game]];
    this.adopt(vscode.window.createWebviewPanel(type, title, where, PAGE_OPTIONS));
    panel?.dispose();
  }

  /** Gives the game the keyboard where it lives. */
  focus(): Promise<void> {
    return this.sideBar?.isHome() ? this.sideBar.reveal(true) : this.openPanel(true);
  }

  async moveToSideBar(): Promise<void> {
    this.sideBar?.setHome(true);
    await this.closePanel();
    await this.sideBar?.reveal(false);
  }

  /** A view in sight plays on: VS Code could only remove it, not fold it away. */
  async close(): Promise<void> {
    if (!this.sideBar?.isVisible()) this.sideBar?.setHome(false);
    await this.closePanel();
  }

  dispose(): void {
    // The panel is left open: VS Code brings it back after a reload.
    this.serializer.dispose();
    this.sideBar?.dispose();
  }

  private publishOpen(): void {
    void vscode.commands.executeCommand('setContext', `sidecade.${this.game}Open`, this.isOpen());
  }

  private async closePanel(): Promise<void> {
    if (this.panel) this.panel.dispose();
    else await this.closeDormantTabs();
  }

  /** After a reload, a tab in the background has no panel until it is clicked. */
  private async closeDormantTabs(): Promise<void> {
    const dormant = allTabs().filter((tab) => gameOf(tab) === this.game);
    if (dormant.length === 0) return;
    // A tab that is closing already is refused, which comes to the same.
    await vscode.window.tabGroups.close(dormant, true).then(undefined, () => undefined);
  }

  private adopt(panel: vscode.WebviewPanel): void {
    if (this.panel) {
      panel.dispose();
      return;
    }
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    this.addWebview(panel);
    this.setPanel(panel);
  }

  private setPanel(panel: vscode.WebviewPanel | undefined): void {
    this.panel = panel;
    this.sideBar?.update();
    this.publishOpen();
  }

  private addWebview(container: vscode.WebviewPanel | vscode.WebviewView): GameWebview {
    const webview = new GameWebview(this.game, container, this.extensionUri, {
      ...this.listener,
      closed: () => {
        this.webviews.delete(webview);
        if (container === this.panel) this.setPanel(undefined);
        this.listener.closed(webview);
      },
    });
    this.webviews.add(webview);
    return webview;
  }
}
