import type * as vscode from 'vscode';
import { NO_NOTES, type FoundSheet, type Notes } from '../../domain/sheet/editing/notes';
import { SheetEditor } from '../../domain/sheet/editing/SheetEditor';
import type { SheetJob } from '../../protocol';
import { Queue } from '../Queue';
import { cutAsRemembered, cutsAlike, cutSheet, type Cut, type Cutting } from './cutSheet';
import type { PageWork } from './PageWork';
import { haveSameContent } from './sheetFiles';
import { subjectOf, type Shelf } from './Shelf';
import { SheetWatcher } from './SheetWatcher';

/** How long an atlas may be gone before the image is taken to have none. */
const ATLAS_GRACE = 3000;

/** A user's sheet, kept in step with its files. */
export class OpenSheet implements vscode.Disposable {
  editor: SheetEditor;
  /** The file that the notes are about. */
  subject: string;
  /** Absent after a quit or a reload, until a page has decoded the images again. */
  private cut: Cut | undefined;
  private atlasGoneSince: number | undefined;
  private watcher: SheetWatcher | undefined;
  private isDisposed = false;
  private readonly queue = new Queue();

  constructor(
    readonly uri: vscode.Uri,
    start: { subject: string; found: FoundSheet; cut?: Cut },
    private readonly shelf: Shelf,
    private readonly work: PageWork,
    private readonly filesChanged: () => void,
  ) {
    this.subject = start.subject;
    this.editor = new SheetEditor(start.found, shelf.loadNotes(start.subject));
    this.cut = start.cut;
    if (start.cut) this.watch();
  }

  getJob(): SheetJob | undefined {
    return this.cut?.job;
  }

  /** Reads the files again. If that fails, all stays as it was. */
  refresh(): Promise<Cut> {
    this.watch();
    return this.queue.add(() => this.reread());
  }

  /** Writes over the atlas that this sheet comes from, which from then on holds its corrections. */
  overwriteSource(write: () => Thenable<void>): Promise<void> {
    return this.queue.add(async () => {
      const { faces, choices } = this.notes();
      await write();
      const notes = { ...NO_NOTES, faces, choices };
      try {
        const files = await this.shelf.readFiles(this.uri);
        const { found } = this.keep(await cutSheet(files, notes, this.work));
        this.editor.replace(notes, found);
      } finally {
        // Even if it cannot be read back now, or the corrections would later be made twice.
        this.editor = new SheetEditor(this.editor.getSheet().found, notes);
      }
    });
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
      if (earlier) this.editor.undoTo(earlier, cut?.found);
    });
  }

  /** Lets go of the watcher and the files' bytes. The next `refresh` takes them up again. */
  release(): void {
    this.watcher?.dispose();
    this.watcher = this.cut = undefined;
  }

  /** For good: work that is still under way will not watch the files again. */
  dispose(): void {
    this.isDisposed = true;
    this.release();
  }

  private watch(): void {
    if (this.isDisposed) return;
    this.watcher ??= new SheetWatcher(this.uri, this.filesChanged);
    this.watcher.watch(this.cut?.files.names ?? []);
  }

  private notes(): Notes {
    return this.editor.getSheet().notes;
  }

  private async reread(): Promise<Cut> {
    const files = await this.shelf.readFiles(this.uri);
    const last = this.cut;
    if (last?.files.atlas && !files.atlas) {
      this.atlasGoneSince ??= Date.now();
      if (Date.now() - this.atlasGoneSince < ATLAS_GRACE) {
        this.watcher?.callBackIn(ATLAS_GRACE);
        return last;
      }
    }
    this.atlasGoneSince = undefined;
    if (last && haveSameContent(last.files, files)) return last;
    const subject = subjectOf(this.uri, files);
    const notesNow = (): Notes =>
      subject === this.subject
        ? this.notes()
        : { ...this.shelf.loadNotes(subject), choices: this.notes().choices };
    const cut = this.keep(await cutAsRemembered(files, notesNow(), this.work));
    if (subject === this.subject) this.editor.replace(notesNow(), cut.found);
    else this.editor = new SheetEditor(cut.found, notesNow());
    this.subject = subject;
    return cut;
  }

  private async cutWith(cutting: Cutting): Promise<Cut> {
    const files = this.cut?.files ?? (await this.shelf.readFiles(this.uri));
    return this.keep(await cutSheet(files, cutting, this.work));
  }

  private keep(cut: Cut): Cut {
    this.cut = cut;
    this.watcher?.watch(cut.files.names);
    return cut;
  }
}
