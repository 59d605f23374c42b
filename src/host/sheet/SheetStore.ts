import * as vscode from 'vscode';
import { check, text } from '../../protocol/schemas';
import { NO_CORRECTIONS, type Corrections } from '../../sheet/document/corrections';
import { fingerprint } from '../fingerprint';
import type { Store } from '../storage/Store';
import { ATLAS_ENDINGS, normalizeName, hasEnding, stem } from './fileNames';
import type { SheetFiles } from './findSheetFiles';
import { beside, nameOf, readSheetFiles, writeFile } from './sheetFiles';
import { corrections as correctionsSchema } from './sheetSchemas';

/** Stores each sheet's corrections, and a fingerprint of each atlas that was saved from them. */
export class SheetStore {
  constructor(private readonly store: Store) {}

  /**
   * Ignores an atlas that Save Atlas wrote and nobody has changed since. It only repeats the
   * corrections, and without it undo still works and a re-exported image is cut again.
   */
  async readFiles(opened: vscode.Uri): Promise<SheetFiles> {
    const name = nameOf(opened);
    const unchangedAtlases: string[] = [];
    if (!hasEnding(name, ATLAS_ENDINGS)) {
      for (const atlas of savedAtlasNames(name)) {
        if (await this.isUnchanged(beside(opened, atlas)))
          unchangedAtlases.push(normalizeName(atlas));
      }
    }
    return readSheetFiles(opened, unchangedAtlases);
  }

  /** Writes an atlas that was made from an image's corrections. */
  async writeAtlas(atlas: vscode.Uri, bytes: Uint8Array): Promise<void> {
    const before = this.savedFingerprint(atlas);
    // Stored before the write, because the watcher may read the new file at once.
    await this.store.save(`atlas:${atlas.toString()}`, fingerprint(bytes));
    try {
      await writeFile(atlas, bytes);
    } catch (error) {
      await this.store.save(`atlas:${atlas.toString()}`, before ?? '');
      throw error;
    }
  }

  loadCorrections(correctedFile: string): Corrections {
    const read = (data: unknown): Corrections => check(correctionsSchema, data, 'The corrections');
    return this.store.load(`sheet:${correctedFile}`, read) ?? NO_CORRECTIONS;
  }

  saveCorrections(correctedFile: string, corrections: Corrections): Promise<void> {
    return this.store.save(`sheet:${correctedFile}`, corrections);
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

/** Where Save Atlas writes: the usual name, and a second for when another program uses that. */
export function savedAtlasNames(image: string): [string, string] {
  return [`${stem(image)}.json`, `${stem(image)}.sidecade.json`];
}

/**
 * The URI under which a sheet's corrections are stored: its image's, whichever file was opened. A
 * saved atlas already includes the image's corrections, so it uses its own URI.
 */
export function correctedFileOf(opened: vscode.Uri, { atlas, images }: SheetFiles): string {
  return beside(opened, atlas?.isOwn ? atlas.name : (images[0]?.name ?? '')).toString();
}
