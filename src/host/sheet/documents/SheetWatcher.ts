import * as vscode from 'vscode';
import { atlasStem, baseName, normalizeName } from '../fileNames';
import { beside, nameOf } from '../sheetFiles';
import { ENDING } from './CorrectionsFile';

/** One save gives two or three events. VS Code has collected them already, and sends them together. */
const DEBOUNCE_MS = 10;
/** A new watcher takes a while to start, and does not say when it has. */
const START_UP_MS = 1500;

const isFolder = (name: string): boolean => name.endsWith('/');

/** Calls back when a sheet's files change, or a file with a matching name appears. */
export class SheetWatcher implements vscode.Disposable {
  private readonly watchers = new Map<string, vscode.Disposable>();
  private hasSeenEvent = false;
  private stems: readonly string[] = [];
  /** The paths of a folder of frames and its subfolders, in which every file counts. */
  private folders = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Some file systems report no changes, so the window regaining focus counts as a change. */
  private readonly focusListener = vscode.window.onDidChangeWindowState(({ focused }) => {
    if (focused && !this.wasFocused) this.notifyAfter(DEBOUNCE_MS);
    this.wasFocused = focused;
  });
  private wasFocused = vscode.window.state.focused;

  constructor(
    private readonly opened: vscode.Uri,
    /** `isSure` is false if the files only may have changed. */
    private readonly changed: (isSure: boolean) => void,
  ) {
    this.notifyAfter(START_UP_MS);
  }

  watch(names: readonly string[]): void {
    const all = [nameOf(this.opened), ...names];
    const [folders, files] = [all.filter(isFolder), all.filter((name) => !isFolder(name))];
    // The files of a folder of frames are among those in its folders.
    const named = folders.length > 0 ? files.slice(0, 1) : files;
    const whole = folders.map((name) => beside(this.opened, name.slice(0, -1)));
    this.stems = named.map((name) => normalizeName(atlasStem(baseName(name))));
    this.folders = new Set(whole.map(({ path }) => path));
    for (const folder of [
      ...named.map((name) => beside(beside(this.opened, name), '.')),
      ...whole,
    ]) {
      if (!this.watchers.has(folder.path)) this.watchers.set(folder.path, this.watchFolder(folder));
    }
  }

  notifyAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const isSure = this.hasSeenEvent;
      this.hasSeenEvent = false;
      this.changed(isSure);
    }, delay);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.focusListener.dispose();
    for (const watcher of this.watchers.values()) watcher.dispose();
  }

  private watchFolder(folder: vscode.Uri): vscode.Disposable {
    // Watches the whole folder, because a file's name could be mistaken for a glob.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, '*'),
    );
    const onEvent = (uri: vscode.Uri): void => {
      const name = normalizeName(nameOf(uri));
      const isNamedAlike = this.stems.some((stem) => `${name}.`.startsWith(`${stem}.`));
      if (!isNamedAlike && !this.folders.has(folder.path)) return;
      this.hasSeenEvent ||= !name.endsWith(ENDING);
      this.notifyAfter(DEBOUNCE_MS);
    };
    return vscode.Disposable.from(
      watcher.onDidChange(onEvent),
      watcher.onDidCreate(onEvent),
      watcher.onDidDelete(onEvent),
      watcher,
    );
  }
}
