// VS Code's events, as the inputs of the `EditorController`.

import * as vscode from 'vscode';
import type { EditorEvent } from '../../domain/input/EditorController';
import { CurrentEditor } from './CurrentEditor';

type Report = (...events: EditorEvent[]) => void;

/** The exit codes of Ctrl+C and Ctrl+Z in a shell, and of Ctrl+C on Windows. They are no failure. */
const INTERRUPTED = [130, 146, 148, 0xc000013a, 0xc000013a | 0];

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
    workspace.onDidSaveTextDocument((document) => {
      if (isCurrent(document)) report('saved');
    }),
    languages.onDidChangeDiagnostics(({ uris }) => {
      const uri = current.editor?.document.uri.toString();
      if (uris.some((each) => each.toString() === uri)) report(errors());
    }),
  );
}

function listenToWork(report: Report): vscode.Disposable {
  const { tasks, window } = vscode;
  const running = new Set<vscode.TaskExecution | vscode.Terminal>();
  const start = (work: vscode.TaskExecution | vscode.Terminal): void => {
    running.add(work);
    report('workStarted');
  };
  const end = (work: vscode.TaskExecution | vscode.Terminal, exitCode?: number): void => {
    if (!running.delete(work)) return;
    const events: EditorEvent[] = running.size === 0 ? ['allWorkEnded'] : [];
    if (exitCode !== undefined && !INTERRUPTED.includes(exitCode))
      events.push(exitCode === 0 ? 'workPassed' : 'workFailed');
    report(...events);
  };
  // A watcher never ends, so it is not waited for.
  const startTask = (execution: vscode.TaskExecution): void => {
    if (!execution.task.isBackground) start(execution);
  };
  tasks.taskExecutions.forEach(startTask);
  return vscode.Disposable.from(
    tasks.onDidStartTask(({ execution }) => startTask(execution)),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) => end(execution, exitCode)),
    tasks.onDidEndTask(({ execution }) => end(execution)),
    window.onDidStartTerminalShellExecution(({ terminal }) => start(terminal)),
    window.onDidEndTerminalShellExecution(({ terminal, exitCode }) => end(terminal, exitCode)),
    window.onDidCloseTerminal((terminal) => end(terminal)),
  );
}
