import * as vscode from 'vscode';
import { MASCOT, MASCOT_SIZE } from '../../domain/sprite/mascot';
import type { Mode } from '../../domain/sprite/mode';
import { causeOf } from '../../domain/text';
import type { EditorView } from '../../protocol/sheetEditor';
import { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import { NO_CORRECTIONS } from '../../sheet/document/corrections';
import type { FoundSheet } from '../../sheet/FoundSheet';
import { NO_CHOICES } from '../../sheet/stage/Choices';
import { followRename } from '../../sheet/stage/choosing';
import { StagedSheet } from '../../sheet/stage/StagedSheet';
import type { Target } from '../sheet/commands/SheetView';
import type { Rename } from '../sheet/documents/Renames';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { beside } from '../sheet/sheetFiles';
import type { Store } from '../storage/Store';
import { reviveStage, STAGE, type StoredStage } from './savedSprite';
import { StageView } from './StageView';

const MASCOT_SHEET: FoundSheet = {
  ...MASCOT,
  source: 'mascot',
  images: [{ ...MASCOT_SIZE, name: 'mascot.png' }],
  fingerprint: '',
  background: [],
};

interface IPlayer {
  getMode(): Mode;
  showNotice(text: string): void;
  /** The sheet or the choices have changed. */
  changed(): void;
}

/** Which sheet plays, the mascot's or a document, and what each mode plays of it. */
export class PlayingSheet implements vscode.Disposable {
  /** Set before `document` is, after a reload. */
  uri: vscode.Uri | undefined;
  document: SheetDocument | undefined;
  /** Why the sheet that played before a reload could not be read. */
  restoreProblem: string | undefined;
  private restoring: Promise<void> | undefined;
  private choices: StoredStage;
  private storedChoices: StoredStage;
  private staged: StagedSheet | undefined;
  private holding: vscode.Disposable | undefined;
  private watching: vscode.Disposable | undefined;
  private readonly mascot = new CorrectedSheet(MASCOT_SHEET, NO_CORRECTIONS);
  private readonly view: StageView;
  private readonly renameListener: vscode.Disposable;
  private readonly previewChanged = new vscode.EventEmitter<void>();
  readonly onDidChangePreview = this.previewChanged.event;

  constructor(
    private readonly documents: SheetDocuments,
    private readonly store: Store,
    private readonly player: IPlayer,
  ) {
    this.choices = this.storedChoices = this.loadChoices();
    this.view = new StageView({
      getMode: () => player.getMode(),
      showNotice: (text) => player.showNotice(text),
      getStaged: () => this.getStaged(),
      choose: (choices) => this.choose(choices),
    });
    this.renameListener = documents.renames.onDidRename(({ rename }) => void this.follow(rename));
  }

  hasSheet(): boolean {
    return this.uri !== undefined;
  }

  getStaged(): StagedSheet {
    const sheet = this.document?.sheet ?? this.mascot;
    if (this.staged?.sheet !== sheet || this.staged.choices !== this.choices) {
      this.staged = new StagedSheet(sheet, this.choices);
    }
    return this.staged;
  }

  getTarget(): Target | undefined {
    return this.document && { document: this.document, view: this.view };
  }

  getFaces(): 'left' | 'right' {
    return this.document?.sheet.corrections.faces ?? this.choices.faces ?? 'right';
  }

  previewOn(document: SheetDocument): EditorView['preview'] {
    if (document !== this.document || this.choices.preview.length === 0) return undefined;
    return { rectangles: this.choices.preview, flags: this.getStaged().previewFlags };
  }

  choose(choices: StoredStage): void {
    const isOtherPreview = choices.preview !== this.choices.preview;
    this.choices = choices;
    this.player.changed();
    if (isOtherPreview) this.previewChanged.fire();
  }

  clearPreview(document: SheetDocument, which: 'all' | 'flagged'): void {
    if (document !== this.document) return;
    const flagged = new Set(this.getStaged().previewFlags.map(({ rectangle }) => rectangle));
    const preview = this.choices.preview.filter(
      (each) => which === 'flagged' && !flagged.has(each),
    );
    this.choose({ ...this.choices, preview });
  }

  followRename(document: SheetDocument, from: string, to: string): void {
    if (document === this.document) this.choose(followRename(this.choices, from, to));
  }

  /** The sheet is read only when it is first needed, so that the other games load no codec. */
  playLater(uri: vscode.Uri): void {
    this.uri = uri;
    this.publishOpen();
  }

  /** Undefined if there is nothing to wait for. */
  restore({ tryAgain = false } = {}): Promise<void> | undefined {
    const { uri } = this;
    if (!uri || this.document || (this.restoreProblem && !tryAgain)) return undefined;
    const settle = (document: SheetDocument | undefined, problem?: string): void => {
      this.restoring = undefined;
      if (this.uri !== uri || this.document) return;
      if (document) this.play(document);
      this.restoreProblem = problem;
      this.player.changed();
    };
    this.restoring ??= this.documents
      .open(uri)
      .then(settle, (error: unknown) => settle(undefined, causeOf(error)));
    return this.restoring;
  }

  /** Without a document, the mascot. */
  play(document: SheetDocument | undefined): void {
    if (document && document === this.document) return;
    this.setWatching(false);
    this.holding?.dispose();
    this.holding =
      document &&
      vscode.Disposable.from(
        this.documents.hold(document),
        document.onDidChange(({ news }) =>
          news ? this.player.showNotice(news) : this.player.changed(),
        ),
      );
    [this.document, this.uri, this.restoreProblem] = [document, document?.uri, undefined];
    this.choices = this.storedChoices = this.loadChoices();
    this.publishOpen();
    this.previewChanged.fire();
  }

  /** The files are followed only while the sprite is open. */
  setWatching(isWatching: boolean): void {
    if (isWatching) this.watching ??= this.document && this.documents.watchClosely(this.document);
    else {
      this.watching?.dispose();
      this.watching = undefined;
    }
  }

  async saveChoices(): Promise<void> {
    const { choices } = this;
    if (choices === this.storedChoices) return;
    await this.store.save(STAGE + this.key(), choices);
    if (choices === this.choices) this.storedChoices = choices;
  }

  dispose(): void {
    this.setWatching(false);
    this.holding?.dispose();
    this.renameListener.dispose();
  }

  /** An image and another program's atlas of it share their choices. */
  private key(): string {
    if (!this.document) return 'mascot';
    const { atlas, images } = this.document.source.cut.files;
    const subject = atlas?.isOwn || atlas?.standsAlone ? atlas : images[0];
    return beside(this.document.uri, subject?.name ?? '').toString();
  }

  private loadChoices(): StoredStage {
    return this.store.load(STAGE + this.key(), reviveStage) ?? NO_CHOICES;
  }

  private async follow(rename: Rename): Promise<void> {
    const before = this.uri;
    this.uri = this.document?.uri ?? (before && (rename(before) ?? before));
    if (this.uri !== before) this.player.changed();
    const renameKey = (key: string): string | undefined =>
      key === 'mascot' ? undefined : rename(vscode.Uri.parse(key))?.toString();
    await this.store.renameKeys(STAGE, renameKey).catch(() => undefined);
  }

  private publishOpen(): void {
    void vscode.commands.executeCommand('setContext', 'sidecade.sheetOpen', this.hasSheet());
  }
}
