import * as vscode from 'vscode';
import type { Rectangle } from '../../../domain/geometry';
import { lineFinder } from '../../../sheet/code/find/lineFinder';
import { nameOf } from '../../sheet/sheetFiles';
import type { SourceFile } from '../SourceFile';
import type { SourceFiles } from '../SourceFiles';

/** A place whose image is known, without the text around it. */
export interface Use {
  readonly id: string;
  readonly label: string;
  readonly uri: vscode.Uri;
  readonly position: vscode.Position;
  readonly name: string | undefined;
  readonly image: string;
  readonly frames: readonly Rectangle[];
}

/** The places of the open files at once, and those of the workspace once `search` has read them. */
export class UseSearch implements vscode.Disposable {
  private readonly byFile = new Map<string, Use[]>();
  private readonly listeners: vscode.Disposable[];
  private listed = new Set<string>();
  private searching: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly files: SourceFiles,
    private readonly changed: () => void,
  ) {
    this.listeners = [
      files.onDidChange((file) => {
        // A file that has been closed comes without places, and has those on disk.
        if (file.places.length > 0) this.take(file);
        else void this.read(file.uri);
      }),
    ];
    for (const file of files.listOpen()) this.byFile.set(file.uri.toString(), usesIn(file));
  }

  get isSearching(): boolean {
    return this.searching !== undefined;
  }

  list(): Use[] {
    return [...this.byFile].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, uses]) => uses);
  }

  /** One file at a time, so that the editor's own work never waits for long. */
  async search(): Promise<void> {
    if (this.searching || !vscode.workspace.workspaceFolders?.length) return;
    const search = (this.searching = new vscode.CancellationTokenSource());
    const uris = await this.files.listWorkspace(search.token).catch(() => []);
    if (search === this.searching) this.watch(uris);
    for (const uri of uris) if (search === this.searching) await this.read(uri);
    if (search === this.searching) this.stop();
  }

  stop(): void {
    this.searching?.cancel();
    this.searching = undefined;
    this.changed();
  }

  dispose(): void {
    this.stop();
    vscode.Disposable.from(...this.listeners).dispose();
  }

  private watch(uris: readonly vscode.Uri[]): void {
    this.listed = new Set(uris.map(String));
    if (this.listeners.length > 1) return;
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    const reread = (uri: vscode.Uri): unknown => this.listed.has(uri.toString()) && this.read(uri);
    for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) on(reread);
    this.listeners.push(watcher);
  }

  private async read(uri: vscode.Uri): Promise<void> {
    this.take(await this.files.read(uri).catch(() => ({ uri, text: '', places: [] })));
  }

  private take(file: SourceFile): void {
    const [key, uses] = [file.uri.toString(), usesIn(file)];
    if (uses.length > 0) this.byFile.set(key, uses);
    if (uses.length > 0 || this.byFile.delete(key)) this.changed();
  }
}

function usesIn({ uri, text, places }: SourceFile): Use[] {
  let lineAt: ReturnType<typeof lineFinder> | undefined;
  return places.flatMap(({ start, image, frames, name, group }) => {
    if (!image) return [];
    const { line, column } = (lineAt ??= lineFinder(text))(start);
    return {
      id: `${uri.toString()}#${start}`,
      label: `${nameOf(uri)}:${line}`,
      uri,
      position: new vscode.Position(line - 1, column - 1),
      name: name ?? group?.name,
      image: image.toString(),
      frames,
    };
  });
}
