import * as vscode from 'vscode';
import type { Pointing } from '../../../protocol/sheetEditor';
import { rewrite } from '../../../sheet/code/rewrite';
import { canBeMoved, placeFor } from '../../../sheet/code/write/picking';
import { placeOf, type Place } from '../../../sheet/document/corrections';
import { allTabs } from '../../panels/tabs';
import type { SheetDocument } from '../../sheet/documents/SheetDocument';
import { nameOf } from '../../sheet/sheetFiles';
import type { EditorPage } from '../../sheetEditor/EditorPage';
import { openEditor, sheetOf } from '../../sheetEditor/editorTabs';
import type { CodeContext } from '../CodeContext';
import type { PlaceInCode } from '../placeAt';
import type { CodeEditors } from './CodeEditors';
import { applyEdits, moveTo } from './editing';
import { pagesOf } from './pagesOf';
import { GONE, Pick } from './Pick';

/** Show on Sheet and Pick on Sheet. There is one rectangle on show at a time. */
export class SheetPointer implements vscode.Disposable {
  private readonly pages = new Set<EditorPage>();
  private shown: { sheet: SheetDocument; pointing?: Pointing } | undefined;
  private pick: Pick | undefined;

  constructor(
    private readonly context: CodeContext,
    private readonly code: CodeEditors,
  ) {}

  show(at: PlaceInCode): Promise<void> {
    return this.point(at, false);
  }

  /** Resolves once the sheet is open, since the click may never come. */
  startPick(at: PlaceInCode): Promise<void> {
    if (canBeMoved(at.place)) return this.point(at, true);
    throw new Error(
      `The numbers of ${labelOf(at)} come from a loop, a grid or another line, so a frame cannot replace them.`,
    );
  }

  /** Without a frame, it cancels. A frame that will not do is refused, and the pick goes on. */
  async finishPick(from: EditorPage, frame: Place | undefined): Promise<void> {
    const { pick } = this;
    if (!pick || from.target.document !== this.shown?.sheet) return;
    if (!frame) {
      this.clear();
      await this.code.show(pick.code.uri);
      return;
    }
    const file = await this.context.files.read(pick.code.uri);
    if (pick !== this.pick) return;
    if (file.version !== pick.code.version) return this.finishPick(from, frame);
    const place = placeFor(file.places, pick.span);
    const old = place && canBeMoved(place) && place.frames[0];
    if (!old) {
      this.abandon(GONE);
      return;
    }
    if (frame.page !== pick.page)
      throw new Error('That frame is in another image than the code loads.');
    const edits = rewrite(place, frame);
    if (!edits) {
      const { width, height } = old;
      throw new Error(
        `The size is set elsewhere in the code, so pick a frame of ${width} × ${height}.`,
      );
    }
    this.clear();
    const editor = await this.code.show(pick.code.uri);
    if (file.version !== pick.code.version) throw new Error('The code has changed. Pick again.');
    await applyEdits(editor, edits);
    moveTo(editor, place.start);
  }

  add(page: EditorPage): void {
    this.pages.add(page);
    this.sendPointing(page);
  }

  remove(page: EditorPage): void {
    this.pages.delete(page);
    const { document } = page.target;
    const isLast = ![...this.pages].some(({ target }) => target.document === document);
    if (isLast && document === this.shown?.sheet) this.clear();
  }

  dispose(): void {
    this.pick?.dispose();
  }

  private async point(at: PlaceInCode, isPick: boolean): Promise<void> {
    const { document: code, place } = at;
    const { image, frames } = place;
    if (!image)
      throw new Error(`The image of ${labelOf(at)} is not known. Run Choose Sheet first.`);
    const sheet = await this.context.documents.open(image);
    const { viewColumn = vscode.ViewColumn.One } = await this.code.show(code.uri);
    if (at.file.version !== code.version) throw new Error('The code has changed. Try again.');
    const page = pagesOf(sheet).get(image.toString()) ?? 0;
    const rectangles = frames.map((frame) => placeOf({ ...frame, page }));
    const question = isPick
      ? `Pick a frame for ${labelOf(at)}: click it, or use the arrows and Enter.`
      : undefined;
    this.clear();
    this.shown = { sheet, pointing: { rectangles, question } };
    if (isPick) this.pick = new Pick(code, place, page, (reason) => this.abandon(reason));

    const isSheet = (uri: vscode.Uri | undefined): boolean =>
      [image, sheet.uri].some((each) => each.toString() === uri?.toString());
    const tab = allTabs().find(
      (each) => isSheet(sheetOf(each)) && each.group.viewColumn !== viewColumn,
    );
    const other = vscode.window.tabGroups.all.find(
      (group) => group.viewColumn !== viewColumn && sheetOf(group.activeTab),
    );
    await openEditor(sheetOf(tab) ?? image, {
      viewColumn: (tab?.group ?? other)?.viewColumn ?? vscode.ViewColumn.Beside,
      preserveFocus: !isPick,
    });
    for (const each of this.pages) this.sendPointing(each);
  }

  /** A pick is sent to each page that loads; a rectangle that is only shown, to the first. */
  private sendPointing(page: EditorPage): void {
    const { shown } = this;
    if (shown?.sheet !== page.target.document || !shown.pointing) return;
    const pointing = { ...shown.pointing, takesKeyboard: !!this.pick && page.panel.active };
    const isSent = page.sendCodeNews({ type: 'point', pointing });
    if (isSent && !this.pick) shown.pointing = undefined;
  }

  private abandon(reason: string): void {
    for (const page of this.clear()) page.showNotice(`The pick is cancelled. ${reason}`, true);
  }

  /** Gives the pages that showed the rectangle. */
  private clear(): EditorPage[] {
    const pages = [...this.pages].filter(({ target }) => target.document === this.shown?.sheet);
    for (const page of pages) page.sendCodeNews({ type: 'point' });
    this.pick?.dispose();
    this.pick = this.shown = undefined;
    return pages;
  }
}

function labelOf({ document, place }: PlaceInCode): string {
  return `${nameOf(document.uri)}:${document.positionAt(place.start).line + 1}`;
}
