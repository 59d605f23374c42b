import type * as vscode from 'vscode';
import type { SheetJob } from '../../protocol/sprite';
import {
  NO_CORRECTIONS,
  type FoundSheet,
  type Corrections,
} from '../../sheet/document/corrections';
import { SheetHistory } from '../../sheet/document/SheetHistory';
import { Queue } from '../Queue';
import { cutWithSavedSettings, isSameCutting, cutSheet, type Cut, type Cutting } from './cutSheet';
import type { ImageJobs } from './ImageJobs';
import { haveSameContent } from './sheetFiles';
import { correctedFileOf, type SheetStore } from './SheetStore';
import { SheetWatcher } from './SheetWatcher';

/** Some programs delete an atlas before rewriting it, so a missing one is waited for. */
const MISSING_ATLAS_WAIT_MS = 3000;

/** A user's sheet, which is read again when its files change. */
export class OpenSheet implements vscode.Disposable {
  history: SheetHistory;
  /** The URI under which the corrections are stored. */
  correctedFile: string;
  /** Undefined after a quit or a reload, until a webview has decoded the images again. */
  private cut: Cut | undefined;
  private atlasGoneSince: number | undefined;
  private watcher: SheetWatcher | undefined;
  private isDisposed = false;
  private readonly queue = new Queue();

  constructor(
    readonly uri: vscode.Uri,
    start: { correctedFile: string; found: FoundSheet; cut?: Cut },
    private readonly sheetStore: SheetStore,
    private readonly imageJobs: ImageJobs,
    private readonly filesChanged: () => void,
  ) {
    this.correctedFile = start.correctedFile;
    this.history = new SheetHistory(start.found, sheetStore.loadCorrections(start.correctedFile));
    this.cut = start.cut;
    if (start.cut) this.watch();
  }

  getJob(): SheetJob | undefined {
    return this.cut?.job;
  }

  /** Reads the files again. If that fails, nothing changes. */
  refresh(): Promise<Cut> {
    this.watch();
    return this.queue.add(() => this.reread());
  }

  /** Writes over the atlas that this sheet comes from, which from then on holds its corrections. */
  overwriteSource(write: () => Thenable<void>): Promise<void> {
    return this.queue.add(async () => {
      const { faces, choices } = this.corrections();
      await write();
      const corrections = { ...NO_CORRECTIONS, faces, choices };
      try {
        const files = await this.sheetStore.readFiles(this.uri);
        const { found } = this.keep(await cutSheet(files, corrections, this.imageJobs));
        this.history.replace(corrections, found);
      } finally {
        // The file now includes the corrections. Drop them even if it cannot be read back, or they
        // would be applied twice.
        this.history = new SheetHistory(this.history.getSheet().found, corrections);
      }
    });
  }

  recut(change: Cutting): Promise<void> {
    return this.queue.add(async () => {
      const cut = await this.cutWith({ ...this.corrections(), ...change });
      this.history.apply({ ...this.corrections(), ...change }, cut.found);
    });
  }

  undo(): Promise<void> {
    return this.queue.add(async () => {
      const earlier = this.history.peekUndo();
      const needsCutting = earlier && !isSameCutting(earlier, this.corrections());
      const cut = needsCutting ? await this.cutWith(earlier) : undefined;
      // This also undoes any change made while the image was being cut.
      if (earlier) this.history.undoTo(earlier, cut?.found);
    });
  }

  /** Frees the watcher and the files' bytes until the next `refresh`. */
  release(): void {
    this.watcher?.dispose();
    this.watcher = this.cut = undefined;
  }

  /** Unlike `release`, this also stops pending work from watching the files again. */
  dispose(): void {
    this.isDisposed = true;
    this.release();
  }

  private watch(): void {
    if (this.isDisposed) return;
    this.watcher ??= new SheetWatcher(this.uri, this.filesChanged);
    this.watcher.watch(this.cut?.files.names ?? []);
  }

  private corrections(): Corrections {
    return this.history.getSheet().corrections;
  }

  private async reread(): Promise<Cut> {
    const files = await this.sheetStore.readFiles(this.uri);
    const last = this.cut;
    if (last?.files.atlas && !files.atlas) {
      this.atlasGoneSince ??= Date.now();
      if (Date.now() - this.atlasGoneSince < MISSING_ATLAS_WAIT_MS) {
        this.watcher?.notifyAfter(MISSING_ATLAS_WAIT_MS);
        return last;
      }
    }
    this.atlasGoneSince = undefined;
    if (last && haveSameContent(last.files, files)) return last;
    const correctedFile = correctedFileOf(this.uri, files);
    const currentCorrections = (): Corrections =>
      correctedFile === this.correctedFile
        ? this.corrections()
        : {
            ...this.sheetStore.loadCorrections(correctedFile),
            choices: this.corrections().choices,
          };
    const cut = this.keep(await cutWithSavedSettings(files, currentCorrections(), this.imageJobs));
    if (correctedFile === this.correctedFile) this.history.replace(currentCorrections(), cut.found);
    else this.history = new SheetHistory(cut.found, currentCorrections());
    this.correctedFile = correctedFile;
    return cut;
  }

  private async cutWith(cutting: Cutting): Promise<Cut> {
    const files = this.cut?.files ?? (await this.sheetStore.readFiles(this.uri));
    return this.keep(await cutSheet(files, cutting, this.imageJobs));
  }

  private keep(cut: Cut): Cut {
    this.cut = cut;
    this.watcher?.watch(cut.files.names);
    return cut;
  }
}
