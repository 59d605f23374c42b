import * as vscode from 'vscode';
import { MASCOT, MASCOT_SIZE } from '../../domain/sprite/mascot';
import type { FoundSheet, Corrections } from '../../sheet/document/corrections';
import { SheetHistory } from '../../sheet/document/SheetHistory';
import { Cancelled } from '../interruptions';
import { cutWithSavedSettings } from './cutSheet';
import type { SheetFiles } from './findSheetFiles';
import type { ImageJobs } from './ImageJobs';
import { OpenSheet } from './OpenSheet';
import { correctedFileOf, type SheetStore } from './SheetStore';

const MASCOT_SHEET: FoundSheet = {
  ...MASCOT,
  source: 'mascot',
  images: [{ ...MASCOT_SIZE, name: 'mascot.png' }],
  background: [],
};

/** Decides which sheet plays, the mascot's or a user's, and remembers the corrections on each. */
export class Sheets implements vscode.Disposable {
  private readonly mascot: SheetHistory;
  private open: OpenSheet | undefined;
  private savedCorrections: Corrections | undefined;
  private lastRequest = 0;
  private playingRequest = 0;

  constructor(
    readonly sheetStore: SheetStore,
    private readonly imageJobs: ImageJobs,
    private readonly filesChanged: () => void,
  ) {
    this.savedCorrections = sheetStore.loadCorrections('mascot');
    this.mascot = new SheetHistory(MASCOT_SHEET, this.savedCorrections);
  }

  getHistory(): SheetHistory {
    return this.open?.history ?? this.mascot;
  }

  getOpen(): OpenSheet | undefined {
    return this.open;
  }

  requireOpen(): OpenSheet {
    if (this.open) return this.open;
    throw new Error('No sheet is open. Right-click an image and choose Play in Sidecade.');
  }

  /** Numbers the requests to open a sheet, so that a slow one cannot replace a later one. */
  numberRequest(): number {
    return ++this.lastRequest;
  }

  async openFiles(uri: vscode.Uri, files: SheetFiles, requestNumber: number): Promise<void> {
    const correctedFile = correctedFileOf(uri, files);
    const cut = await cutWithSavedSettings(
      files,
      this.sheetStore.loadCorrections(correctedFile),
      this.imageJobs,
    );
    if (requestNumber < this.playingRequest) throw new Cancelled();
    const start = { correctedFile, found: cut.found, cut };
    this.play(
      new OpenSheet(uri, start, this.sheetStore, this.imageJobs, this.filesChanged),
      requestNumber,
    );
  }

  restore(uri: vscode.Uri, start: { correctedFile: string; found: FoundSheet }): void {
    this.play(new OpenSheet(uri, start, this.sheetStore, this.imageJobs, this.filesChanged), 0);
  }

  close(): void {
    this.play(undefined, this.numberRequest());
  }

  async saveCorrections(): Promise<void> {
    const { corrections } = this.getHistory().getSheet();
    if (corrections === this.savedCorrections) return;
    this.savedCorrections = corrections;
    try {
      await this.sheetStore.saveCorrections(this.open?.correctedFile ?? 'mascot', corrections);
    } catch (error) {
      // So that the next save tries again.
      this.savedCorrections = undefined;
      throw error;
    }
  }

  dispose(): void {
    this.open?.dispose();
  }

  private play(sheet: OpenSheet | undefined, requestNumber: number): void {
    this.open?.dispose();
    this.open = sheet;
    this.playingRequest = requestNumber;
    this.savedCorrections = this.getHistory().getSheet().corrections;
    void vscode.commands.executeCommand('setContext', 'sidecade.sheetOpen', sheet !== undefined);
  }
}
