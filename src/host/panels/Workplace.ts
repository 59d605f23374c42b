import * as vscode from 'vscode';
import { activeTab, allTabs, gameOf } from './tabs';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
/** On the way to a game's tab, its neighbour in the group is active for an instant. */
const PASSING_THROUGH = 200;

/** VS Code makes new tab objects whenever the groups change, so a tab is also known by these. */
interface Visit {
  readonly tab: vscode.Tab;
  readonly label: string;
  readonly column: vscode.ViewColumn;
  readonly time: number;
}

/** Remembers where the user was working, and puts the keyboard back there. */
export class Workplace implements vscode.Disposable {
  private visit: Visit | undefined;
  private visitBefore: Visit | undefined;
  private wasInTerminal = false;
  private isAtGame = false;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(() => this.track()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.track()),
  );

  constructor() {
    this.track();
  }

  /** No API tells whether a terminal has the keyboard, so a keybinding has to say so. */
  leave({ fromTerminal }: { fromTerminal: boolean }): void {
    this.track();
    this.visitBefore = undefined;
    if (fromTerminal || !gameOf(activeTab())) this.wasInTerminal = fromTerminal;
  }

  async goBack(): Promise<void> {
    const terminal = this.wasInTerminal ? vscode.window.activeTerminal : undefined;
    this.wasInTerminal = false;
    if (terminal) {
      terminal.show();
      return;
    }
    const tab = this.findTab();
    if (!tab) return;
    const { viewColumn, tabs } = tab.group;
    const index = tab.isActive ? undefined : tabs.indexOf(tab);
    const group = GROUPS[viewColumn - 1] ?? 'Last';
    await vscode.commands.executeCommand(`workbench.action.focus${group}EditorGroup`);
    if (index !== undefined) {
      await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', index);
    }
  }

  /** The text editor that the user is in, or was in before they came to a game. */
  textEditor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const column = this.findTab()?.group.viewColumn;
    return activeTextEditor ?? visibleTextEditors.find(({ viewColumn }) => viewColumn === column);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private track(): void {
    const tab = activeTab();
    if (!tab) return;
    const [column, time] = [tab.group.viewColumn, Date.now()];
    const isSameGroup = this.visit?.column === column;
    const cameFromGame = this.isAtGame;
    this.isAtGame = gameOf(tab) !== undefined;
    if (this.isAtGame) {
      if (isSameGroup && time - (this.visit?.time ?? 0) < PASSING_THROUGH) {
        this.visit = this.visitBefore ?? this.visit;
      }
      return;
    }
    if (cameFromGame) this.wasInTerminal = false;
    if (this.visit?.tab === tab) return;
    this.visitBefore = this.visit;
    this.visit = { tab, label: tab.label, column, time };
  }

  private findTab(): vscode.Tab | undefined {
    const tabs = allTabs().filter((tab) => !gameOf(tab));
    const namesakes = tabs.filter(({ label }) => label === this.visit?.label);
    return (
      tabs.find((tab) => tab === this.visit?.tab) ??
      namesakes.find((tab) => tab.group.viewColumn === this.visit?.column && tab.isActive) ??
      namesakes[0] ??
      tabs.find((tab) => tab.isActive) ??
      tabs[0]
    );
  }
}
