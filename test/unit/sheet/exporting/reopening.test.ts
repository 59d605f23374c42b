import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Exporter } from '../../../../src/host/sheet/exporting/Exporter';
import { findSheetFiles } from '../../../../src/host/sheet/loading/findSheetFiles';
import { gif, png } from '../image/images';
import { MemoryFolder } from './MemoryFolder';
import { FRAMES, GREEN, RUN, sheetOf } from './sheets';

const IMAGE = png(27, 8);
const COPY = 'hero-transparent.png';
const RELEASED = readFileSync(join(__dirname, 'samples/saved-by-97c651e.json'));

/** Saves a sheet of the first file, and gives a way to open any file of the folder. */
async function save(command, files: Record<string, Uint8Array | string>, options) {
  const folder = new MemoryFolder();
  for (const [name, bytes] of Object.entries(files)) await folder.write(name, Buffer.from(bytes));
  const source = sheetOf(Object.keys(files)[0], { background: GREEN, ...options });
  await new Exporter()[command](
    { ...source, transparentPngs: async () => [IMAGE] },
    folder,
    async () => undefined,
  );
  const readable = {
    list: async () => Object.keys(folder.files),
    size: async (name) => (await folder.read(name)).length,
    read: (name) => folder.read(name),
  };
  return async (name) => (await findSheetFiles(name, readable, { takesOldSavedAtlas: true })).atlas;
}

describe('a saved pair', () => {
  for (const command of ['saveAtlas', 'saveTransparentCopy']) {
    for (const [atlas, files, options] of [
      ['hero.json', { 'hero.png': IMAGE }, {}],
      ['hero.sidecade.json', { 'hero.png': IMAGE, 'hero.json': '{ "health": 3 }' }, {}],
      ['hero-transparent.json', { 'hero.gif': gif(9, 8, [5, 5, 5]) }, { source: 'film' }],
    ] as const) {
      it(`opens the same from ${atlas} and its image after ${command}, but not from the original`, async () => {
        const open = await save(command, files, options);
        for (const name of [atlas, COPY]) {
          const { frames, animations, background } = await open(name);
          assert.deepEqual([frames, animations, background], [FRAMES, [RUN], undefined]);
        }
        assert.equal(await open(Object.keys(files)[0]), undefined);
      });
    }
  }

  it('leaves an image opening to its atlas of 97c651e, with what was saved', async () => {
    const files = { 'hero.png': IMAGE, 'hero.json': RELEASED };
    const open = await save('saveAtlas', files, { atlas: { name: 'hero.json', isOwn: true } });
    for (const name of ['hero.png', 'hero.json', COPY]) {
      assert.deepEqual((await open(name)).animations, [RUN]);
    }
  });
});
