import * as vscode from 'vscode';
import type { FoundSheet, Notes } from '../../domain/sheet/editing/notes';
import { SheetEditor } from '../../domain/sheet/editing/SheetEditor';
import { MASCOT, MASCOT_SIZE } from '../../domain/sprite/mascot';
import { Cancelled } from '../interruptions';
import { cutAsRemembered } from './cutSheet';
import type { SheetFiles } from './findSheetFiles';
import { OpenSheet } from './OpenSheet';
import type { PageWork } from './PageWork';
import { subjectOf, type Shelf } from './Shelf';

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
    readonly shelf: Shelf,
    private readonly work: PageWork,
    private readonly filesChanged: () => void,
  ) {
    this.savedNotes = shelf.loadNotes('mascot');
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
    const subject = subjectOf(uri, files);
    const cut = await cutAsRemembered(files, this.shelf.loadNotes(subject), this.work);
    if (ticket < this.playingTicket) throw new Cancelled();
    const start = { subject, found: cut.found, cut };
    this.play(new OpenSheet(uri, start, this.shelf, this.work, this.filesChanged), ticket);
  }

  restore(uri: vscode.Uri, start: { subject: string; found: FoundSheet }): void {
    this.play(new OpenSheet(uri, start, this.shelf, this.work, this.filesChanged), 0);
  }

  close(): void {
    this.play(undefined, this.takeTicket());
  }

  async saveNotes(): Promise<void> {
    const { notes } = this.getEditor().getSheet();
    if (notes === this.savedNotes) return;
    this.savedNotes = notes;
    await this.shelf.saveNotes(this.open?.subject ?? 'mascot', notes);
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
}
