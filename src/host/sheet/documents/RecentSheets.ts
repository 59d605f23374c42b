import { check, listOf, text } from '../../../protocol/schemas';
import type { Store } from '../../storage/Store';

const KEY = 'recentSheets';
const MOST = 12;

/** The URIs of the sheets that were last played or edited in this workspace, the latest first. */
export class RecentSheets {
  constructor(private readonly store: Store) {}

  list(): string[] {
    return this.store.load(KEY, (data) => check(listOf(text), data, 'The recent sheets')) ?? [];
  }

  add(uri: string): void {
    this.store.saveQuietly(KEY, [...new Set([uri, ...this.list()])].slice(0, MOST));
  }

  follow(rename: (uri: string) => string | undefined): void {
    const list = this.list();
    if (list.some(rename))
      this.store.saveQuietly(
        KEY,
        list.map((uri) => rename(uri) ?? uri),
      );
  }
}
