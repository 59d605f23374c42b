import * as vscode from 'vscode';
import { SEARCH_LIMITS } from '../../../sheet/code/find/limits';
import { describeFileError } from '../../fileErrors';
import { decodeText } from '../../sheet/decodeText';
import { nameOf } from '../../sheet/sheetFiles';
import type { SourceFile } from '../SourceFile';
import type { SourceReader } from './SourceReader';

const MOST_BYTES_KEPT = 16 * 2 ** 20;

/** Source files as they are on disk. The last ones read are kept until they change. */
export class ClosedFiles {
  /** The one used last comes last. */
  private readonly kept = new Map<string, { reader: SourceReader; stamp: string; size: number }>();
  private bytes = 0;

  constructor(private readonly readerFor: (uri: vscode.Uri) => SourceReader) {}

  async read(uri: vscode.Uri): Promise<SourceFile> {
    const { fs } = vscode.workspace;
    const refuse = (cause: unknown): never => {
      const reason = describeFileError(cause);
      throw new Error(`${nameOf(uri)}: The file cannot be read (${reason}).`, { cause });
    };
    const { size, mtime, type } = await fs.stat(uri).then(undefined, refuse);
    if (type & vscode.FileType.Directory) refuse(vscode.FileSystemError.FileIsADirectory(uri));
    if (size > 2 * SEARCH_LIMITS.characters) return { uri, text: '', places: [] };

    const [key, stamp] = [uri.toString(), `${size} ${mtime}`];
    const known = this.kept.get(key);
    // A file system that keeps no dates gives no sign of a change.
    const reader = known?.stamp === stamp && mtime > 0 ? known.reader : this.readerFor(uri);
    this.drop(key);
    this.kept.set(key, { reader, stamp, size });
    this.bytes += size;
    for (const oldest of this.kept.keys()) {
      if (this.bytes <= MOST_BYTES_KEPT) break;
      this.drop(oldest);
    }
    return reader.read(stamp, async () => ({
      text: decodeText(await fs.readFile(uri).then(undefined, refuse)),
    }));
  }

  readerOf(uri: vscode.Uri): SourceReader | undefined {
    return this.kept.get(uri.toString())?.reader;
  }

  private drop(key: string): void {
    this.bytes -= this.kept.get(key)?.size ?? 0;
    this.kept.delete(key);
  }
}
