import * as vscode from 'vscode';
import type { CodeContext } from '../CodeContext';
import { documentAt } from '../finding/sourceUris';
import type { SourceFile } from '../SourceFile';
import { judgeFile, type JudgedFile, type Note } from './judgeFile';

export const SETTING = 'sidecade.code.problems';

/** The problems that VS Code shows. Of several updates of a file, the one begun last wins. */
export class Diagnostics implements vscode.Disposable {
  private collection: vscode.DiagnosticCollection | undefined;
  private readonly shown = new Map<string, JudgedFile>();
  private readonly updates = new Map<string, object>();

  constructor(
    private readonly context: Pick<CodeContext, 'files' | 'images'>,
    private readonly willShowFirst: () => void,
  ) {}

  /**
   * Rejects, and clears the file's problems, if it cannot be read. One that is `given` is not read,
   * and is dropped halfway if a later update begins.
   */
  async update(uri: vscode.Uri, given?: SourceFile): Promise<JudgedFile> {
    const [key, update] = [uri.toString(), {}];
    this.updates.set(key, update);
    const isLatest = (): boolean => this.updates.get(key) === update;
    try {
      const file = given ?? (await this.context.files.read(uri));
      const judged = await judgeFile(file, this.context.images, () => !given || isLatest());
      // Newer text will bring its own update; these ranges would be out of place in it.
      const isOutdated =
        judged.notes.length > 0 &&
        file.version !== undefined &&
        file.version !== (documentAt(uri)?.version ?? file.version);
      if (isLatest() && !isOutdated) this.show(judged);
      return judged;
    } catch (error) {
      if (isLatest()) this.clear(uri);
      throw error;
    } finally {
      if (isLatest()) this.updates.delete(key);
    }
  }

  /** As it was last judged, if it had a problem then. */
  of(uri: vscode.Uri): JudgedFile | undefined {
    return this.shown.get(uri.toString());
  }

  clear(uri: vscode.Uri): void {
    this.updates.delete(uri.toString());
    if (this.shown.delete(uri.toString())) this.collection?.delete(uri);
  }

  applySetting(): void {
    for (const judged of this.shown.values()) this.show(judged);
  }

  dispose(): void {
    this.updates.clear();
    this.collection?.dispose();
  }

  private show(judged: JudgedFile): void {
    if (judged.notes.length === 0) return this.clear(judged.uri);
    if (!this.collection) this.willShowFirst();
    this.collection ??= vscode.languages.createDiagnosticCollection('sidecade');
    this.shown.set(judged.uri.toString(), judged);
    const listed = wantedNotes(judged).filter(({ role }) => role !== 'covered');
    this.collection.set(
      judged.uri,
      listed.map(({ diagnostic }) => diagnostic),
    );
  }
}

/** Those that the setting lets through. */
export function wantedNotes({ uri, notes }: JudgedFile): Note[] {
  const level = vscode.workspace.getConfiguration(undefined, uri).get(SETTING);
  if (level === 'off') return [];
  return notes.filter(
    ({ diagnostic }) =>
      level !== 'warnings' || diagnostic.severity === vscode.DiagnosticSeverity.Warning,
  );
}
