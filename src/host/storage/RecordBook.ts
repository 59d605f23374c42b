import * as v from 'valibot';
import { tally, type Records } from '../../domain/records';
import { check, listOf, text } from '../../protocol/schemas';
import { describeFileError } from '../fileErrors';
import type { IFolder } from './StorageFolder';
import type { Store } from './Store';

const UNWRITTEN = 'unwrittenRecords';
const entryList = listOf(v.pipe(text, v.regex(/^[\w-]+$/, 'the name of a record')));

/**
 * Records that every window shares. `globalState` is written whole, so windows would overwrite each
 * other; here each entry is an empty file of its own, and adding one can disturb no other.
 */
export class RecordBook {
  private wasRead = false;
  private firstRead: Promise<void> | undefined;
  private readonly entries = new Set<string>();
  /** Entries whose write failed. They do not count until a later try succeeds. */
  private readonly unwritten: Set<string>;
  private records = tally([]);
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly folder: IFolder,
    private readonly store: Store,
    private readonly warn: (cause: string) => void,
  ) {
    this.unwritten = new Set(store.load(UNWRITTEN, (data) => check(entryList, data, 'The list')));
  }

  get(): Records {
    return this.records;
  }

  onDidChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Undefined once the records have been read. Until then, callers resume in the order they came. */
  whenRead(): Promise<void> | undefined {
    if (!this.wasRead) this.firstRead ??= this.refresh().then(() => (this.firstRead = undefined));
    return this.firstRead;
  }

  /** Takes in what other windows have added, and tries again to write what could not be. */
  async refresh(): Promise<Records> {
    await this.retry();
    // If the folder cannot be had, `add` says so when there is something to lose.
    const names = await this.folder.list().catch(() => []);
    this.wasRead = true;
    this.change(() => names.forEach((name) => this.entries.add(name)));
    return this.records;
  }

  async add(entry: string): Promise<void> {
    if (this.entries.has(entry) || this.unwritten.has(entry)) return;
    this.change(() => this.entries.add(entry));
    try {
      await this.folder.write(entry, '');
    } catch (error) {
      this.change(() => this.entries.delete(entry));
      this.unwritten.add(entry);
      this.store.saveQuietly(UNWRITTEN, [...this.unwritten]);
      this.warn(describeFileError(error));
      return;
    }
    await this.retry();
  }

  private async retry(): Promise<void> {
    for (const entry of [...this.unwritten]) {
      try {
        await this.folder.write(entry, '');
      } catch {
        // The user was warned at the first failure.
        continue;
      }
      this.unwritten.delete(entry);
      this.change(() => this.entries.add(entry));
      this.store.saveQuietly(UNWRITTEN, [...this.unwritten]);
    }
  }

  private change(edit: () => void): void {
    const before = this.entries.size;
    edit();
    if (this.entries.size === before) return;
    this.records = tally(this.entries);
    for (const listener of this.listeners) listener();
  }
}
