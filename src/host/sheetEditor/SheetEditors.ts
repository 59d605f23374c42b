import * as vscode from 'vscode';
import { SHEET_EDITOR, type EditorView } from '../../protocol/sheetEditor';
import { writeCorrections } from '../../sheet/document/writeCorrections';
import { pageHtml } from '../panels/pageHtml';
import { activeTab, columnForEditor } from '../panels/tabs';
import { notifiableError } from '../plainText';
import type { Target } from '../sheet/commands/SheetView';
import { CorrectionsFile } from '../sheet/documents/CorrectionsFile';
import { renameOf } from '../sheet/documents/Renames';
import type { Change, SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import type { Confirm } from '../sheet/exporting';
import { nameOf } from '../sheet/sheetFiles';
import type { PlayingSheet } from '../sprite/PlayingSheet';
import { EditorPage } from './EditorPage';
import { EditorTab } from './EditorTab';

interface EditorContext {
  readonly confirm: Confirm;
  readonly playing: PlayingSheet;
  readonly run: (id: string, given: unknown, target: Target) => Promise<void>;
}

/** The custom editor for sheets. */
export class SheetEditors implements vscode.CustomEditorProvider<EditorTab>, vscode.Disposable {
  private readonly edited = new vscode.EventEmitter<vscode.CustomDocumentEditEvent<EditorTab>>();
  readonly onDidChangeCustomDocument = this.edited.event;
  /** The one that was active last comes last. */
  private readonly pages = new Map<EditorPage, EditorTab>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly documents: SheetDocuments,
    private readonly context: EditorContext,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.window.registerCustomEditorProvider(SHEET_EDITOR, this, {
        supportsMultipleEditorsPerDocument: true,
      }),
      context.playing.onDidChangePreview(() => this.pages.forEach((_, page) => page.draw())),
      vscode.workspace.onWillRenameFiles((event) => {
        const rename = renameOf(event.files);
        const moving = [...new Set(this.pages.values())].filter(({ uri }) => rename(uri));
        const finished = documents.renames.settled();
        event.waitUntil(
          Promise.all(moving.map((tab) => tab.prepareRename(finished))).then(() => undefined),
        );
      }),
    );
    this.publishOpen();
  }

  active(): Target | undefined {
    const input = activeTab()?.input;
    if (!(input instanceof vscode.TabInputCustom) || input.viewType !== SHEET_EDITOR)
      return undefined;
    return [...this.pages].findLast(([, { uri }]) => uri.toString() === input.uri.toString())?.[0]
      .target;
  }

  /** The editor that was used last, of this sheet or of any. */
  latest(document?: SheetDocument): Target | undefined {
    const targets = [...this.pages.keys()].map(({ target }) => target);
    return targets.findLast((target) => !document || target.document === document);
  }

  async open(uri: vscode.Uri): Promise<void> {
    const [page] =
      [...this.pages].findLast(([, tab]) => tab.uri.toString() === uri.toString()) ?? [];
    const viewColumn = page?.panel.viewColumn ?? columnForEditor();
    await vscode.commands.executeCommand('vscode.openWith', uri, SHEET_EDITOR, {
      viewColumn,
      preview: false,
    });
  }

  async openCustomDocument(uri: vscode.Uri): Promise<EditorTab> {
    const document = await this.documents.open(uri).catch(rethrow);
    const inUse = vscode.Disposable.from(
      this.documents.hold(document),
      this.documents.watch(document),
      document.onDidChange((change) => this.show(tab, change)),
      document.source.onDidStartOrStopCutting(() => this.show(tab, {})),
    );
    const tab = new EditorTab(
      uri,
      document,
      (event) => this.edited.fire(event),
      () => void inUse.dispose(),
    );
    this.documents.recent.add(uri.toString());
    return tab;
  }

  async resolveCustomEditor(tab: EditorTab, panel: vscode.WebviewPanel): Promise<void> {
    const closing = new AbortController();
    const closed = panel.onDidDispose(() => closing.abort());
    const html = await pageHtml(this.extensionUri, 'sheetEditor', 'panel').finally(
      () => void closed.dispose(),
    );
    if (closing.signal.aborted) return;
    const page = new EditorPage(panel, html, tab.document, {
      getView: () => this.viewOf(tab),
      run: this.context.run,
    });
    this.pages.set(page, tab);
    const listeners = vscode.Disposable.from(
      panel.onDidChangeViewState(() => {
        if (panel.active && this.pages.delete(page)) this.pages.set(page, tab);
      }),
      panel.onDidDispose(() => {
        listeners.dispose();
        this.pages.delete(page);
        this.publishOpen();
      }),
    );
    this.publishOpen();
    tab.updateMark();
  }

  saveCustomDocument(tab: EditorTab): Promise<void> {
    return tab.save(this.context.confirm).catch(rethrow);
  }

  /** A copy of the image or atlas, with the corrections beside it. */
  async saveCustomDocumentAs({ uri, document }: EditorTab, destination: vscode.Uri): Promise<void> {
    await vscode.workspace.fs.copy(uri, destination, { overwrite: true });
    await new CorrectionsFile(destination)
      .write(writeCorrections(document.sheet.corrections))
      .catch(rethrow);
  }

  revertCustomDocument({ document }: EditorTab): Promise<void> {
    return document.inTurn(() => document.revert()).catch(rethrow);
  }

  /** The document stores its unsaved work itself, also when it has no editor. */
  backupCustomDocument({ uri }: EditorTab): Promise<vscode.CustomDocumentBackup> {
    return Promise.resolve({ id: uri.toString(), delete: () => undefined });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private show(tab: EditorTab, { edit, news }: Change): void {
    if (edit) tab.push(edit);
    tab.updateMark();
    for (const [page, owner] of this.pages) {
      if (owner !== tab) continue;
      if (news) page.showNotice(news);
      else page.draw();
    }
  }

  private viewOf(tab: EditorTab): EditorView {
    const { document } = tab;
    return {
      name: nameOf(tab.uri),
      corrections: document.sheet.corrections,
      isUnsaved: document.isUnsaved(),
      canUndo: tab.canUndo(),
      canRedo: tab.canRedo(),
      isReading: document.source.isCutting(),
      problems: document.listProblems(),
      preview: this.context.playing.previewOn(document),
    };
  }

  private publishOpen(): void {
    void vscode.commands.executeCommand(
      'setContext',
      'sidecade.sheetEditorOpen',
      this.pages.size > 0,
    );
  }
}

function rethrow(error: unknown): never {
  throw notifiableError(error);
}
