import * as vscode from 'vscode';
import type { FocusHistory } from '../../panels/FocusHistory';
import { allTabs } from '../../panels/tabs';
import { sheetOf } from '../../sheetEditor/editorTabs';

/** The text editors, as the sheet editor needs them: which was used last, and how to get to one. */
export class CodeEditors implements vscode.Disposable {
  /** `FocusHistory` knows only those in sight, and a sheet often covers the code. */
  private last = vscode.window.activeTextEditor;
  private readonly listener = vscode.window.onDidChangeActiveTextEditor((editor) => {
    if (editor?.viewColumn !== undefined) this.last = editor;
  });

  constructor(private readonly history: FocusHistory) {}

  /** The text that the user was in last, or else one that is in sight. */
  current(): vscode.TextDocument {
    const { last } = this;
    const active = vscode.window.activeTextEditor;
    const isInText = active && active.document.uri.scheme !== 'output';
    const isLastOpen = last && tabsOf(last.document.uri).length > 0;
    const document = (!isInText && isLastOpen ? last : this.history.textEditor())?.document;
    if (!document)
      throw new Error('Put the cursor where the frames should go in a text editor first.');
    return document;
  }

  /** Gives it the keyboard. One that is not open yet opens so that the sheet stays in sight. */
  async show(uri: vscode.Uri, selection?: vscode.Range): Promise<vscode.TextEditor> {
    // A side of a diff has no tab of its own.
    const active = vscode.window.activeTextEditor;
    if (!selection && active?.document.uri.toString() === uri.toString() && !active.viewColumn)
      return active;
    const { all } = vscode.window.tabGroups;
    const groups = tabsOf(uri).map(({ group }) => group);
    const isFree = ({ activeTab }: vscode.TabGroup): boolean => !sheetOf(activeTab);
    const isLast = ({ viewColumn }: vscode.TabGroup): boolean =>
      viewColumn === this.last?.viewColumn;
    const free = all.filter(isFree);
    const group =
      groups.find(isLast) ?? groups.find(isFree) ?? groups[0] ?? free.find(isLast) ?? free[0];
    const viewColumn = group?.viewColumn ?? vscode.ViewColumn.Beside;
    return vscode.window.showTextDocument(uri, {
      viewColumn,
      preview: groups.length === 0,
      selection,
    });
  }

  dispose(): void {
    this.listener.dispose();
  }
}

function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  return allTabs().filter(
    ({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString(),
  );
}
