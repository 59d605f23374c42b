import type { ExportFolder } from '../../../../src/host/sheet/exporting/ExportFolder';

export const A_FOLDER = Symbol('folder');

/** Holds each byte as a character, so that tests can read and compare the files as text. */
export class MemoryFolder implements ExportFolder {
  /** The names written, in order, without temporary ones. */
  readonly writes: string[] = [];

  constructor(
    readonly files: Record<string, string | typeof A_FOLDER> = {},
    private readonly path = '/art/',
  ) {}

  idOf(name: string) {
    return this.path + name;
  }

  async kindOf(name: string) {
    // Only the folder `run` can be missing.
    if (name === 'run/.') return (await this.list('run')).length > 0 ? 'folder' : undefined;
    if (name.endsWith('.')) return 'folder';
    if (!(name in this.files)) return undefined;
    return this.files[name] === A_FOLDER ? 'folder' : 'file';
  }

  async read(name: string) {
    const text = this.files[name];
    if (typeof text === 'string') return Buffer.from(text, 'latin1');
    throw Object.assign(new Error(name), { code: text ? 'EISDIR' : 'ENOENT' });
  }

  async list(name: string) {
    const within = Object.keys(this.files).filter((each) => each.startsWith(`${name}/`));
    return within.map((each) => each.slice(name.length + 1));
  }

  async write(name: string, bytes: Uint8Array) {
    if (!name.includes('.tmp')) this.writes.push(name);
    this.files[name] = Buffer.from(bytes).toString('latin1');
  }

  async canRenameTo() {
    return true;
  }

  async rename(from: string, to: string) {
    this.writes.push(to);
    for (const name of Object.keys(this.files).filter((each) => each.startsWith(from))) {
      this.files[name.replace(from, to)] = this.files[name];
      delete this.files[name];
    }
  }

  async delete(name: string) {
    delete this.files[name];
  }
}
