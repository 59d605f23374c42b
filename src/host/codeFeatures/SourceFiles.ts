import * as vscode from 'vscode';
import { remember } from '../../sheet/code/find/remember';
import type { Store } from '../storage/Store';
import type { CodeImages } from './CodeImages';
import { Choices } from './finding/Choices';
import { ClosedFiles } from './finding/ClosedFiles';
import { Projects } from './finding/Projects';
import { SourceReader } from './finding/SourceReader';
import { documentAt, findSources, isFollowed } from './finding/sourceUris';
import type { SourceFile } from './SourceFile';

const PAUSE_MS = 150;
/** After this long, a number is no longer taken to be half typed. */
const FINISHED_MS = 2000;

interface OpenFile {
  readonly reader: SourceReader;
  /** As it was last reported. */
  file?: SourceFile;
  timer?: ReturnType<typeof setTimeout>;
}

/** The places of each source file, kept current while it is open. */
export class SourceFiles implements vscode.Disposable {
  readonly projects = new Projects(() => this.readOpen());
  readonly choices: Choices;
  private readonly open = new Map<vscode.TextDocument, OpenFile>();
  private readonly closed = new ClosedFiles((uri) => this.readerFor(uri));
  private readonly changed = new vscode.EventEmitter<SourceFile>();
  /**
   * An open file has been read: when it is first shown, after a pause in typing, and when its images
   * or its chosen sheet change. A closed one comes with no places. A file that has never had any is silent.
   */
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(images: CodeImages, store: Store) {
    const { window, workspace } = vscode;
    const readVisible = (): void => {
      for (const { document } of window.visibleTextEditors) {
        if (isFollowed(document.uri)) this.readQuietly(document);
      }
    };
    this.choices = new Choices(store);
    this.listeners = vscode.Disposable.from(
      this.choices.onDidChange(() => this.projects.announce()),
      window.onDidChangeVisibleTextEditors(readVisible),
      // A change of language closes a document and opens it again.
      workspace.onDidOpenTextDocument(readVisible),
      workspace.onDidCloseTextDocument((document) => this.close(document)),
      workspace.onDidChangeTextDocument(({ document }) => this.readAfterPause(document)),
      images.onDidChange((uri) => this.projects.forget(uri)),
      this.choices,
      this.projects,
      this.changed,
    );
    readVisible();
  }

  /** As the text is now, in its editor or else on disk. Asking again for an unchanged one is free. */
  async read(uri: vscode.Uri): Promise<SourceFile> {
    const document = documentAt(uri);
    if (!document) return this.closed.read(uri);
    if (isFollowed(uri)) return this.readDocument(document);
    return { uri, text: document.getText(), version: document.version, places: [] };
  }

  /** What the reader made of the file when it was last read, with the places that got no image. */
  readingOf(uri: vscode.Uri): SourceReader['reading'] {
    const document = documentAt(uri);
    return (document ? this.open.get(document)?.reader : this.closed.readerOf(uri))?.reading;
  }

  /** The open files, as they were last read. */
  listOpen(): SourceFile[] {
    return [...this.open.values()].flatMap(({ file }) => file ?? []);
  }

  /** The workspace's files that the reader knows, without dependencies and build output. */
  async listWorkspace(token?: vscode.CancellationToken): Promise<vscode.Uri[]> {
    this.projects.refresh();
    return findSources(token);
  }

  dispose(): void {
    for (const { timer } of this.open.values()) clearTimeout(timer);
    this.open.clear();
    this.listeners.dispose();
  }

  private async readDocument(document: vscode.TextDocument): Promise<SourceFile> {
    const { uri, version, languageId } = document;
    const open = remember(this.open, document, (): OpenFile => ({ reader: this.readerFor(uri) }));
    const file = await open.reader.read(String(version), () => ({
      text: document.getText(),
      document: { version, languageId },
    }));
    const isCurrent = this.open.get(document) === open && document.version === version;
    if (isCurrent && file !== open.file && (open.file || file.places.length > 0)) {
      this.changed.fire((open.file = file));
    }
    return file;
  }

  /** A failure is not shown, since the user did not ask. The next change tries again. */
  private readQuietly(document: vscode.TextDocument): void {
    this.readDocument(document).catch(() => undefined);
  }

  private readAfterPause(document: vscode.TextDocument): void {
    const open = this.open.get(document);
    if (!open) return;
    const reconsider = (): void => {
      open.reader
        .reconsider()
        .then((isDue) => isDue && this.open.has(document) && this.readQuietly(document))
        .catch(() => undefined);
    };
    clearTimeout(open.timer);
    open.timer = setTimeout(() => {
      this.readQuietly(document);
      if (open.file) open.timer = setTimeout(reconsider, FINISHED_MS);
    }, PAUSE_MS);
  }

  private readOpen(): void {
    for (const document of this.open.keys()) this.readQuietly(document);
  }

  private close(document: vscode.TextDocument): void {
    const { timer, file } = this.open.get(document) ?? {};
    clearTimeout(timer);
    this.open.delete(document);
    if (file) this.changed.fire({ uri: file.uri, text: file.text, places: [] });
  }

  private readerFor(uri: vscode.Uri): SourceReader {
    return new SourceReader(uri, this.projects, this.choices);
  }
}
