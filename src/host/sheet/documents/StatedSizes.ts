import type * as vscode from 'vscode';
import type { Statement } from '../../../sheet/code/statedSize';
import type { SheetFiles } from '../loading/SheetFiles';
import type { SheetDocument } from './SheetDocument';
import { isPlainImage } from './SheetSource';

/** A sheet waits no longer for the search. It is cut again if an answer comes later. */
const LONGEST_WAIT_MS = 3000;

export interface IStatementSearch {
  /** Unless `isThorough`, a large project is taken to be as the watchers have reported it. */
  find(image: vscode.Uri, options: { isThorough: boolean }): Promise<Statement[]>;
  /** An earlier answer may no longer hold. */
  readonly onDidChange: vscode.Event<void>;
}

/** Brings the frame sizes that code states to the documents. No search takes up a document's turn. */
export class StatedSizes {
  search: IStatementSearch | undefined;

  /** For a sheet that has no document yet. Undefined if the search is still going on. */
  findFor(uri: vscode.Uri, files: SheetFiles): Promise<Statement[] | undefined> {
    return orGiveUp(this.find(uri, files, true));
  }

  /** Resolves once a new cut, if there is to be one, is the document's next turn. */
  async update(document: SheetDocument): Promise<void> {
    const restate = (statements: readonly Statement[]): void =>
      // If the cut fails, the sheet stays as it is.
      void document.inTurn(() => document.restate(statements)).catch(() => undefined);
    await orGiveUp(this.find(document.uri, document.source.cut.files, false).then(restate));
  }

  private async find(
    uri: vscode.Uri,
    files: SheetFiles,
    isThorough: boolean,
  ): Promise<Statement[]> {
    if (!this.search || !isPlainImage(files)) return [];
    return this.search.find(uri, { isThorough }).catch(() => []);
  }
}

function orGiveUp<T>(work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), LONGEST_WAIT_MS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
