import type * as vscode from 'vscode';
import type { FoundSheet, Notes } from '../../domain/sheet/editing/notes';
import { SheetEditor } from '../../domain/sheet/editing/SheetEditor';
import type { SheetJob } from '../../protocol';
import { Queue } from '../Queue';
import { cutsAlike, cutSheet, type Cut, type Cutting } from './cutSheet';
import type { PageWork } from './PageWork';
import { haveSameContent, readSheetFiles } from './sheetFiles';
import { SheetWatcher } from './SheetWatcher';

/** How long an atlas may be gone before the image is taken to have none. */
const ATLAS_GRACE = 3000;

/** A user's sheet, kept in step with its files. */
export class OpenSheet implements vscode.Disposable {
  readonly editor: SheetEditor;
  /** Absent after a reload of the window, until a page has decoded the images again. */
  private cut: Cut | undefined;
  private atlasGoneSince: number | undefined;
  private isDisposed = false;
  private readonly watcher: SheetWatcher;
  private readonly queue = new Queue();

  constructor(
    readonly uri: vscode.Uri,
    start: { notes: Notes; found: FoundSheet; cut?: Cut },
    private readonly work: PageWork,
    filesChanged: () => void,
  ) {
    this.editor = new SheetEditor(start.found, start.notes);
    this.watcher = new SheetWatcher(uri, filesChanged);
    this.watcher.watch([]);
    if (start.cut) this.keep(start.cut);
  }

  getJob(): SheetJob | undefined {
    return this.cut?.job;
  }

  /** Reads the files again. If that fails, all stays as it was. */
  refresh(): Promise<Cut> {
    return this.queue.add(() => this.reread());
  }

  recut(change: Cutting): Promise<void> {
    return this.queue.add(async () => {
      const cut = await this.cutWith({ ...this.notes(), ...change });
      this.editor.apply({ ...this.notes(), ...change }, cut.found);
    });
  }

  undo(): Promise<void> {
    return this.queue.add(async () => {
      const earlier = this.editor.peekUndo();
      const needsCutting = earlier && !cutsAlike(earlier, this.notes());
      const cut = needsCutting ? await this.cutWith(earlier) : undefined;
      // What was done while the image was being cut goes too.
      while (cut && this.editor.peekUndo() !== earlier) this.editor.undo();
      this.editor.undo(cut?.found);
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.watcher.dispose();
  }

  private notes(): Notes {
    return this.editor.getSheet().notes;
  }

  private async reread(): Promise<Cut> {
    const files = await readSheetFiles(this.uri);
    const last = this.cut;
    if (last?.files.atlas && !files.atlas) {
      this.atlasGoneSince ??= Date.now();
      if (Date.now() - this.atlasGoneSince < ATLAS_GRACE) {
        if (!this.isDisposed) this.watcher.callBackIn(ATLAS_GRACE);
        return last;
      }
    }
    this.atlasGoneSince = undefined;
    if (last && haveSameContent(last.files, files)) return last;
    const cut = this.keep(await cutSheet(files, this.notes(), this.work));
    this.editor.replace(this.notes(), cut.found);
    return cut;
  }

  private async cutWith(cutting: Cutting): Promise<Cut> {
    const files = this.cut?.files ?? (await readSheetFiles(this.uri));
    return this.keep(await cutSheet(files, cutting, this.work));
  }

  private keep(cut: Cut): Cut {
    this.cut = cut;
    if (!this.isDisposed) this.watcher.watch(cut.files.names);
    return cut;
  }
}
