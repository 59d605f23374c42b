import * as vscode from 'vscode';
import { plainLine } from '../../../domain/text';
import { describeRectangle, placeOf } from '../../../sheet/document/corrections';
import { forQuickPick } from '../../plainText';
import { askChoice } from '../../prompts';
import type { EditorPage } from '../../sheetEditor/EditorPage';
import type { SourceFiles } from '../SourceFiles';
import type { CodeEditors } from './CodeEditors';
import { beside } from '../../sheet/sheetFiles';
import { pagesOf } from './pagesOf';
import { UseSearch } from './UseSearch';

/** The workspace is searched once a page has had time to draw, and not for one that is only passed. */
const SEARCH_AFTER_MS = 600;
const SEND_AFTER_MS = 100;
/** A search that is over sooner needs no Stop button. */
const LONG_SEARCH_MS = 500;

/** Sends each sheet editor the lines that use its frames. With no editor open, it does nothing. */
export class CodeUses implements vscode.Disposable {
  /** With the uses that each was last sent, as JSON. */
  private readonly pages = new Map<EditorPage, string>();
  private readonly searchedFor = new WeakSet<EditorPage>();
  private uses: UseSearch | undefined;
  private searchTimer: ReturnType<typeof setTimeout> | undefined;
  private sendTimer: ReturnType<typeof setTimeout> | undefined;
  private isStopShown = false;

  constructor(
    private readonly files: SourceFiles,
    private readonly code: CodeEditors,
  ) {}

  add(page: EditorPage): void {
    const uses = (this.uses ??= new UseSearch(this.files, () => this.sendUsesSoon()));
    this.pages.set(page, '[]');
    this.sendUsesSoon();
    if (this.isStopShown) page.sendCodeNews({ type: 'searching', isSearching: true });
    if (this.searchedFor.has(page)) return;
    this.searchedFor.add(page);
    clearTimeout(this.searchTimer);
    this.searchTimer = setTimeout(() => {
      void uses.search();
      this.searchTimer = setTimeout(() => this.showStop(uses.isSearching), LONG_SEARCH_MS);
    }, SEARCH_AFTER_MS);
  }

  remove(page: EditorPage): void {
    if (this.pages.delete(page) && this.pages.size === 0) this.dispose();
  }

  stopSearching(): void {
    this.uses?.stop();
  }

  async goTo(ids: readonly string[]): Promise<void> {
    const wanted = new Set(ids);
    const uses = this.uses?.list().filter(({ id }) => wanted.has(id)) ?? [];
    const choices = uses.map((use) => ({
      label: forQuickPick(use.label),
      description: forQuickPick(
        `${use.name ?? ''} ${use.frames.slice(0, 1).map(describeRectangle).join()}`,
      ),
      value: use,
    }));
    const use = uses.length > 1 ? await askChoice('Go to which use?', choices) : uses[0];
    if (!use) throw new Error('That line has just changed. Try again.');
    await this.code.show(use.uri, new vscode.Range(use.position, use.position));
  }

  dispose(): void {
    this.uses?.dispose();
    clearTimeout(this.searchTimer);
    clearTimeout(this.sendTimer);
    this.uses = this.sendTimer = undefined;
    this.isStopShown = false;
  }

  private showStop(isSearching: boolean): void {
    if (isSearching === this.isStopShown) return;
    this.isStopShown = isSearching;
    for (const page of this.pages.keys()) page.sendCodeNews({ type: 'searching', isSearching });
  }

  private sendUsesSoon(): void {
    if (this.uses) this.sendTimer ??= setTimeout(() => this.sendUses(), SEND_AFTER_MS);
  }

  private sendUses(): void {
    this.sendTimer = undefined;
    if (!this.uses?.isSearching) this.showStop(false);
    const all = this.uses?.list() ?? [];
    for (const [editor, sent] of this.pages) {
      const { document } = editor.target;
      const pages = pagesOf(document);
      // The sheet's own atlas lists every frame, which is no use of it.
      const atlas = beside(document.uri, document.source.cut.files.atlas?.name ?? '').path;
      const uses = all.flatMap(({ id, uri, label, image, frames }) => {
        const page = pages.get(image);
        if (page === undefined || uri.path === atlas) return [];
        const rectangles = frames.map((frame) => placeOf({ ...frame, page }));
        return { id, label: plainLine(label, 200), rectangles };
      });
      const text = JSON.stringify(uses);
      if (text !== sent && editor.sendCodeNews({ type: 'uses', uses }))
        this.pages.set(editor, text);
    }
  }
}
