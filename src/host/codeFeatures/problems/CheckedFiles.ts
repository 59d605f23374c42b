import * as vscode from 'vscode';
import { exists } from '../../sheet/sheetFiles';
import type { CodeImages } from '../CodeImages';
import type { Diagnostics } from './Diagnostics';
import type { JudgedFile } from './judgeFile';

/** One save gives several events, and typing many. */
const PAUSE_MS = 200;

interface Checked {
  readonly uri: vscode.Uri;
  readonly images: readonly string[];
  readonly watching: vscode.Disposable;
}

/** The files in which a check found problems. These are kept current, open or not. */
export class CheckedFiles implements vscode.Disposable {
  private readonly files = new Map<string, Checked>();
  private readonly due = new Map<string, vscode.Uri>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private listeners: vscode.Disposable | undefined;

  constructor(
    private readonly diagnostics: Diagnostics,
    private readonly images: CodeImages,
  ) {}

  has(uri: vscode.Uri): boolean {
    return this.files.has(uri.toString());
  }

  keep({ uri, images }: Pick<JudgedFile, 'uri' | 'images'>): void {
    const watching = vscode.Disposable.from(...images.map((image) => this.images.watch(image)));
    this.files.get(uri.toString())?.watching.dispose();
    this.files.set(uri.toString(), { uri, images: images.map(String), watching });
    this.listeners ??= this.listen();
  }

  refresh(isChanged: (file: Checked) => boolean = () => true): void {
    const changed = [...this.files].filter(([, file]) => isChanged(file));
    if (changed.length === 0) return;
    for (const [key, { uri }] of changed) this.due.set(key, uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.updateDue(), PAUSE_MS);
  }

  refreshOne(uri: vscode.Uri): void {
    const file = this.files.get(uri.toString());
    if (file) this.refresh((each) => each === file);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.due.clear();
    for (const { uri } of this.files.values()) this.drop(uri);
  }

  private drop(uri: vscode.Uri): void {
    this.diagnostics.clear(uri);
    this.files.get(uri.toString())?.watching.dispose();
    this.files.delete(uri.toString());
    if (this.files.size > 0) return;
    this.listeners?.dispose();
    this.listeners = undefined;
  }

  private async updateDue(): Promise<void> {
    for (const [key, uri] of this.due) {
      this.due.delete(key);
      // The document of a deleted file may linger, and would still be read.
      const judged =
        (await exists(uri)) && (await this.diagnostics.update(uri).catch(() => false as const));
      // One whose image has gone keeps watching it, since some programs delete before they save.
      if (!judged) this.drop(uri);
      else if (judged.images.length > 0 && this.has(uri)) this.keep(judged);
    }
  }

  private listen(): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate((uri) => this.refreshOne(uri)),
      watcher.onDidChange((uri) => this.refreshOne(uri)),
      // A folder's deletion is one event.
      watcher.onDidDelete((gone) => this.refresh(({ uri }) => isWithin(uri, gone))),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.refreshOne(document.uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.refreshOne(uri)),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) this.move(oldUri, newUri);
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(({ removed }) => {
        for (const { uri } of this.files.values()) {
          if (removed.some((folder) => isWithin(uri, folder.uri))) this.drop(uri);
        }
      }),
      this.images.onDidChange((image) =>
        this.refresh(({ images }) => images.includes(image.toString())),
      ),
    );
  }

  private move(from: vscode.Uri, to: vscode.Uri): void {
    for (const { uri } of [...this.files.values()].filter((file) => isWithin(file.uri, from))) {
      const moved = to.with({ path: to.path + uri.path.slice(from.path.length) });
      this.keep({ uri: moved, images: [] });
      this.refreshOne(moved);
      this.drop(uri);
    }
  }
}

function isWithin(uri: vscode.Uri, folder: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${folder.toString()}/`);
}
