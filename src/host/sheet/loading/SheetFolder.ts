import { checkByteCount } from '../../../sheet/sources/image/checkSize';
import { describeFileError } from '../../fileErrors';
import { normalizeName } from '../fileNames';

/** The folder of the opened file. `size` and `read` reject where there is no such file. */
export interface Folder {
  /** What it holds, or what the folder at a relative path holds. A folder's name ends in `/`. */
  list(path?: string): Promise<string[]>;
  /** Where it is, as in `/game/art`. Without this, nothing above it is read. */
  path?(): Promise<string | undefined>;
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
  private readonly listings = new Map<string, string[]>();
  private readonly presence = new Map<string, boolean>();

  private constructor(
    private readonly folder: Folder,
    readonly names: readonly string[],
    /** The names of the folders that lead to this one, and its own. */
    readonly ownPath: readonly string[],
    /** A sentence for the user, if the folder could not be listed. */
    readonly listingProblem?: string,
  ) {
    this.exact = new Set(names);
    this.byNormalizedName = new Map(names.map((name) => [normalizeName(name), name]));
  }

  static async open(folder: Folder, openedFile: string): Promise<SheetFolder> {
    const ownPath = (await folder.path?.())?.split('/').filter(Boolean) ?? [];
    try {
      const names = await folder.list();
      const files = names.filter((name) => !name.endsWith('/'));
      const opened = new SheetFolder(folder, files, ownPath);
      opened.listings.set('', names);
      return opened;
    } catch (error) {
      // Some virtual file systems serve a file but cannot list its folder. An image still opens.
      const problem = `Its folder cannot be listed (${describeFileError(error)}).`;
      return new SheetFolder(folder, [openedFile], ownPath, problem);
    }
  }

  /** The name as the folder spells it. */
  find(name: string): string | undefined {
    return this.exact.has(name) ? name : this.byNormalizedName.get(normalizeName(name));
  }

  /** Like `find`, for a relative path. */
  async findAt(path: string): Promise<string | undefined> {
    const short = this.shorten(path);
    if (!short?.includes('/')) return short && this.find(short);
    let found = '';
    for (const part of short.split(/(?<=\/)/)) {
      const names = part === '../' ? [part] : await this.list(found);
      const name = names.includes(part)
        ? part
        : names.find((each) => normalizeName(each) === normalizeName(part));
      // A folder that cannot be listed may still serve its files.
      if (!name) return (await this.has(short)) ? short : undefined;
      found += name;
    }
    return found;
  }

  /** Empty if the folder at this relative path cannot be listed. A folder's name ends in `/`. */
  async list(path: string): Promise<string[]> {
    const names = this.listings.get(path) ?? (await this.folder.list(path).catch(() => []));
    this.listings.set(path, names);
    return names;
  }

  async has(path: string): Promise<boolean> {
    const short = this.shorten(path);
    if (!short) return false;
    const isThere =
      this.presence.get(short) ?? (await this.folder.size(short).catch(() => -1)) >= 0;
    this.presence.set(short, isThere);
    return isThere;
  }

  /** Whether the path stays inside the folder `outer`, or inside the file system if that is less. */
  holds(outer: string, path: string): boolean {
    const inner = this.resolve(path);
    return (
      inner !== undefined && (this.resolve(outer) ?? []).every((name, at) => name === inner[at])
    );
  }

  /** `hero.png` for `../art/hero.png`, if this folder is `art`. So each file has one name. */
  shorten(path: string): string | undefined {
    const names = this.resolve(path);
    if (!names) return undefined;
    const differs = (own: string, at: number): boolean =>
      normalizeName(own) !== normalizeName(names[at] ?? '');
    const fork = this.ownPath.findIndex(differs);
    const shared = fork < 0 ? this.ownPath.length : fork;
    const steps = [...this.ownPath.slice(shared).map(() => '..'), ...names.slice(shared)];
    return steps.join('/') + (steps.length > 0 && path.endsWith('/') ? '/' : '');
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

  /** For a file that may be large and will not be read again. */
  forget(name: string): void {
    this.contents.delete(name);
  }

  /** The names that lead to a path from the root. Undefined if it leads above the root. */
  private resolve(path: string): string[] | undefined {
    const names = [...this.ownPath];
    for (const name of path.split('/')) {
      if (name === '..') {
        if (!names.pop()) return undefined;
      } else if (name !== '.' && name !== '') names.push(name);
    }
    return names;
  }
}

function throwUnreadable(name: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`${name}: The file cannot be read (${describeFileError(cause)}).`, { cause });
  };
}
