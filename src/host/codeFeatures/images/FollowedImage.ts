import * as vscode from 'vscode';
import { isSameCorrections } from '../../../sheet/document/writeCorrections';
import { Queue } from '../../Queue';
import type { SheetDocument } from '../../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../../sheet/documents/SheetDocuments';
import { SheetWatcher } from '../../sheet/documents/SheetWatcher';
import { haveSameContent } from '../../sheet/loading/readSheetFiles';
import { beside, nameOf } from '../../sheet/sheetFiles';
import { ImageVersion, readImageFiles } from './ImageVersion';

/** The latest version of one image file. */
export class FollowedImage {
  version: ImageVersion | undefined;
  private failure: { readonly error: unknown } | undefined;
  private stamp: string | undefined;
  private watchers = 0;
  private watcher: SheetWatcher | undefined;
  private reading: Promise<void> | undefined;
  /** Whether it has been watched ever since it was last read. */
  private isCurrent = false;
  /** A reading that has not begun serves all who ask meanwhile. */
  private isReadingQueued = false;
  private readonly queue = new Queue();

  constructor(
    private readonly uri: vscode.Uri,
    private readonly documents: SheetDocuments,
    private readonly changed: () => void,
  ) {}

  isWatched(): boolean {
    return this.watchers > 0;
  }

  belongsTo(document: SheetDocument): boolean {
    const files = this.version?.files;
    return files !== undefined && this.documents.find({ uri: this.uri, files }) === document;
  }

  async latest(): Promise<ImageVersion> {
    await (this.isCurrent || this.isReadingQueued ? this.reading : this.refresh(false));
    if (!this.version) throw this.failure?.error;
    return this.version;
  }

  watch(): vscode.Disposable {
    if (this.watchers++ === 0) {
      this.watcher = new SheetWatcher(this.uri, (isSure) => void this.refresh(isSure));
      this.watcher.watch(this.version?.files.names ?? []);
    }
    return new vscode.Disposable(() => {
      if (--this.watchers === 0) this.stopWatching();
    });
  }

  stopWatching(): void {
    this.watcher?.dispose();
    [this.watcher, this.isCurrent] = [undefined, false];
  }

  /** Unless `isThorough`, files of the same size and date are taken to be the same. */
  refresh(isThorough: boolean): Promise<void> {
    this.isReadingQueued = true;
    return (this.reading = this.queue.add(async () => {
      this.isReadingQueued = false;
      const [before, wasRead, { watcher }] = [this.version, this.version ?? this.failure, this];
      try {
        this.version = await this.read(isThorough);
      } catch (error) {
        [this.version, this.failure] = [undefined, { error }];
      }
      this.watcher?.watch(this.version?.files.names ?? []);
      this.isCurrent = watcher !== undefined && watcher === this.watcher;
      if (wasRead && this.watcher && this.version !== before) this.changed();
    }));
  }

  private async read(isThorough: boolean): Promise<ImageVersion> {
    const { uri, version } = this;
    const stamp = await this.readStamp();
    const isSame = version && !isThorough && stamp !== undefined && stamp === this.stamp;
    const files = isSame ? version.files : await readImageFiles(uri);
    const corrections = await this.documents.readCorrectionsOf({ uri, files });
    this.stamp = stamp;
    return version &&
      haveSameContent(version.files, files) &&
      isSameCorrections(version.corrections, corrections)
      ? version
      : new ImageVersion(uri, files, corrections, version);
  }

  /** The folder's date tells of a new atlas. Undefined if a file is missing or has no date. */
  private async readStamp(): Promise<string | undefined> {
    const names = ['.', ...(this.version?.files.names ?? [nameOf(this.uri)])];
    const stats = await Promise.all(
      names.map((name) => vscode.workspace.fs.stat(beside(this.uri, name))),
    ).catch(() => undefined);
    return stats?.slice(1).every(({ mtime }) => mtime > 0)
      ? stats.map(({ mtime, size }) => `${mtime} ${size}`).join()
      : undefined;
  }
}
