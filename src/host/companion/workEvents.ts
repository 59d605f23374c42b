import * as vscode from 'vscode';
import type { EditorEvent } from '../../domain/input/EditorController';

/** The exit codes of Ctrl+C and Ctrl+Z in a shell, and of Ctrl+C on Windows. They are no failure. */
const INTERRUPTED = [130, 146, 148, 0xc000013a, 0xc000013a | 0];

/** A task, or the process of a terminal in which a command runs. */
type Work = vscode.TaskExecution | number | undefined;

/** Reports each task and terminal command as it starts, and once as it ends. */
export function listenToWork(report: (...events: EditorEvent[]) => void): vscode.Disposable {
  const { tasks, window } = vscode;
  const running = new Set<Work>();
  /** A task's terminal also reports the task as a command, and may never report its end. */
  const taskProcesses = new Set<Work>();
  const start = (work: Work): void => {
    if (running.has(work) || taskProcesses.has(work)) return;
    running.add(work);
    report('workStarted');
  };
  const end = (work: Work, exitCode?: number): void => {
    if (!running.delete(work)) return;
    if (exitCode === undefined || INTERRUPTED.includes(exitCode)) report('workEnded');
    else report('workEnded', exitCode === 0 ? 'workPassed' : 'workFailed');
  };
  // A watcher never ends, so it is not waited for.
  const startTask = (execution: vscode.TaskExecution): void => {
    if (!execution.task.isBackground) start(execution);
  };
  const endIn = (terminal: vscode.Terminal, exitCode?: number): Thenable<void> =>
    terminal.processId.then((id) => end(id, exitCode));
  tasks.taskExecutions.forEach(startTask);
  return vscode.Disposable.from(
    tasks.onDidStartTask(({ execution }) => startTask(execution)),
    tasks.onDidStartTaskProcess(({ processId }) => {
      taskProcesses.add(processId);
      end(processId);
    }),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) => end(execution, exitCode)),
    tasks.onDidEndTask(({ execution }) => end(execution)),
    window.onDidStartTerminalShellExecution(({ terminal }) => terminal.processId.then(start)),
    window.onDidEndTerminalShellExecution(({ terminal, exitCode }) => endIn(terminal, exitCode)),
    window.onDidCloseTerminal((terminal) => endIn(terminal)),
  );
}
