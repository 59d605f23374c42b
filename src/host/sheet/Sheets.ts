import * as vscode from 'vscode';
import { NO_NOTES, type FoundSheet, type Notes } from '../../domain/sheet/editing/notes';
import { SheetEditor } from '../../domain/sheet/editing/SheetEditor';
import { MASCOT, MASCOT_SIZE } from '../../domain/sprite/mascot';
import { Cancelled } from '../prompts';
import { check } from '../schemas';
import type { Store } from '../storage/Store';
import { cutSheet } from './cutSheet';
import type { SheetFiles } from './findSheetFiles';
import { OpenSheet } from './OpenSheet';
import type { PageWork } from './PageWork';
import { beside } from './sheetFiles';
import { notes as notesSchema } from './sheetSchemas';

const MASCOT_SHEET: FoundSheet = {
  ...MASCOT,
  source: 'mascot',
  images: [{ ...MASCOT_SIZE, name: 'mascot.png' }],
  background: [],
};

/** Decides which sheet plays, the mascot's or a user's, and remembers the notes on each. */
export class Sheets implements vscode.Disposable {
  private readonly mascot: SheetEditor;
  private open: OpenSheet | undefined;
  private savedNotes: Notes | undefined;
  private lastTicket = 0;
  private playingTicket = 0;

  constructor(
    private readonly store: Store,
    private readonly work: PageWork,
    private readonly filesChanged: () => void,
  ) {
    this.savedNotes = this.loadNotes('sheet:mascot');
    this.mascot = new SheetEditor(MASCOT_SHEET, this.savedNotes);
  }

  getEditor(): SheetEditor {
    return this.open?.editor ?? this.mascot;
  }

  getOpen(): OpenSheet | undefined {
    return this.open;
  }

  requireOpen(): OpenSheet {
    if (this.open) return this.open;
    throw new Error('No sheet is open. Right-click an image and choose Play in Sidecade.');
  }

  /** Orders what is asked for, since a small sheet asked for later can be ready sooner. */
  takeTicket(): number {
    return ++this.lastTicket;
  }

  async openFiles(uri: vscode.Uri, files: SheetFiles, ticket: number): Promise<void> {
    const key = notesKey(uri, files.images);
    const cut = await cutSheet(files, this.loadNotes(key), this.work);
    if (ticket < this.playingTicket) throw new Cancelled();
    const start = { notes: this.loadNotes(key), found: cut.found, cut };
    this.play(new OpenSheet(uri, start, this.work, this.filesChanged), ticket);
  }

  restore(uri: vscode.Uri, found: FoundSheet): void {
    const notes = this.loadNotes(notesKey(uri, found.images));
    this.play(new OpenSheet(uri, { notes, found }, this.work, this.filesChanged), 0);
  }

  close(): void {
    this.play(undefined, this.takeTicket());
  }

  async saveNotes(): Promise<void> {
    const { notes, found } = this.getEditor().getSheet();
    if (notes === this.savedNotes) return;
    this.savedNotes = notes;
    await this.store.save(
      this.open ? notesKey(this.open.uri, found.images) : 'sheet:mascot',
      notes,
    );
  }

  dispose(): void {
    this.open?.dispose();
  }

  private play(sheet: OpenSheet | undefined, ticket: number): void {
    this.open?.dispose();
    this.open = sheet;
    this.playingTicket = ticket;
    this.savedNotes = this.getEditor().getSheet().notes;
    void vscode.commands.executeCommand('setContext', 'sidecade.sheetOpen', sheet !== undefined);
  }

  private loadNotes(key: string): Notes {
    return this.store.load(key, (data) => check(notesSchema, data, 'The notes')) ?? NO_NOTES;
  }
}

/** By the image, so that it does not matter whether the image or its atlas was opened. */
function notesKey(opened: vscode.Uri, images: readonly { name: string }[]): string {
  return `sheet:${beside(opened, images[0]?.name ?? '').toString()}`;
}
