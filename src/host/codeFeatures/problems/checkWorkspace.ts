import * as vscode from 'vscode';
import type { SourceFiles } from '../SourceFiles';
import type { CheckedFiles } from './CheckedFiles';
import type { Diagnostics } from './Diagnostics';

export interface CheckResult {
  /** Counts of rectangles that have an image. */
  fine: number;
  suspect: number;
  /** The files that have a problem. */
  readonly flagged: vscode.Uri[];
  /** Source files and images. */
  readonly unreadable: Map<string, vscode.Uri>;
  isCancelled: boolean;
}

/** Reading a file is mostly waiting. */
const FILES_AT_ONCE = 4;

/** Judges the workspace's source files, and any others that are open. */
export function checkWorkspace(
  files: SourceFiles,
  open: readonly vscode.Uri[],
  diagnostics: Diagnostics,
  checked: CheckedFiles,
): Thenable<CheckResult> {
  const location = vscode.ProgressLocation.Notification;
  const options = { location, title: 'Checking sprites', cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const result: CheckResult = {
      fine: 0,
      suspect: 0,
      flagged: [],
      unreadable: new Map(),
      isCancelled: false,
    };
    const isWanted = (): boolean => !token.isCancellationRequested;

    const check = async (uri: vscode.Uri, isListed: boolean): Promise<void> => {
      const judged = await diagnostics.update(uri).catch(() => undefined);
      for (const bad of judged?.unreadable ?? [uri]) result.unreadable.set(bad.toString(), bad);
      if (!judged) return;
      result.fine += judged.fine;
      result.suspect += judged.suspect;
      if (judged.suspect === 0) return;
      result.flagged.push(uri);
      if (isListed) checked.keep(judged);
    };

    const checkAll = async (): Promise<void> => {
      const listed = await files.listWorkspace(token);
      const keys = new Set(listed.map(String));
      const all = [...listed, ...open.filter((uri) => !keys.has(String(uri)))];
      const waiting = all.values();
      let [done, shown] = [0, 0];
      const work = async (): Promise<void> => {
        for (const uri of waiting) {
          if (!isWanted()) return;
          await check(uri, keys.has(uri.toString()));
          const percent = Math.floor((100 * ++done) / all.length);
          if (percent === shown) continue;
          progress.report({
            message: `${done} of ${all.length} files`,
            increment: percent - shown,
          });
          shown = percent;
        }
      };
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
    };

    // A slow file does not delay the answer to Cancel.
    await Promise.race([checkAll(), new Promise((end) => token.onCancellationRequested(end))]);
    return { ...result, isCancelled: !isWanted() };
  });
}
