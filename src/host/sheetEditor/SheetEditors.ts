import * as vscode from 'vscode';
import { causeOf } from '../../domain/text';
import { SHEET_EDITOR, type EditorView } from '../../protocol/sheetEditor';
import { NO_CORRECTIONS } from '../../sheet/document/corrections';
import { isSameCorrections, writeCorrections } from '../../sheet/document/writeCorrections';
import { Cancelled } from '../interruptions';
import { pageHtml } from '../panels/pageHtml';
import { activeTab, columnForEditor } from '../panels/tabs';
import { notifiableError } from '../plainText';
import type { Target } from '../sheet/commands/SheetView';
import { CorrectionsFile, hasCorrectionsFile } from '../sheet/documents/CorrectionsFile';
import { renameOf, type Rename } from '../sheet/documents/Renames';
import type { Change, SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import type { Confirm } from '../sheet/exporting';
import { nameOf } from '../sheet/sheetFiles';
import type { PlayingSheet } from '../sprite/PlayingSheet';
import { EditorPage, type ICodeLink } from './EditorPage';
import { EditorTab, type TabChange } from './EditorTab';
import { findSheetTab, openEditor, sheetOf } from './editorTabs';
import { StrandedTabs } from './StrandedTabs';
import { TabKeeper } from './TabKeeper';
import { UnreadableTab } from './UnreadableTab';

type Tab = EditorTab | UnreadableTab;

interface EditorContext {
  readonly confirm: Confirm;
  readonly playing: PlayingSheet;
  readonly run: (id: string, given: unknown, target: Target) => Promise<void>;
}

/** The custom editor for sheets. */
export class SheetEditors implements vscode.CustomEditorProvider<Tab>, vscode.Disposable {
  private readonly edited = new vscode.EventEmitter<TabChange>();
  readonly onDidChangeCustomDocument = this.edited.event;
  codeLink: ICodeLink | undefined;
  /** The one that was active last comes last. */
  private readonly pages = new Map<EditorPage, EditorTab>();
  private readonly stranded = new StrandedTabs();
  private readonly keeper = new TabKeeper();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly documents: SheetDocuments,
    private readonly context: EditorContext,
  ) {
    this.listeners = vscode.Disposable.from(
      this.stranded,
      this.keeper,
      documents.renames.onDidRename(({ rename, isByOtherProgram }) => {
        void (isByOtherProgram ? this.moveTabs(rename) : this.keeper.follow(rename));
      }),
      vscode.window.registerCustomEditorProvider(SHEET_EDITOR, this, {
        supportsMultipleEditorsPerDocument: true,
      }),
      context.playing.onDidChangePreview(() => this.pages.forEach((_, page) => page.draw())),
      vscode.workspace.onWillRenameFiles((event) =>
        event.waitUntil(this.prepareRename(renameOf(event.files))),
      ),
    );
    this.publishOpen();
  }

  /** The file in the active editor, if that is a sheet editor. */
  activeFile(): vscode.Uri | undefined {
    return sheetOf(activeTab());
  }

  /** Undefined also while the active sheet editor is still loading. */
  active(): Target | undefined {
    const file = this.activeFile()?.toString();
    return [...this.pages].findLast(([, { uri }]) => uri.toString() === file)?.[0].target;
  }

  /** The editor that was used last, of this sheet or of any. */
  latest(document?: SheetDocument): Target | undefined {
    const targets = [...this.pages.keys()].map(({ target }) => target);
    return targets.findLast((target) => !document || target.document === document);
  }

  /** VS Code leaves the keyboard nowhere when a dialog closes over a webview. */
  async keepingKeyboard(dialog: () => Promise<void>): Promise<void> {
    const panel = [...this.pages.keys()].find((page) => page.panel.active)?.panel;
    try {
      await dialog();
    } finally {
      if ([...this.pages.keys()].some((page) => page.panel === panel && panel.active))
        panel?.reveal();
    }
  }

  open(uri: vscode.Uri): Promise<void> {
    return openEditor(uri, {
      viewColumn: findSheetTab(uri)?.group.viewColumn ?? columnForEditor(),
    });
  }

  async openCustomDocument(
    uri: vscode.Uri,
    { backupId }: vscode.CustomDocumentOpenContext,
  ): Promise<Tab> {
    this.stranded.markAlive(uri);
    const document = await this.documents.open(uri).catch(causeOf);
    if (typeof document === 'string') return new UnreadableTab(uri, document);
    const inUse = vscode.Disposable.from(
      this.documents.hold(document),
      this.documents.watchClosely(document),
      document.onDidChange((change) => this.show(tab, change)),
      document.source.onDidStartOrStopCutting(() => this.show(tab, {})),
    );
    const tab = new EditorTab(
      uri,
      document,
      backupId !== undefined,
      (event) => this.edited.fire(event),
      () => void inUse.dispose(),
    );
    this.documents.recent.add(uri.toString());
    return tab;
  }

  async resolveCustomEditor(tab: Tab, panel: vscode.WebviewPanel): Promise<void> {
    if (tab instanceof UnreadableTab) {
      panel.webview.html = tab.html();
      return;
    }
    const closing = new AbortController();
    const closed = panel.onDidDispose(() => closing.abort());
    const html = await pageHtml(this.extensionUri, 'sheetEditor', 'panel').finally(
      () => void closed.dispose(),
    );
    if (closing.signal.aborted) return;
    tab.markEarlierWork();
    const page = new EditorPage(panel, html, tab.document, {
      getCodeLink: () => this.codeLink,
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
  }

  async saveCustomDocument(tab: Tab): Promise<void> {
    await readable(tab).save(this.context.confirm).catch(rethrow);
  }

  /** A copy of the image or atlas, with the corrections beside it. The original is as last saved. */
  async saveCustomDocumentAs(tab: Tab, destination: vscode.Uri): Promise<void> {
    const { document } = readable(tab);
    const { corrections } = document.sheet;
    const file = new CorrectionsFile(destination);
    const isThere = await hasCorrectionsFile(destination);
    if (isThere)
      await this.context
        .confirm(`${file.name} exists already. Replace it?`, 'Replace')
        .catch(rethrow);
    await vscode.workspace.fs.copy(tab.uri, destination, { overwrite: true });
    if (isThere || !isSameCorrections(corrections, NO_CORRECTIONS)) {
      await file.write(writeCorrections(corrections)).catch(rethrow);
    }
    await document.inTurn(() => document.revert());
    void this.keeper.follow(renameOf([{ oldUri: tab.uri, newUri: destination }]));
  }

  async revertCustomDocument(tab: Tab): Promise<void> {
    if (tab instanceof UnreadableTab || this.stranded.isReopening(tab.uri)) return;
    await tab.document.inTurn(() => tab.document.revert()).catch(rethrow);
  }

  /** The document stores its unsaved work itself, also when it has no editor. */
  backupCustomDocument({ uri }: Tab): Promise<vscode.CustomDocumentBackup> {
    return Promise.resolve({ id: uri.toString(), delete: () => undefined });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async prepareRename(rename: Rename): Promise<void> {
    const finished = this.documents.renames.settled();
    const moving = [...new Set(this.pages.values())].filter(({ uri }) => rename(uri));
    await Promise.all(moving.map((tab) => tab.prepareRename(finished)));
  }

  private async moveTabs(rename: Rename): Promise<void> {
    for (const [{ panel }, tab] of [...this.pages]) {
      const uri = rename(tab.uri);
      if (!uri) continue;
      await tab.prepareRename(undefined);
      await openEditor(uri, {
        viewColumn: panel.viewColumn,
        preserveFocus: true,
        background: !panel.visible,
      });
      panel.dispose();
    }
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
    const { cut, ...corrections } = document.sheet.corrections;
    return {
      name: nameOf(tab.uri),
      corrections,
      hasChosenCut: cut !== undefined,
      isUnsure: document.isUnsureOfCut(),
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
  if (error instanceof Cancelled) throw new vscode.CancellationError();
  throw notifiableError(error);
}

function readable(tab: Tab): EditorTab {
  return tab instanceof EditorTab ? tab : rethrow(new Error(tab.cause));
}
