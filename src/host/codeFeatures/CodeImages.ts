import * as vscode from 'vscode';
import type { Pixels } from '../../sheet/pixels';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import type { CodeImage } from './CodeImage';
import { FollowedImage } from './images/FollowedImage';

/** The image used last is kept whatever its size. */
const MOST_BYTES = { idle: 64 * 2 ** 20, watched: 512 * 2 ** 20 };
const MOST_IDLE = 200;

/**
 * The images that source files refer to, decoded once and followed while they are in use. It opens
 * no sheet document, since that may search the workspace, show a message or end another's undo.
 */
export class CodeImages implements vscode.Disposable {
  /** The one used last comes last. */
  private readonly images = new Map<string, FollowedImage>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly listener: vscode.Disposable;

  constructor(private readonly documents: SheetDocuments) {
    this.listener = documents.onDidChange((document) => {
      for (const image of this.images.values())
        if (image.isWatched() && image.belongsTo(document)) void image.refresh(false);
    });
  }

  /** Asking again for an unchanged one is free. Rejects with the cause if it cannot be read. */
  async get(uri: vscode.Uri): Promise<CodeImage> {
    const version = await this.touch(uri).latest();
    return version.getImage(this.documents).finally(() => this.trim());
  }

  /** The `pixels` of `get`, without the wait for slicing. Use this where a size or a picture will do. */
  async getPixels(uri: vscode.Uri): Promise<Pixels> {
    const version = await this.touch(uri).latest();
    return version.getPixels().finally(() => this.trim());
  }

  /** Keeps it loaded, and has `onDidChange` report each save and correction. */
  watch(uri: vscode.Uri): vscode.Disposable {
    return vscode.Disposable.from(this.touch(uri).watch(), { dispose: () => this.trim() });
  }

  dispose(): void {
    for (const image of this.images.values()) image.stopWatching();
    this.listener.dispose();
    this.changed.dispose();
  }

  private touch(uri: vscode.Uri): FollowedImage {
    const key = uri.toString();
    const image =
      this.images.get(key) ?? new FollowedImage(uri, this.documents, () => this.changed.fire(uri));
    this.images.delete(key);
    this.images.set(key, image);
    return image;
  }

  private trim(): void {
    let [idle, idleBytes, watchedBytes] = [0, 0, 0];
    [...this.images].reverse().forEach(([key, image], age) => {
      const bytes = image.version?.countBytes() ?? 0;
      if (image.isWatched()) {
        watchedBytes += bytes;
        if (age > 0 && watchedBytes > MOST_BYTES.watched) image.version?.dropPixels();
      } else {
        idleBytes += bytes;
        if (age > 0 && (++idle > MOST_IDLE || idleBytes > MOST_BYTES.idle)) this.images.delete(key);
      }
    });
  }
}
