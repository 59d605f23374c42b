import * as vscode from 'vscode';
import { Cancelled } from '../../interruptions';
import { forNotification } from '../../plainText';
import type { Progress } from './writeTogether';

/** Work that ends sooner shows no notification, which would only flash. */
const QUIET_MS = 400;

/** Rejects with `Cancelled` if the user cancels, once the work has heeded its signal. */
export async function withProgress<Result>(
  title: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const control = new AbortController();
  let bar: vscode.Progress<{ increment: number }> | undefined;
  let shown = 0;
  const report = (share: number): void => {
    const increment = Math.floor(100 * share) - shown;
    if (!bar || increment <= 0) return;
    bar.report({ increment });
    shown += increment;
  };
  const result = work({ signal: control.signal, report });
  const timer = setTimeout(() => {
    const location = vscode.ProgressLocation.Notification;
    const options = { title: forNotification(title), location, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      bar = progress;
      token.onCancellationRequested(() => control.abort(new Cancelled()));
      return Promise.allSettled([result]);
    });
  }, QUIET_MS);
  return result.finally(() => clearTimeout(timer));
}
