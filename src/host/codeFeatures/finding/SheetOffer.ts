import * as vscode from 'vscode';
import { count } from '../../../domain/text';
import type { Store } from '../../storage/Store';
import type { SourceFile } from '../SourceFile';
import type { SourceFiles } from '../SourceFiles';

const OFFERED = 'sheetOffered:';

/** One line above the first rectangle that has no image, until the user has followed it once. */
export class SheetOffer implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;
  private readonly listener: vscode.Disposable;
  /** Only while there is an offer, since VS Code asks a provider after every edit of any file. */
  private registration: vscode.Disposable | undefined;

  constructor(
    private readonly files: SourceFiles,
    private readonly store: Store,
  ) {
    this.listener = files.onDidChange(() => this.update());
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const { uri } = document;
    if (!this.files.listOpen().some((file) => file.uri === uri && this.isDue(file))) return [];
    const unsure = (await this.files.read(uri)).places.filter(({ image }) => !image);
    if (!unsure[0]) return [];
    const start = document.positionAt(unsure[0].start);
    const command = {
      title: `Choose Sheet to see ${count(unsure.length, 'sprite')}…`,
      tooltip: 'Sidecade cannot tell which image these rectangles lie on.',
      command: 'sidecade.code.chooseSheet',
      arguments: [uri],
    };
    return [new vscode.CodeLens(new vscode.Range(start, start), command)];
  }

  withdraw(uri: vscode.Uri): void {
    this.store.saveQuietly(OFFERED + uri.toString(), true);
    this.update();
  }

  dispose(): void {
    this.registration?.dispose();
    this.listener.dispose();
    this.changed.dispose();
  }

  private isDue({ uri, places }: SourceFile): boolean {
    return (
      places.some(({ image }) => !image) &&
      !this.store.load(OFFERED + uri.toString(), Boolean) &&
      !this.files.choices.get(uri)
    );
  }

  private update(): void {
    if (!this.files.listOpen().some((file) => this.isDue(file))) {
      this.registration?.dispose();
      this.registration = undefined;
    } else if (this.registration) this.changed.fire();
    else this.registration = vscode.languages.registerCodeLensProvider('*', this);
  }
}
