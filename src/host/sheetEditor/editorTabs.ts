import * as vscode from 'vscode';
import { SHEET_EDITOR } from '../../protocol/sheetEditor';
import { allTabs } from '../panels/tabs';
import type { Rename } from '../sheet/documents/Renames';

const LONGEST_WAIT_MS = 3000;

/** The file of a tab that is a sheet editor. */
export function sheetOf(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  const isSheet = input instanceof vscode.TabInputCustom && input.viewType === SHEET_EDITOR;
  return isSheet ? input.uri : undefined;
}

export function findSheetTab(uri: vscode.Uri): vscode.Tab | undefined {
  return allTabs().find((tab) => sheetOf(tab)?.toString() === uri.toString());
}

export function isOpenAsText(uri: vscode.Uri): boolean {
  return allTabs().some(
    ({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString(),
  );
}

export async function openEditor(
  uri: vscode.Uri,
  options: vscode.TextDocumentShowOptions & { background?: boolean },
): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, SHEET_EDITOR, {
    preview: false,
    ...options,
  });
}

/**
 * VS Code reopens a renamed file in its default editor. Call this before the rename, and what it
 * returns after it, to have the sheet editors back in their places.
 */
export function keepEditors(rename: Rename): () => Promise<void> {
  const moving = allTabs().flatMap((tab) => {
    const old = sheetOf(tab);
    const uri = old && rename(old);
    return uri ? [{ uri, viewColumn: tab.group.viewColumn, background: !tab.isActive }] : [];
  });
  return async () => {
    for (const { uri, ...where } of moving) {
      const isStandIn = (tab: vscode.Tab): boolean =>
        tab.group.viewColumn === where.viewColumn &&
        String((tab.input as { uri?: vscode.Uri } | undefined)?.uri) === uri.toString() &&
        !sheetOf(tab);
      if (!(await hasTab(isStandIn))) continue;
      await openEditor(uri, { ...where, preserveFocus: true });
      const standIns = allTabs().filter((tab) => isStandIn(tab) && !tab.isDirty);
      await vscode.window.tabGroups.close(standIns, true);
    }
  };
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
