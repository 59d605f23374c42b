import { causeOf } from '../../domain/text';

const SET_ASIDE = 'setAside';

/** As much of VS Code's `Memento` as is needed. */
export interface IValues {
  keys(): readonly string[];
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

export interface SetAside {
  readonly key: string;
  readonly cause: string;
  readonly date: string;
  readonly stored: unknown;
}

/** Keeps each value as `{version, data}`. What cannot be read is set aside, never overwritten. */
export class Store {
  private unreported: SetAside[] = [];
  private held: Map<string, SetAside> | undefined;

  constructor(
    private readonly memento: IValues,
    private readonly report: (entries: readonly SetAside[]) => void,
  ) {}

  /** Until `release`, what cannot be read is left where it is, and is not reported. */
  hold(): void {
    this.held = new Map();
  }

  release(): void {
    const entries = [...(this.held?.values() ?? [])];
    this.held = undefined;
    // Another tab may have stored something new by now.
    for (const entry of entries)
      if (JSON.stringify(this.memento.get(entry.key)) === JSON.stringify(entry.stored))
        this.setAside(entry);
  }

  /** `revive` takes data of any version up to `latest`, and throws if it cannot build on it. */
  load<T>(key: string, revive: (data: unknown) => T, latest = 1): T | undefined {
    const stored = this.memento.get(key);
    if (stored === undefined) return undefined;
    try {
      return revive(unwrap(stored, latest));
    } catch (error) {
      this.setAside({ key, cause: causeOf(error), date: new Date().toISOString(), stored });
      return undefined;
    }
  }

  async save(key: string, data: unknown, version = 1): Promise<void> {
    if (this.held?.has(key)) this.release();
    await this.memento.update(key, { version, data });
  }

  /** For a small convenience. Should storing fail, a game's own next save tells the user. */
  saveQuietly(key: string, data: unknown): void {
    this.save(key, data).catch(() => undefined);
  }

  async remove(key: string): Promise<void> {
    if (this.memento.get(key) !== undefined) await this.memento.update(key, undefined);
  }

  /** What follows the prefix in each key that begins with it. */
  keysAfter(prefix: string): string[] {
    const keys = this.memento.keys().filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  /** `rename` gets what follows the prefix, and gives undefined for a key that stays. */
  async renameKeys(prefix: string, rename: (rest: string) => string | undefined): Promise<void> {
    for (const rest of this.keysAfter(prefix)) {
      const renamed = rename(rest);
      if (renamed === undefined) continue;
      await this.memento.update(prefix + renamed, this.memento.get(prefix + rest));
      await this.remove(prefix + rest);
    }
  }

  getSetAside(): unknown[] {
    return [this.memento.get(SET_ASIDE) ?? []].flat();
  }

  private setAside(entry: SetAside): void {
    if (this.held?.set(entry.key, entry)) return;
    void this.memento.update(SET_ASIDE, [...this.getSetAside(), entry]);
    void this.memento.update(entry.key, undefined);
    // All the games load in one go, and share one message.
    if (this.unreported.push(entry) === 1) {
      queueMicrotask(() => this.report(this.unreported.splice(0)));
    }
  }
}

function unwrap(stored: unknown, latest: number): unknown {
  const { version, data } = Object(stored) as { version?: unknown; data?: unknown };
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Error('It has no known format version.');
  }
  if (version > latest) throw new Error(`A newer Sidecade wrote it, in format ${version}.`);
  return data;
}
