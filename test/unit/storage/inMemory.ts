/** A folder that several windows can share, and that can be made to refuse writes. */
export class MemoryFolder {
  readonly files = new Map<string, string>();
  isReadOnly = false;

  async list() {
    return [...this.files.keys()];
  }

  async read(name: string) {
    if (!this.files.has(name)) throw new Error(`${name} does not exist.`);
    return this.files.get(name);
  }

  async write(name: string, text: string) {
    if (this.isReadOnly) throw new Error('ENOSPC: no space left on device');
    this.files.set(name, text);
  }
}

export function valuesIn(contents: Record<string, unknown> = {}) {
  return {
    keys: () => Object.keys(contents),
    get: (key) => contents[key] as never,
    update: async (key, value) => void (contents[key] = value),
  };
}
