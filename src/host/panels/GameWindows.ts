import * as vscode from 'vscode';
import type { GameName, HostMessage } from '../../protocol';
import { Page, PAGE_OPTIONS, type PageListener } from './Page';
import { TITLES } from './pageHtml';
import { allTabs, columnForGame, gameOf, viewTypeOf } from './tabs';

/** Decides where a game is shown: in at most one panel and, if it has one, its side bar view. */
export class GameWindows implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private sideBarId: string | undefined;
  private readonly pages = new Set<Page>();
  private readonly registrations: vscode.Disposable[];

  constructor(
    private readonly game: GameName,
    private readonly extensionUri: vscode.Uri,
    private readonly listener: PageListener,
  ) {
    this.registrations = [
      vscode.window.registerWebviewPanelSerializer(viewTypeOf(game), {
        deserializeWebviewPanel: (panel) => {
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
    ];
  }

  addSideBarView(id: string): void {
    this.sideBarId = id;
    this.registrations.push(
      vscode.window.registerWebviewViewProvider(id, {
        resolveWebviewView: (view) => this.addPage(view),
      }),
    );
  }

  visiblePages(): Page[] {
    return [...this.pages].filter((page) => page.isVisible());
  }

  post(message: HostMessage): void {
    for (const page of this.pages) page.post(message);
  }

  /** Brings the game into sight, if it is not, and leaves the keyboard where it is. */
  async show(where?: 'panel'): Promise<void> {
    if (!where && this.isInSideBar()) return;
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
    const [type, title] = [viewTypeOf(this.game), TITLES[this.game]];
    this.adopt(vscode.window.createWebviewPanel(type, title, where, PAGE_OPTIONS));
    panel?.dispose();
  }

  /** Gives the game the keyboard where it is showing, or else in its panel. */
  focus(): Promise<void> {
    const isOnlyInSideBar = this.isInSideBar() && !this.panel?.visible;
    return isOnlyInSideBar ? this.runOnSideBar('focus') : this.openPanel(true);
  }

  async moveToSideBar(): Promise<void> {
    await this.closePanel();
    await this.runOnSideBar('focus');
  }

  async close(only?: Page['place']): Promise<void> {
    if (only !== 'sideBar') await this.closePanel();
    if (only !== 'panel' && this.isInSideBar()) await this.runOnSideBar('removeView');
  }

  dispose(): void {
    // The panel is left open: VS Code brings it back after a reload.
    for (const registration of this.registrations) registration.dispose();
  }

  private isInSideBar(): boolean {
    return this.visiblePages().some(({ place }) => place === 'sideBar');
  }

  private async runOnSideBar(action: 'focus' | 'removeView'): Promise<void> {
    if (this.sideBarId) await vscode.commands.executeCommand(`${this.sideBarId}.${action}`);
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
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    this.addPage(panel);
  }

  private addPage(container: vscode.WebviewPanel | vscode.WebviewView): void {
    const page = new Page(this.game, container, this.extensionUri, {
      ...this.listener,
      closed: () => {
        this.pages.delete(page);
        if (container === this.panel) this.panel = undefined;
        this.listener.closed(page);
      },
    });
    this.pages.add(page);
  }
}
