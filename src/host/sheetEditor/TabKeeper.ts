import * as vscode from 'vscode';
import { allTabs } from '../panels/tabs';
import type { Rename } from '../sheet/documents/Renames';
import { openEditor, sheetOf } from './editorTabs';

const LONGEST_WAIT_MS = 3000;

interface Seat {
  readonly uri: vscode.Uri;
  readonly viewColumn: vscode.ViewColumn;
}

/** After a rename or Save As, VS Code opens the new name in its default editor. This undoes that. */
export class TabKeeper implements vscode.Disposable {
  /** VS Code may have replaced a tab before it tells of the rename. */
  private lastClosed: (Seat & { time: number })[] = [];
  private readonly listener = vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
    const time = Date.now();
    this.lastClosed = [
      ...this.recentlyClosed(),
      ...seatsOf(closed).map((seat) => ({ ...seat, time })),
    ];
  });

  async follow(rename: Rename): Promise<void> {
    for (const seat of [...seatsOf(allTabs()), ...this.recentlyClosed()]) {
      const uri = rename(seat.uri);
      if (uri) await replaceStandIn({ ...seat, uri }).catch(() => undefined);
    }
  }

  dispose(): void {
    this.listener.dispose();
  }

  private recentlyClosed(): (Seat & { time: number })[] {
    return this.lastClosed.filter(({ time }) => Date.now() - time < LONGEST_WAIT_MS);
  }
}

function seatsOf(tabs: readonly vscode.Tab[]): Seat[] {
  return tabs.flatMap((tab) => {
    const uri = sheetOf(tab);
    return uri ? [{ uri, viewColumn: tab.group.viewColumn }] : [];
  });
}

async function replaceStandIn({ uri, viewColumn }: Seat): Promise<void> {
  const isStandIn = (tab: vscode.Tab): boolean =>
    tab.group.viewColumn === viewColumn &&
    String((tab.input as { uri?: vscode.Uri } | undefined)?.uri) === uri.toString() &&
    !sheetOf(tab);
  if (!(await hasTab(isStandIn))) return;
  const background = !allTabs().find(isStandIn)?.isActive;
  await openEditor(uri, { viewColumn, background, preserveFocus: true });
  await vscode.window.tabGroups.close(
    allTabs().filter((tab) => isStandIn(tab) && !tab.isDirty),
    true,
  );
}

function hasTab(isWanted: (tab: vscode.Tab) => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (isThere: boolean): void => {
      clearTimeout(timer);
      listener.dispose();
      resolve(isThere);
    };
    const timer = setTimeout(() => finish(false), LONGEST_WAIT_MS);
    const look = (): void => {
      if (allTabs().some(isWanted)) finish(true);
    };
    const listener = vscode.window.tabGroups.onDidChangeTabs(look);
    look();
  });
}
