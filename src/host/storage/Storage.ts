import * as vscode from 'vscode';
import { forNotification } from '../plainText';
import { PostponedWrites } from './PostponedWrites';
import { RecordBook } from './RecordBook';
import { reportSetAside } from './setAside';
import { SharedState } from './SharedState';
import { StorageFolder } from './StorageFolder';
import { Store } from './Store';

/** All that Sidecade keeps: this workspace's games, and the records that follow the user. */
export class Storage {
  readonly writes: PostponedWrites;
  readonly store: Store;
  readonly records: RecordBook;
  private readonly followers = new Map<string, () => void>();
  private catchingUp: Promise<void> | undefined;

  private constructor(
    context: vscode.ExtensionContext,
    private readonly shared: SharedState | undefined,
  ) {
    this.writes = new PostponedWrites(shared ?? context.workspaceState);
    context.subscriptions.push(this.writes);
    this.store = new Store(this.writes, reportSetAside);
    // Opening a source file starts Sidecade, and must bring up no message.
    this.store.hold();
    this.records = new RecordBook(new StorageFolder(context, 'records-v1'), this.store, (cause) => {
      const message = `Sidecade could not store your record, and will try again: ${cause}.`;
      void vscode.window.showWarningMessage(forNotification(message));
    });
  }

  static async open(context: vscode.ExtensionContext): Promise<Storage> {
    // On a desktop a folder has only one window.
    if (vscode.env.uiKind === vscode.UIKind.Desktop) return new Storage(context, undefined);
    const { workspaceFile, workspaceFolders } = vscode.workspace;
    const workspace = (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString() ?? '';
    const folderNamed = (name: string): StorageFolder =>
      new StorageFolder(context, 'tabs-v1', name);
    return new Storage(
      context,
      await SharedState.open(context.workspaceState, workspace, folderNamed),
    );
  }

  /** `reload` is called when another tab has stored something else under `key`. */
  follow(key: string, reload: () => void): void {
    this.followers.set(key, reload);
  }

  /** Takes in what another tab has stored under a key that nothing follows, if anything. */
  async catchUp(key: string): Promise<boolean> {
    return (await this.shared?.catchUpOne(key)) ?? false;
  }

  /** Takes in what other windows and tabs have stored. */
  refresh(): void {
    void this.whenCurrent(() => this.records.refresh());
  }

  /** Runs `action` once other tabs' changes are in: at once if it can, and always in order. */
  whenCurrent<T>(action: () => T): T | Promise<T> {
    if (!this.catchingUp && this.shared?.mayBeStale()) {
      this.catchingUp = this.shared.catchUp([...this.followers.keys()]).then((changed) => {
        this.catchingUp = undefined;
        for (const key of changed) this.followers.get(key)?.();
      });
    }
    return this.inOrder(action);
  }

  /** Runs `action` after those that are waiting, and does not look for other tabs' changes. */
  inOrder<T>(action: () => T): T | Promise<T> {
    const act = (): T => {
      this.store.release();
      return action();
    };
    return this.catchingUp ? this.catchingUp.then(act) : act();
  }
}
