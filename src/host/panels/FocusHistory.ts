import * as vscode from 'vscode';
import { check, fields, text, wholeNumber } from '../../protocol/schemas';
import type { Store } from '../storage/Store';
import { activeTab, allTabs, gameOf } from './tabs';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
/** On the way to a game's tab, its neighbour in the group is active for an instant. */
const PASSING_THROUGH = 200;
const KEY = 'lastEditor';
const storedVisit = fields({ label: text, column: wholeNumber });

/** VS Code makes new tab objects whenever the groups change, so a tab is also known by these. */
interface Visit {
  readonly label: string;
  readonly column: number;
  readonly tab?: vscode.Tab;
  readonly time?: number;
}

/** Remembers where the user was working, also over a reload, and puts the keyboard back there. */
export class FocusHistory implements vscode.Disposable {
  private visit: Visit | undefined;
  private visitBefore: Visit | undefined;
  private stored: Visit | undefined;
  private wasInTerminal = false;
  private isAtGame = false;
  private lastLanguage = vscode.window.activeTextEditor?.document.languageId;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor((editor) => {
      this.lastLanguage = editor?.document.languageId ?? this.lastLanguage;
    }),
    vscode.window.tabGroups.onDidChangeTabs(() => this.track()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.track()),
  );

  constructor(private readonly store: Store) {
    // Unless a reload ended in a game, the user has worked on since the visit was stored.
    if (gameOf(activeTab())) this.visit = store.load(KEY, (data) => check(storedVisit, data, 'It'));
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
    const visited = this.visitedTab();
    const tab = visited ?? likeliestTab();
    if (!tab) return runAction('focusActiveEditorGroup');
    const { viewColumn, tabs } = tab.group;
    const index = tab.isActive ? undefined : tabs.indexOf(tab);
    await runAction(`focus${GROUPS[viewColumn - 1] ?? 'Last'}EditorGroup`);
    if (index === undefined) return;
    // Before Sidecade started, only VS Code saw which of the covered files was used last.
    if (!visited) await runAction('openPreviousRecentlyUsedEditorInGroup');
    if (visited || !isWork(activeTab())) await runAction('openEditorAtIndex', index);
  }

  /** The text editor that the user is in, or was in before they came to a game. */
  textEditor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const column = (this.visitedTab() ?? likeliestTab())?.group.viewColumn;
    const inGroups = visibleTextEditors.filter(({ viewColumn }) => viewColumn !== undefined);
    return (
      activeTextEditor ?? inGroups.find(({ viewColumn }) => viewColumn === column) ?? inGroups[0]
    );
  }

  /** Of the code that the user is working on, though a sheet's editor may cover it. */
  language(): string | undefined {
    return this.textEditor()?.document.languageId ?? this.lastLanguage;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private track(): void {
    const tab = activeTab();
    if (!tab) return;
    const [column, time] = [tab.group.viewColumn, Date.now()];
    const cameFromGame = this.isAtGame;
    this.isAtGame = gameOf(tab) !== undefined;
    if (this.isAtGame) {
      if (this.visit?.column === column && time - (this.visit.time ?? 0) < PASSING_THROUGH) {
        this.visit = this.visitBefore ?? this.visit;
      }
      if (!cameFromGame) this.storeVisit();
      return;
    }
    if (cameFromGame) this.wasInTerminal = false;
    if (this.visit?.tab === tab || !isWork(tab)) return;
    this.visitBefore = this.visit;
    this.visit = { tab, label: tab.label, column, time };
  }

  private storeVisit(): void {
    if (!this.visit) return;
    const { label, column } = this.visit;
    if (label === this.stored?.label && column === this.stored.column) return;
    this.stored = { label, column };
    this.store.saveQuietly(KEY, this.stored);
  }

  private visitedTab(): vscode.Tab | undefined {
    const tabs = allTabs().filter(isWork);
    const namesakes = tabs.filter(({ label }) => label === this.visit?.label);
    return (
      tabs.find((tab) => tab === this.visit?.tab) ??
      namesakes.find((tab) => tab.group.viewColumn === this.visit?.column) ??
      namesakes[0]
    );
  }
}

/** VS Code's own pages, such as Welcome and Settings, have no input that an extension can see. */
function isWork(tab: vscode.Tab | undefined): boolean {
  return tab?.input !== undefined && !gameOf(tab);
}

function likeliestTab(): vscode.Tab | undefined {
  const [work, others] = [allTabs().filter(isWork), allTabs().filter((tab) => !gameOf(tab))];
  const isActive = (tab: vscode.Tab): boolean => tab.isActive;
  return work.find(isActive) ?? work[0] ?? others.find(isActive) ?? others[0];
}

async function runAction(name: string, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(`workbench.action.${name}`, ...args);
}
