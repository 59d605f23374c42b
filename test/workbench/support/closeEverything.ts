import type * as vscode from 'vscode';

/** Runs in the extension host: closes editors, terminals, side bars, prompts and notifications. */
export async function closeEverything({ commands, window, workspace }: typeof vscode) {
  await commands.executeCommand('workbench.action.closeQuickOpen');
  for (const terminal of window.terminals) terminal.dispose();
  // Closing a changed file would ask whether to save it.
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await window.showTextDocument(document);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  for (const { input, group } of window.tabGroups.all.flatMap(({ tabs }) =>
    tabs.filter(({ isDirty }) => isDirty),
  )) {
    const { uri, viewType } = input as vscode.TabInputCustom;
    if (!viewType) continue;
    await commands.executeCommand('vscode.openWith', uri, viewType, group.viewColumn);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  for (const command of [
    'workbench.action.closeAllGroups',
    'workbench.action.closePanel',
    // Left unfolded, it would be the sprite's home whenever a test shows the Explorer.
    'sidecade.spriteView.removeView',
    'workbench.action.closeSidebar',
    'workbench.action.closeAuxiliaryBar',
    'notifications.clearAll',
    'workbench.action.focusActiveEditorGroup',
  ]) {
    await commands.executeCommand(command);
  }
}
