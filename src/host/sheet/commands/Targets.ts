import * as vscode from 'vscode';
import { plainLine } from '../../../domain/text';
import { Queue } from '../../Queue';
import type { SheetEditors } from '../../sheetEditor/SheetEditors';
import type { PlayingSheet } from '../../sprite/PlayingSheet';
import type { SheetDocument } from '../documents/SheetDocument';
import type { SheetDocuments } from '../documents/SheetDocuments';
import { resolvePath } from '../sheetFiles';
import { SelectionView } from './SelectionView';
import type { ISheetView, Target } from './SheetView';

export const NO_SHEET =
  'No sheet is open. Right-click an image and choose Open in Sheet Editor, or Play in Sidecade.';

/** Finds the sheet that a command means, and the view whose selection it acts on. */
export class Targets {
  /** Commands that are given at once reach their sheet in order. */
  private readonly resolving = new Queue();

  constructor(
    private readonly documents: SheetDocuments,
    private readonly editors: SheetEditors,
    private readonly playing: PlayingSheet,
  ) {}

  /** Without a path: the active sheet editor, else the sheet that plays. */
  async find(
    path: string | vscode.Uri | undefined,
    { mayUseAnyEditor = false },
  ): Promise<Target | undefined> {
    if (path === undefined) {
      const active = this.editors.active();
      if (active) return active;
      const loading = this.editors.activeFile();
      if (loading) return this.find(loading, {});
      await this.playing.restore();
      return this.playing.getTarget() ?? (mayUseAnyEditor ? this.editors.latest() : undefined);
    }
    const opened = await this.resolving.add(async () =>
      typeof path === 'string' ? resolvePath(path) : path,
    );
    const document = await this.documents.open(opened);
    // An editor that is still loading will take over the selection that has no page.
    const isInEditor = this.editors.activeFile()?.toString() === opened.toString();
    const onStage = isInEditor ? undefined : this.playing.getTarget();
    const view =
      this.editors.latest(document)?.view ??
      (onStage?.document === document ? onStage.view : undefined);
    return { document, opened, view: view ?? this.viewOf(document) };
  }

  private viewOf(document: SheetDocument): ISheetView {
    const showNotice = (text: string): void => {
      vscode.window.setStatusBarMessage(plainLine(text, 200).replaceAll('$(', '\\$('), 5000);
    };
    return SelectionView.withoutPage(document, showNotice);
  }
}
