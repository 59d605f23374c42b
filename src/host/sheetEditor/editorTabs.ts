import * as vscode from 'vscode';
import { SHEET_EDITOR } from '../../protocol/sheetEditor';
import { allTabs } from '../panels/tabs';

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
