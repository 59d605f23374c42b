import type { Memento } from 'vscode';
import { causeOf } from '../../domain/text';

const VERSION = 1;
const SET_ASIDE = 'setAside';

export interface SetAside {
  readonly key: string;
  readonly cause: string;
  readonly date: string;
  readonly stored: unknown;
}

/** Keeps each value as `{version, data}`. What cannot be read is set aside, never overwritten. */
export class Store {
  private unreported: SetAside[] = [];

  constructor(
    private readonly memento: Pick<Memento, 'get' | 'update'>,
    private readonly report: (entries: readonly SetAside[]) => void,
  ) {}

  /** `revive` checks the data and builds on it, and throws if it cannot. */
  load<T>(key: string, revive: (data: unknown) => T): T | undefined {
    const stored = this.memento.get<unknown>(key);
    if (stored === undefined) return undefined;
    try {
      return revive(unwrap(stored));
    } catch (error) {
      this.setAside({ key, cause: causeOf(error), date: new Date().toISOString(), stored });
      return undefined;
    }
  }

  async save(key: string, data: unknown): Promise<void> {
    await this.memento.update(key, { version: VERSION, data });
  }

  getSetAside(): unknown[] {
    return [this.memento.get<unknown>(SET_ASIDE) ?? []].flat();
  }

  private setAside(entry: SetAside): void {
    void this.memento.update(SET_ASIDE, [...this.getSetAside(), entry]);
    void this.memento.update(entry.key, undefined);
    // All the games load in one go, and share one message.
    if (this.unreported.push(entry) === 1) {
      queueMicrotask(() => this.report(this.unreported.splice(0)));
    }
  }
}

function unwrap(stored: unknown): unknown {
  const { version, data } = Object(stored) as { version?: unknown; data?: unknown };
  if (version === VERSION) return data;
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(`A newer Sidecade wrote it, in format ${version}.`);
  }
  throw new Error('It has no known format version.');
}
