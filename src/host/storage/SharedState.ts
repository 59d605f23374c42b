import type { Memento } from 'vscode';
import { fingerprint } from '../fingerprint';
import { Queue } from '../Queue';
import type { IFolder } from './StorageFolder';
import type { IValues } from './Store';

const FOLDER_KEY = 'sharedFolder';
/** Lists the keys whose file is older than this tab's value, since its write failed. */
const UNWRITTEN_KEY = 'unsharedKeys';
/** Nobody plays in another tab and comes back within this many milliseconds. */
const FRESH = 500;

/**
 * Workspace state for a browser, where one folder can be open in several tabs. Each tab has its own
 * copy of `workspaceState` and writes it whole, so every value is also kept in a file that all read.
 */
export class SharedState implements IValues {
  /** Each file's text, as this tab last read or wrote it. */
  private readonly known = new Map<string, string>();
  private readonly waitingWrites = new Map<string, Promise<void>>();
  private readonly files = new Queue();
  private freshUntil = 0;

  private constructor(
    private readonly memento: Memento,
    private readonly folder: IFolder,
    private readonly now: () => number,
  ) {}

  static async open(
    memento: Memento,
    workspace: string,
    folderNamed: (name: string) => IFolder,
    now = Date.now,
  ): Promise<SharedState> {
    const folder = folderNamed(sharedFolderName(memento, workspace));
    const state = new SharedState(memento, folder, now);
    await state.readFiles(await folder.list().catch(() => []));
    return state;
  }

  keys(): readonly string[] {
    return this.memento.keys();
  }

  get(key: string): unknown {
    return this.memento.get(key);
  }

  async update(key: string, value: unknown): Promise<void> {
    // Writing shows that the user is in this tab, but not that it has seen the others' changes.
    if (!this.mayBeStale()) this.freshUntil = this.now() + FRESH;
    await Promise.all([this.memento.update(key, value), this.writeFile(key)]);
  }

  /** Whether another tab could have stored something since this one last read or wrote. */
  mayBeStale(): boolean {
    return this.now() >= this.freshUntil;
  }

  /** Takes in what other tabs have stored under these keys, and resolves to the keys that changed. */
  catchUp(keys: readonly string[]): Promise<string[]> {
    return this.readFiles(keys.map(fileNameOf));
  }

  /** The same for one key. The others may still be stale. */
  catchUpOne(key: string): Promise<boolean> {
    return this.files.add(async () => (await this.readFile(fileNameOf(key))).length > 0);
  }

  private readFiles(names: readonly string[]): Promise<string[]> {
    return this.files.add(async () => {
      const changed = await Promise.all(names.map((name) => this.readFile(name)));
      this.freshUntil = this.now() + FRESH;
      return changed.flat();
    });
  }

  private async readFile(name: string): Promise<string[]> {
    try {
      const text = await this.folder.read(name);
      const { key, value } = JSON.parse(text) as { key: string; value?: unknown };
      if (text === this.known.get(name) || this.waitingWrites.has(key)) return [];
      if (fileNameOf(key) !== name || this.unwrittenKeys().includes(key)) return [];
      this.known.set(name, text);
      void this.memento.update(key, value);
      return [key];
    } catch {
      // A file that is missing or half written leaves this tab's own copy in force.
      return [];
    }
  }

  /** Changes that come faster than the disk share one write. */
  private writeFile(key: string): Promise<void> {
    const write =
      this.waitingWrites.get(key) ??
      this.files.add(async () => {
        this.waitingWrites.delete(key);
        const [name, text] = [fileNameOf(key), JSON.stringify({ key, value: this.get(key) })];
        if (text === this.known.get(name)) return;
        try {
          await this.folder.write(name, text);
          this.known.set(name, text);
        } finally {
          this.setUnwritten(key, this.known.get(name) !== text);
        }
      });
    this.waitingWrites.set(key, write);
    return write;
  }

  private unwrittenKeys(): unknown[] {
    return [this.memento.get<unknown>(UNWRITTEN_KEY) ?? []].flat();
  }

  private setUnwritten(key: string, isUnwritten: boolean): void {
    const keys = this.unwrittenKeys();
    if (keys.includes(key) === isUnwritten) return;
    const others = keys.filter((each) => each !== key);
    void this.memento.update(UNWRITTEN_KEY, isUnwritten ? [...keys, key] : others);
  }
}

/**
 * The name is a hash of the workspace and its stored state, so tabs that start alike share a folder.
 * Another browser with games of its own gets another, and keeps them.
 */
function sharedFolderName(memento: Memento, workspace: string): string {
  const stored = memento.get<unknown>(FOLDER_KEY);
  if (typeof stored === 'string' && /^[\w-]+$/.test(stored)) return stored;
  const contents = JSON.stringify(memento.keys().map((key) => [key, memento.get(key)]));
  const name = `${hashOf(workspace)}-${hashOf(contents)}`;
  void memento.update(FOLDER_KEY, name);
  return name;
}

function fileNameOf(key: string): string {
  return `${hashOf(key)}.json`;
}

function hashOf(text: string): string {
  return fingerprint(new TextEncoder().encode(text));
}
