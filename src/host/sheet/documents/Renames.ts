import * as vscode from 'vscode';
import { describeFileError } from '../../fileErrors';
import { forNotification } from '../../plainText';
import { exists } from '../sheetFiles';
import { CorrectionsFile } from './CorrectionsFile';

/** Where a file has gone, or undefined if it has stayed. */
export type Rename = (uri: vscode.Uri) => vscode.Uri | undefined;
type Moves = vscode.FileRenameEvent['files'];

/** VS Code does not say when a rename has failed. */
const LONGEST_RENAME_MS = 5000;

/** Takes a corrections file along when its image is renamed or moved in VS Code. */
export class Renames implements vscode.Disposable {
  private readonly renamed = new vscode.EventEmitter<{
    rename: Rename;
    isByOtherProgram: boolean;
  }>();
  readonly onDidRename = this.renamed.event;
  private underWay: { done: Promise<void>; finish: () => void; hasHappened: boolean } | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles((event) => event.waitUntil(this.begin())),
    vscode.workspace.onDidRenameFiles(({ files }) => void this.finish(files)),
  );

  constructor(private readonly follow: (rename: Rename) => Promise<void>) {}

  /** During a rename, an image is for a moment missing, or without its corrections. */
  settled(): Promise<void> | undefined {
    return this.underWay?.done;
  }

  /** For a rename by another program, after which nothing in the user's folder is touched. */
  report(oldUri: vscode.Uri, newUri: vscode.Uri): Promise<void> {
    return this.announce([{ oldUri, newUri }], true);
  }

  dispose(): void {
    this.underWay?.finish();
    this.listeners.dispose();
  }

  /** Resolves once the last rename has been followed, which this one could otherwise overtake. */
  private begin(): Promise<void> {
    const last = this.underWay;
    if (!last?.hasHappened) last?.finish();
    let finish = (): void => undefined;
    const done = new Promise<void>((resolve) => {
      const timer = setTimeout(() => finish(), LONGEST_RENAME_MS);
      finish = () => {
        clearTimeout(timer);
        if (this.underWay?.done === done) this.underWay = undefined;
        resolve();
      };
    });
    this.underWay = { done, finish, hasHappened: false };
    return last?.done ?? Promise.resolve();
  }

  private async finish(moves: Moves): Promise<void> {
    // VS Code gives no warning of a rename that undoes another.
    if (this.underWay?.hasHappened !== false) await this.begin();
    const { underWay } = this;
    if (underWay) underWay.hasHappened = true;
    try {
      await Promise.all(moves.map(moveCorrections));
      await this.announce(moves, false);
    } finally {
      underWay?.finish();
    }
  }

  private async announce(moves: Moves, isByOtherProgram: boolean): Promise<void> {
    const rename = renameOf(moves);
    await this.follow(rename);
    this.renamed.fire({ rename, isByOtherProgram });
  }
}

export function renameOf(moves: Moves): Rename {
  return (uri) => {
    const move = moves.find(({ oldUri }) =>
      `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`),
    );
    return move?.newUri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) });
  };
}

async function moveCorrections({ oldUri, newUri }: Moves[number]): Promise<void> {
  const [from, to] = [new CorrectionsFile(oldUri), new CorrectionsFile(newUri)];
  if (!(await exists(from.uri))) return;
  await vscode.workspace.fs.rename(from.uri, to.uri).then(undefined, (error: unknown) => {
    const message = `${from.name} could not be renamed to ${to.name}: ${describeFileError(error)}.`;
    void vscode.window.showWarningMessage(forNotification(message));
  });
}
