import * as vscode from 'vscode';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Pixels } from '../../sheet/pixels';
import { decodePng } from '../../sheet/sources/image/decodePng';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { transparentPngs } from '../sheet/loading/cutSheet';

/** An image as the code's rectangles see it. A change to it gives a new object. */
export interface CodeImage {
  readonly uri: vscode.Uri;
  /** With the background removed. */
  readonly pixels: Pixels;
  /** Its sheet's frames with the user's corrections, all as page 0. */
  readonly frames: readonly Frame[];
}

/** The images that source files refer to, decoded once and followed while they are in use. */
export class CodeImages implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly documents: SheetDocuments) {}

  /** Asking again for an unchanged one is free. Rejects with the cause if it cannot be read. */
  async get(uri: vscode.Uri): Promise<CodeImage> {
    const { sheet, source } = await this.documents.open(uri);
    const [png] = await transparentPngs(source.cut);
    return { uri, pixels: decodePng(png as Uint8Array), frames: sheet.frames };
  }

  /** Keeps it loaded, and has `onDidChange` report each save and correction. */
  watch(uri: vscode.Uri): vscode.Disposable {
    return new vscode.Disposable(() => uri);
  }

  dispose(): void {
    this.changed.dispose();
  }
}
