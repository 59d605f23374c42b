import * as vscode from 'vscode';
import { FileCache } from '../../../sheet/code/find/FileCache';
import { ASEPRITE, IMAGE, SOURCE } from '../../../sheet/code/find/paths';
import { Project } from '../../../sheet/code/find/Project';
import { remember } from '../../../sheet/code/find/remember';
import { beside, nameOf, plainPath } from '../../sheet/sheetFiles';
import { filesAt } from './filesAt';

/** One save gives two or three events, and a checkout thousands. */
const DEBOUNCE_MS = 100;
const MOST_WATCHED_OUTSIDE = 20;

/** What is known of the files around source files, kept in step with the disk once it is used. */
export class Projects implements vscode.Disposable {
  /** Rises whenever what was found before may no longer hold. */
  generation = 0;
  private readonly caches = new Map<string, FileCache>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  around(uri: vscode.Uri): Project {
    remember(this.watchers, '', () => this.watchWorkspace());
    const cache = remember(this.caches, systemOf(uri), () => new FileCache(filesAt(uri)));
    const folder = vscode.workspace.getWorkspaceFolder(uri);
    return new Project(cache, plainPath(uri), folder && plainPath(folder.uri));
  }

  /** Outside the workspace only single folders are watched, since a tree there may be vast. */
  watchBeside(uri: vscode.Uri): void {
    if (vscode.workspace.getWorkspaceFolder(uri)) return;
    const folder = beside(uri, '.');
    remember(this.watchers, folder.toString(), () =>
      this.watch(new vscode.RelativePattern(folder, '*')),
    );
    const [oldest, ...others] = [...this.watchers].filter(([key]) => key);
    if (!oldest || others.length < MOST_WATCHED_OUTSIDE) return;
    oldest[1].dispose();
    this.watchers.delete(oldest[0]);
  }

  forget(uri: vscode.Uri, hasComeOrGone = false): void {
    const path = plainPath(uri);
    // What has no usual extension may be a folder.
    if (/\.[a-z]{1,4}$/.test(path) && ![IMAGE, ASEPRITE, SOURCE].some((kind) => kind.test(path)))
      return;
    if (this.caches.get(systemOf(uri))?.forget(path, hasComeOrGone)) this.announce();
  }

  /** For an answer that must not wait for a watcher's report. */
  refresh(): void {
    for (const cache of this.caches.values()) cache.refresh();
    this.generation++;
  }

  /** A listing that lacks this file is older than it, and may lack the images that came with it. */
  async catchUpWith(uri: vscode.Uri): Promise<void> {
    const { cache, folder } = this.around(uri);
    const isListed = (await cache.list(folder)).some(({ name }) => name === nameOf(uri));
    if (!isListed) this.refresh();
  }

  announce(): void {
    this.generation++;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onChange, DEBOUNCE_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const watcher of this.watchers.values()) watcher.dispose();
  }

  private watchWorkspace(): vscode.Disposable {
    const { window, workspace } = vscode;
    const recheck = (): void => {
      this.refresh();
      this.announce();
    };
    let wasFocused = window.state.focused;
    return vscode.Disposable.from(
      this.watch('**'),
      workspace.onDidChangeWorkspaceFolders(recheck),
      workspace.onDidRenameFiles(recheck),
      // Some file systems report no changes.
      window.onDidChangeWindowState(({ focused }) => {
        if (focused && !wasFocused) recheck();
        wasFocused = focused;
      }),
    );
  }

  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidChange((uri) => this.forget(uri));
    watcher.onDidCreate((uri) => this.forget(uri, true));
    watcher.onDidDelete((uri) => this.forget(uri, true));
    return watcher;
  }
}

function systemOf({ scheme, authority }: vscode.Uri): string {
  return `${scheme}://${authority}`;
}
