import * as vscode from 'vscode';
import { tally, type Records } from '../../domain/records';
import { causeOf } from '../../domain/text';
import { forNotification } from '../plainText';

/**
 * Records that every window shares. `globalState` is written whole, so windows would overwrite each
 * other; here each entry is an empty file of its own, and adding one can disturb no other.
 */
export class RecordBook implements vscode.Disposable {
  wasRead = false;
  private readonly folder: vscode.Uri;
  private readonly entries = new Set<string>();
  private records = tally([]);
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(globalStorage: vscode.Uri) {
    this.folder = vscode.Uri.joinPath(globalStorage, 'records-v1');
  }

  get(): Records {
    return this.records;
  }

  /** Takes in what other windows have added. */
  async refresh(): Promise<Records> {
    const { fs } = vscode.workspace;
    // If the folder cannot be had, `add` says so when there is something to lose.
    const files = await fs
      .createDirectory(this.folder)
      .then(() => fs.readDirectory(this.folder))
      .then(undefined, () => []);
    this.wasRead = true;
    this.learn(files.map(([name]) => name));
    return this.records;
  }

  async add(entry: string): Promise<void> {
    if (this.entries.has(entry)) return;
    this.learn([entry]);
    try {
      await vscode.workspace.fs.createDirectory(this.folder);
      await vscode.workspace.fs.writeFile(
        vscode.Uri.joinPath(this.folder, entry),
        new Uint8Array(),
      );
    } catch (error) {
      const message = `Sidecade could not store your record: ${causeOf(error)}`;
      void vscode.window.showWarningMessage(forNotification(message));
    }
  }

  dispose(): void {
    this.changed.dispose();
  }

  private learn(entries: readonly string[]): void {
    const known = this.entries.size;
    for (const entry of entries) this.entries.add(entry);
    if (this.entries.size === known) return;
    this.records = tally(this.entries);
    this.changed.fire();
  }
}
