import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { writeCorrections } from '../../../sheet/document/writeCorrections';
import { describeFileError, MISSING } from '../../fileErrors';
import { decodeText } from '../decodeText';
import { beside, exists, nameOf, writeFile } from '../sheetFiles';
import type { SheetFiles } from '../loading/SheetFiles';
import { keepBothSides } from './keepBothSides';
import { readCorrections } from './readCorrections';

export const ENDING = '.sidecade';
const MOST_MEGABYTES = 16;
const TOO_LARGE = `The file is larger than the limit of ${MOST_MEGABYTES} MB.`;

/** The file beside an image or an atlas that holds its corrections. */
export class CorrectionsFile {
  readonly uri: vscode.Uri;
  readonly name: string;
  private last: { text: string; corrections: Corrections } | undefined;

  constructor(readonly owner: vscode.Uri) {
    this.uri = owner.with({ path: owner.path + ENDING });
    this.name = nameOf(this.uri);
  }

  /** `NO_CORRECTIONS` itself if there is no file, and the same object while its text is the same. */
  async read(): Promise<Corrections> {
    try {
      const text = await this.readText();
      if (text === undefined) return NO_CORRECTIONS;
      if (text !== this.last?.text) this.last = { text, corrections: readCorrections(text) };
      return this.last.corrections;
    } catch (cause) {
      throw new Error(`${this.name}: ${causeOf(cause)} It is left as it is.`, { cause });
    }
  }

  async write(text: string): Promise<void> {
    const bytes = new TextEncoder().encode(text);
    try {
      // What could not be read again is not written.
      if (bytes.length > MOST_MEGABYTES * 2 ** 20) throw new Error(TOO_LARGE);
      this.last = { text, corrections: readCorrections(text) };
    } catch (cause) {
      throw new Error(`${this.name} cannot be saved. ${causeOf(cause)}`, { cause });
    }
    await writeFile(this.uri, bytes);
  }

  async resolveConflict(): Promise<void> {
    let merged: Corrections;
    try {
      merged = keepBothSides((await this.readText()) ?? '');
    } catch (cause) {
      throw new Error(`${this.name}: ${causeOf(cause)}`, { cause });
    }
    await this.write(writeCorrections(merged));
  }

  private async readText(): Promise<string | undefined> {
    const { fs } = vscode.workspace;
    let size: number;
    try {
      ({ size } = await fs.stat(this.uri));
      if (size <= MOST_MEGABYTES * 2 ** 20) return decodeText(await fs.readFile(this.uri));
    } catch (cause) {
      const reason = describeFileError(cause);
      if (reason === MISSING) return undefined;
      throw new Error(`The file cannot be read (${reason}).`, { cause });
    }
    throw new Error(TOO_LARGE);
  }
}

/**
 * The files after which a sheet's corrections may be named, the opened one first. A saved atlas
 * includes the corrections of the image that it was made from, so it never takes those.
 */
export function possibleOwners(uri: vscode.Uri, { atlas, images }: SheetFiles): vscode.Uri[] {
  if (!atlas) return [uri];
  const image = images[0]?.name ?? '';
  const sharesWithImage = !(atlas.isOwn || atlas.standsAlone) || atlas.exportOf?.copy === image;
  const owners = [uri, beside(uri, atlas.name), ...(sharesWithImage ? [beside(uri, image)] : [])];
  return [...new Map(owners.map((owner) => [owner.toString(), owner])).values()];
}

export function hasCorrectionsFile(owner: vscode.Uri): Thenable<boolean> {
  return exists(new CorrectionsFile(owner).uri);
}
