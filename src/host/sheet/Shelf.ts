import * as vscode from 'vscode';
import { NO_NOTES, type Notes } from '../../domain/sheet/editing/notes';
import { fingerprint } from '../fingerprint';
import { check, text } from '../schemas';
import type { Store } from '../storage/Store';
import { ATLAS_ENDINGS, fold, hasEnding, stem } from './fileNames';
import type { SheetFiles } from './findSheetFiles';
import { beside, nameOf, readSheetFiles } from './sheetFiles';
import { notes as notesSchema } from './sheetSchemas';

/** What is remembered about each sheet: the user's notes, and the atlas that was saved from them. */
export class Shelf {
  constructor(private readonly store: Store) {}

  /**
   * An atlas saved from an image's notes only repeats them. While it is unchanged it is passed
   * over, so that undo still works and a re-export is cut anew.
   */
  async readFiles(opened: vscode.Uri): Promise<SheetFiles> {
    const name = nameOf(opened);
    const echoes: string[] = [];
    if (!hasEnding(name, ATLAS_ENDINGS)) {
      for (const atlas of savedAtlasNames(name)) {
        if (await this.isUnchanged(beside(opened, atlas))) echoes.push(fold(atlas));
      }
    }
    return readSheetFiles(opened, echoes);
  }

  /** Writes an atlas that was made from an image's notes. */
  async writeAtlas(atlas: vscode.Uri, bytes: Uint8Array): Promise<void> {
    const before = this.savedFingerprint(atlas);
    // Noted first, since the watcher is quick.
    await this.store.save(`atlas:${atlas.toString()}`, fingerprint(bytes));
    try {
      await vscode.workspace.fs.writeFile(atlas, bytes);
    } catch (error) {
      await this.store.save(`atlas:${atlas.toString()}`, before ?? '');
      throw error;
    }
  }

  loadNotes(subject: string): Notes {
    const read = (data: unknown): Notes => check(notesSchema, data, 'The notes');
    return this.store.load(`sheet:${subject}`, read) ?? NO_NOTES;
  }

  saveNotes(subject: string, notes: Notes): Promise<void> {
    return this.store.save(`sheet:${subject}`, notes);
  }

  private savedFingerprint(atlas: vscode.Uri): string | undefined {
    return this.store.load(`atlas:${atlas.toString()}`, (data) => check(text, data, 'It'));
  }

  private async isUnchanged(atlas: vscode.Uri): Promise<boolean> {
    const saved = this.savedFingerprint(atlas);
    if (!saved) return false;
    return vscode.workspace.fs.readFile(atlas).then(
      (bytes) => fingerprint(bytes) === saved,
      () => false,
    );
  }
}

/** Where Save Atlas writes: the usual name, and the one for when another program has that. */
export function savedAtlasNames(image: string): [string, string] {
  return [`${stem(image)}.json`, `${stem(image)}.sidecade.json`];
}

/**
 * The file that a sheet's notes are about: its image, whichever file was opened. A saved atlas has
 * that image's corrections in it already, so it has notes of its own.
 */
export function subjectOf(opened: vscode.Uri, { atlas, images }: SheetFiles): string {
  return beside(opened, atlas?.isOwn ? atlas.name : (images[0]?.name ?? '')).toString();
}
