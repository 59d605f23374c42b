import type { ExportFolder } from '../../../../src/host/sheet/exporting/ExportFolder';

export const A_FOLDER = Symbol('folder');

/** Holds each byte as a character, so that tests can read and compare the files as text. */
export class MemoryFolder implements ExportFolder {
  /** The names written, in order. */
  readonly writes: string[] = [];

  constructor(
    readonly files: Record<string, string | typeof A_FOLDER> = {},
    private readonly path = '/art/',
  ) {}

  idOf(name: string) {
    return this.path + name;
  }

  async kindOf(name: string) {
    if (!(name in this.files)) return undefined;
    return this.files[name] === A_FOLDER ? 'folder' : 'file';
  }

  async read(name: string) {
    const text = this.files[name];
    if (typeof text === 'string') return Buffer.from(text, 'latin1');
    throw Object.assign(new Error(name), { code: text ? 'EISDIR' : 'ENOENT' });
  }

  async write(name: string, bytes: Uint8Array) {
    this.writes.push(name);
    this.files[name] = Buffer.from(bytes).toString('latin1');
  }
}
