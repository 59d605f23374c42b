import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../src/host/sheet/decodeText';
import { measureImages } from '../../src/host/sheet/loading/worker/measureImages';
import type { IFiles } from '../../src/sheet/code/find/IFiles';

const CODECS = {
  'mozjpeg_dec.wasm': '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  'webp_dec.wasm': '@jsquash/webp/codec/dec/webp_dec.wasm',
};

/** A folder as the finder's top folder, without the file at `hidden`. */
export function diskFiles(top: string, hidden?: string): IFiles {
  const read = async (path: string) => new Uint8Array(await readFile(join(top, path)));
  const readBuiltFile = (name: string) => readFile(require.resolve(CODECS[name]));
  return {
    list: async (folder) =>
      (await readdir(join(top, folder), { withFileTypes: true }))
        .filter(({ name }) => !hidden?.endsWith(`/${name}`))
        .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() })),
    stat: async (path) => {
      const { size, mtimeMs } = await stat(join(top, path));
      return { size, mtime: mtimeMs };
    },
    readText: async (path) => decodeText(await read(path)),
    measure: (images, rectangles) => measureImages({ images, rectangles }, { read, readBuiltFile }),
  };
}
