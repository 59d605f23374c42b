import * as vscode from 'vscode';
import { activeTab, allTabs } from '../panels/tabs';
import { openEditor, sheetOf } from './editorTabs';

/** VS Code asks for a restored editor as soon as its tab is in sight. */
const WAIT_MS = 1000;

/**
 * When the extension host has crashed, VS Code leaves a custom editor on screen, connected to
 * nothing. Such a tab is opened anew once the user goes to it.
 */
export class StrandedTabs implements vscode.Disposable {
  /** The tabs from before this host started, for which VS Code has not asked yet. */
  private readonly suspects = new Set(allTabs().flatMap((tab) => sheetOf(tab)?.toString() ?? []));
  private readonly reopening = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(() => this.watchActive()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.watchActive()),
  );

  constructor() {
    this.watchActive();
  }

  markAlive(uri: vscode.Uri): void {
    this.suspects.delete(uri.toString());
  }

  /** Closing a tab without a question takes a revert, which must not reach the document. */
  isReopening(uri: vscode.Uri): boolean {
    return this.reopening.has(uri.toString());
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private activeSuspect(): vscode.Uri | undefined {
    const uri = sheetOf(activeTab());
    return uri && this.suspects.has(uri.toString()) ? uri : undefined;
  }

  private watchActive(): void {
    clearTimeout(this.timer);
    if (this.activeSuspect()) this.timer = setTimeout(() => void this.reopen(), WAIT_MS);
  }

  private async reopen(): Promise<void> {
    // The answer comes after any news that is on its way, as of a change to another tab.
    await vscode.commands.executeCommand('noop');
    const uri = this.activeSuspect();
    if (!uri) return;
    const { viewColumn } = vscode.window.tabGroups.activeTabGroup;
    this.markAlive(uri);
    this.reopening.add(uri.toString());
    try {
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      await openEditor(uri, { viewColumn });
    } finally {
      this.reopening.delete(uri.toString());
    }
  }
}
