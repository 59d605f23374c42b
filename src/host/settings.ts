import * as vscode from 'vscode';

/** Changes a setting where it is decided, so that a workspace's or a language's cannot undo it. */
export async function changeSetting(
  key: string,
  value: unknown,
  document?: vscode.TextDocument,
): Promise<void> {
  const settings = vscode.workspace.getConfiguration(undefined, document);
  const values = settings.inspect(key);
  const { WorkspaceFolder, Workspace, Global } = vscode.ConfigurationTarget;
  const levels = [
    [values?.workspaceFolderLanguageValue, WorkspaceFolder, true],
    [values?.workspaceLanguageValue, Workspace, true],
    [values?.globalLanguageValue, Global, true],
    [values?.workspaceFolderValue, WorkspaceFolder, false],
    [values?.workspaceValue, Workspace, false],
  ] as const;
  const [, target = Global, inLanguage] = levels.find(([set]) => set !== undefined) ?? [];
  await settings.update(key, value, target, inLanguage ?? false);
}
