import type * as vscode from 'vscode';
import type { CodeImages } from '../CodeImages';
import type { SourceFile } from '../SourceFile';

/** Watches the images that some files use, and no others. */
export class WatchedImages implements vscode.Disposable {
  private watches = new Map<string, vscode.Disposable>();

  constructor(private readonly images: CodeImages) {}

  follow(files: readonly SourceFile[]): void {
    const old = this.watches;
    this.watches = new Map();
    for (const { image } of files.flatMap(({ places }) => places)) {
      const key = image?.toString() ?? '';
      if (!image || this.watches.has(key)) continue;
      this.watches.set(key, old.get(key) ?? this.images.watch(image));
      old.delete(key);
    }
    for (const watch of old.values()) watch.dispose();
  }

  dispose(): void {
    this.follow([]);
  }
}
