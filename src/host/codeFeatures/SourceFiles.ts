import * as vscode from 'vscode';
import { framesOn } from '../../sheet/code/framesOn';
import { mayHoldSprites, readCode } from '../../sheet/code/readCode';
import { decodeText } from '../sheet/decodeText';
import { beside, nameOf } from '../sheet/sheetFiles';
import type { CodeImages } from './CodeImages';
import type { SourceFile } from './SourceFile';

/** The places of each source file, kept current while it is open. */
export class SourceFiles implements vscode.Disposable {
  private readonly open = new Map<string, SourceFile>();
  private readonly changed = new vscode.EventEmitter<SourceFile>();
  /**
   * An open file has been read: when it is first shown, after a pause in typing, and when its images
   * or its chosen sheet change. A closed one comes with no places. A file that has never had any is silent.
   */
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly images: CodeImages) {
    const readVisible = (): void => {
      for (const { document } of vscode.window.visibleTextEditors) {
        void this.read(document.uri).then((file) => {
          this.open.set(file.uri.toString(), file);
          this.changed.fire(file);
        });
      }
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeVisibleTextEditors(readVisible),
      vscode.workspace.onDidChangeTextDocument(readVisible),
      images.onDidChange(readVisible),
    );
    readVisible();
  }

  /** As the text is now, in its editor or else on disk. Asking again for an unchanged one is free. */
  async read(uri: vscode.Uri): Promise<SourceFile> {
    const document = vscode.workspace.textDocuments.find(
      (each) => each.uri.toString() === uri.toString(),
    );
    const version = document?.version;
    const text = document?.getText() ?? decodeText(await vscode.workspace.fs.readFile(uri));
    if (!mayHoldSprites(text, nameOf(uri))) return { uri, text, version, places: [] };
    const { places, loads } = readCode(text, nameOf(uri));
    const path = loads[0]?.path.replace(/(\.png)?$/, '.png');
    const image = path
      ? await this.images.get(beside(uri, path)).catch(() => undefined)
      : undefined;
    return {
      uri,
      text,
      version,
      places: places.map((place) => ({
        ...place,
        frames: framesOn(place, image?.pixels),
        ...(image && { image: image.uri, foundBy: 'code' }),
      })),
    };
  }

  /** The open files, as they were last read. */
  listOpen(): SourceFile[] {
    return [...this.open.values()];
  }

  /** The workspace's files that the reader knows, without dependencies and build output. */
  async listWorkspace(token?: vscode.CancellationToken): Promise<vscode.Uri[]> {
    return vscode.workspace.findFiles('**/*.{cs,js,xml}', '**/node_modules/**', undefined, token);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
