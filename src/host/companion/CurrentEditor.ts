import * as vscode from 'vscode';

/** The text editor that the user is in, or was in last if that is still in sight. */
export class CurrentEditor implements vscode.Disposable {
  editor: vscode.TextEditor | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(onChange: () => void) {
    const update = (): void => {
      const before = this.editor;
      this.editor = this.find();
      if (this.editor !== before) onChange();
    };
    this.editor = this.find();
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.window.onDidChangeVisibleTextEditors(update),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private find(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    // The Output view is a text editor too, but nobody types in it.
    return [activeTextEditor, this.editor, ...visibleTextEditors].find(
      (editor) =>
        editor && visibleTextEditors.includes(editor) && editor.document.uri.scheme !== 'output',
    );
  }
}
