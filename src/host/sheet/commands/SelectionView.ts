import type { Frame } from '../../../domain/sprite/Sheet';
import type { Selection } from '../../../protocol/sheetEditor';
import type { FrameRef, Place } from '../../../sheet/document/corrections';
import type { SheetDocument } from '../documents/SheetDocument';
import type { ISheetView } from './SheetView';

/** The selection in an editor, or of a sheet that only commands have opened. */
export class SelectionView implements ISheetView {
  private static readonly pageless = new WeakMap<SheetDocument, SelectionView>();

  /** Not indexes, which an edit or a re-export would shift. */
  private picks: readonly FrameRef[] = [];
  private area: Place | undefined;
  private animation: string | undefined;
  /** A new page starts at 0, and so is behind. */
  private serial = 1;
  private changed = (): void => undefined;

  private constructor(
    private readonly document: SheetDocument,
    public showNotice: (text: string) => void,
  ) {}

  static withoutPage(document: SheetDocument, showNotice: (text: string) => void): SelectionView {
    const view = this.pageless.get(document) ?? new SelectionView(document, showNotice);
    this.pageless.set(document, view);
    return view;
  }

  /**
   * Takes over the one that commands have used so far, which one under way may still hold.
   * `changed` is called when a command, and not the page, has changed the selection.
   */
  static forPage(
    document: SheetDocument,
    showNotice: (text: string) => void,
    changed: () => void,
  ): SelectionView {
    const view = this.withoutPage(document, showNotice);
    this.pageless.delete(document);
    [view.showNotice, view.changed] = [showNotice, changed];
    return view;
  }

  getSelection(): Selection {
    const { area, animation, serial } = this;
    return { frames: this.getPicks(), area, animation, serial };
  }

  /** The page may be an edit behind, and name a frame that is gone. */
  takeFromPage({ frames, area, animation, serial = this.serial }: Selection): void {
    if (serial !== this.serial) return;
    const { sheet } = this.document;
    this.picks = frames.filter((index) => sheet.frames[index]).map((index) => sheet.refTo(index));
    [this.area, this.animation] = [area, animation];
  }

  getPicks(): readonly number[] {
    return this.picks.flatMap((ref) => this.document.sheet.indexOf(ref) ?? []);
  }

  getArea(): Place | undefined {
    return this.area;
  }

  setPicks(frames: readonly number[]): void {
    this.pickRegion(frames, undefined);
  }

  pickRegion(frames: readonly number[], area: Place | undefined): void {
    this.keepPicks(frames);
    this.area = area;
    this.serial++;
    this.changed();
  }

  /** The page is not told: by now the user may have selected something else there. */
  keepPicks(frames: readonly number[]): void {
    this.picks = frames.map((index) => this.document.sheet.refTo(index));
  }

  pickNew(frames: readonly number[]): void {
    this.setPicks(frames);
  }

  getUnnamed(): readonly Frame[] | undefined {
    const picks = this.getPicks();
    return picks.length > 0 ? picks.map((index) => this.document.sheet.frameAt(index)) : undefined;
  }

  getAnimation(): string | undefined {
    return this.document.sheet.named(this.animation)?.name;
  }

  showAnimation(name: string): void {
    this.animation = name;
    this.setPicks([]);
  }
}
