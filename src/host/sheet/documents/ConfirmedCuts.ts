import { check, listOf, text } from '../../../protocol/schemas';
import type { Store } from '../../storage/Store';

const KEY = 'confirmedCuts';
const MOST = 500;

/** The fingerprints of the images whose first cut the user has taken, which is no correction. */
export class ConfirmedCuts {
  constructor(private readonly store: Store) {}

  has(fingerprint: string): boolean {
    return this.list().includes(fingerprint);
  }

  add(fingerprint: string): void {
    this.store.saveQuietly(KEY, [...new Set([fingerprint, ...this.list()])].slice(0, MOST));
  }

  private list(): string[] {
    return this.store.load(KEY, (data) => check(listOf(text), data, 'The confirmed cuts')) ?? [];
  }
}
