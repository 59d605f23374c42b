// VS Code's events, as the inputs of the `EditorController`.

import * as vscode from 'vscode';
import type { EditorEvent } from '../../domain/input/EditorController';
import { CurrentEditor } from './CurrentEditor';
import { listenToWork } from './workEvents';

type Report = (...events: EditorEvent[]) => void;

export function listenToEditor(report: Report): vscode.Disposable {
  return vscode.Disposable.from(listenToWindow(report), listenToText(report), listenToWork(report));
}

function listenToWindow(report: Report): vscode.Disposable {
  const tell = ({ focused, active }: vscode.WindowState): void =>
    report(!focused ? 'windowLeft' : active ? 'windowUsed' : 'windowUnused');
  tell(vscode.window.state);
  return vscode.window.onDidChangeWindowState(tell);
}

function listenToText(report: Report): vscode.Disposable {
  const { languages, window, workspace } = vscode;
  const errors = (): EditorEvent => {
    const problems = current.editor ? languages.getDiagnostics(current.editor.document.uri) : [];
    const hasErrors = problems.some(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
    return hasErrors ? 'errorsFound' : 'errorsMended';
  };
  const current = new CurrentEditor(() => report('moved', 'fileLeft', errors()));
  const isCurrent = (document: vscode.TextDocument): boolean =>
    document === current.editor?.document;
  let isAutoSave = false;
  report(errors());
  return vscode.Disposable.from(
    current,
    window.onDidChangeTextEditorSelection(({ textEditor }) => {
      if (textEditor === current.editor) report('moved');
    }),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      if (textEditor === current.editor) report('moved');
    }),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (isCurrent(document) && contentChanges.length > 0) report('typed');
    }),
    // Auto Save would have it nod at every pause.
    workspace.onWillSaveTextDocument(({ document, reason }) => {
      if (isCurrent(document)) isAutoSave = reason === vscode.TextDocumentSaveReason.AfterDelay;
    }),
    workspace.onDidSaveTextDocument((document) => {
      if (isCurrent(document) && !isAutoSave) report('saved');
    }),
    languages.onDidChangeDiagnostics(({ uris }) => {
      const uri = current.editor?.document.uri.toString();
      if (uris.some((each) => each.toString() === uri)) report(errors());
    }),
  );
}
