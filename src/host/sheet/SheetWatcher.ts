import * as vscode from 'vscode';
import { atlasStem, baseName, fold } from './fileNames';
import { beside, nameOf } from './sheetFiles';

/** One save gives two or three events, and some programs delete the file first. */
const SETTLE = 40;

/** Calls back once a sheet's files, or files that could join them, have changed. */
export class SheetWatcher implements vscode.Disposable {
  private readonly watchers = new Map<string, vscode.Disposable>();
  private stems: string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Some file systems report no changes, so coming back from the paint program counts as one. */
  private readonly onReturn = vscode.window.onDidChangeWindowState(({ focused }) => {
    if (focused && !this.wasFocused) this.callBackIn(SETTLE);
    this.wasFocused = focused;
  });
  private wasFocused = vscode.window.state.focused;

  constructor(
    private readonly opened: vscode.Uri,
    private readonly changed: () => void,
  ) {}

  watch(names: readonly string[]): void {
    const all = [nameOf(this.opened), ...names];
    this.stems = all.map((name) => fold(atlasStem(baseName(name))));
    for (const name of all) {
      const folder = vscode.Uri.joinPath(beside(this.opened, name), '..');
      if (!this.watchers.has(folder.path)) this.watchers.set(folder.path, this.watchFolder(folder));
    }
  }

  callBackIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.changed, delay);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.onReturn.dispose();
    for (const watcher of this.watchers.values()) watcher.dispose();
  }

  private watchFolder(folder: vscode.Uri): vscode.Disposable {
    // The whole folder, as a file's name could read as a glob.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, '*'),
    );
    const notice = (uri: vscode.Uri): void => {
      const name = fold(nameOf(uri));
      if (this.stems.some((stem) => `${name}.`.startsWith(`${stem}.`))) this.callBackIn(SETTLE);
    };
    return vscode.Disposable.from(
      watcher.onDidChange(notice),
      watcher.onDidCreate(notice),
      watcher.onDidDelete(notice),
      watcher,
    );
  }
}
