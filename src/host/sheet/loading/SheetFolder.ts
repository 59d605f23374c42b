import { checkByteCount } from '../../../sheet/sources/image/checkSize';
import { describeFileError } from '../../fileErrors';
import { normalizeName } from '../fileNames';

/** The folder of the opened file. `size` and `read` reject where there is no such file. */
export interface Folder {
  /** What it holds, or what the folder at a relative path holds. A folder's name ends in `/`. */
  list(path?: string): Promise<string[]>;
  size(name: string): Promise<number>;
  read(name: string): Promise<Uint8Array>;
}

/** Runs `work`, and puts the file's name before the message of any error. */
export function withFileName<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

/** A folder that ignores case in names, reads each file once, and names the file in errors. */
export class SheetFolder {
  private readonly exact: ReadonlySet<string>;
  private readonly byNormalizedName: ReadonlyMap<string, string>;
  private readonly contents = new Map<string, Uint8Array>();

  private constructor(
    private readonly folder: Folder,
    readonly names: readonly string[],
    /** A sentence for the user, if the folder could not be listed. */
    readonly listingProblem?: string,
  ) {
    this.exact = new Set(names);
    this.byNormalizedName = new Map(names.map((name) => [normalizeName(name), name]));
  }

  static async open(folder: Folder, openedFile: string): Promise<SheetFolder> {
    try {
      const files = (await folder.list()).filter((name) => !name.endsWith('/'));
      return new SheetFolder(folder, files);
    } catch (error) {
      // Some virtual file systems serve a file but cannot list its folder. An image still opens.
      const problem = `Its folder cannot be listed (${describeFileError(error)}).`;
      return new SheetFolder(folder, [openedFile], problem);
    }
  }

  /** The name as the folder spells it. */
  find(name: string): string | undefined {
    return this.exact.has(name) ? name : this.byNormalizedName.get(normalizeName(name));
  }

  async size(name: string): Promise<number> {
    return this.folder.size(name).catch(throwUnreadable(name));
  }

  async read(name: string): Promise<Uint8Array> {
    let bytes = this.contents.get(name);
    if (!bytes) {
      const size = await this.size(name);
      withFileName(name, () => checkByteCount(size));
      bytes = await this.folder.read(name).catch(throwUnreadable(name));
      this.contents.set(name, bytes);
    }
    return bytes;
  }
}

function throwUnreadable(name: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`${name}: The file cannot be read (${describeFileError(cause)}).`, { cause });
  };
}
