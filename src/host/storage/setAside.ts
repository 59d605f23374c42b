import * as vscode from 'vscode';
import { forNotification } from '../plainText';
import type { SetAside, Store } from './Store';

export function reportSetAside(entries: readonly SetAside[]): void {
  const causes = entries.map(({ key, cause }) => `${key}: ${cause}`).join(' ');
  const message = `Sidecade could not read some of what it had stored, so it set that aside and started afresh. ${causes}`;
  void vscode.window.showWarningMessage(forNotification(message), 'Show').then(async (choice) => {
    if (choice) await vscode.commands.executeCommand('sidecade.showSetAside');
  });
}

export async function showSetAside(store: Store): Promise<unknown[]> {
  const entries = store.getSetAside();
  if (entries.length === 0) {
    void vscode.window.showInformationMessage('Sidecade has set nothing aside in this workspace.');
  } else {
    const content = JSON.stringify(entries, undefined, 2);
    const document = await vscode.workspace.openTextDocument({ language: 'json', content });
    await vscode.window.showTextDocument(document);
  }
  return entries;
}
