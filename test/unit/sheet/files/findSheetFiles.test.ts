import assert from 'node:assert/strict';
import { findSheetFiles } from '../../../../src/host/sheet/loading/findSheetFiles';
import { writeAtlas } from '../../../../src/sheet/exports/writeAtlas';
import { atlasOf, SAMPLES } from '../atlas/samples';
import { png, pngClaiming } from '../image/images';

const IMAGE = png(32, 16);
const naming = (image) => atlasOf(['a'], { image });
const pages = (...images) =>
  images.map((image) => `${image}\nsize:8,8\na\nbounds:0,0,8,8\n`).join('\n');

const failure = (code) => Object.assign(new Error(code), { code });

/** A number stands for a file of that many bytes. Each name that is read is added to `reads`. */
function open(name, files, reads = [], takesOldSavedAtlas = false) {
  const content = async (file) => files[file] ?? Promise.reject(failure('ENOENT'));
  return findSheetFiles(
    name,
    {
      list: async () => Object.keys(files).filter((file) => !file.includes('/')),
      size: (file) =>
        content(file).then((data) => (typeof data === 'number' ? data : Buffer.byteLength(data))),
      read: (file) => (reads.push(file), content(file).then((data) => Buffer.from(data))),
    },
    { takesOldSavedAtlas },
  );
}
const used = async (name, files) => (await open(name, files)).names;
const refused = (name, files, message) => assert.rejects(open(name, files), { message });

async function assertOpensFromEveryFile(files) {
  const names = Object.keys(files);
  const first = await open(names[0], files);
  assert.deepEqual(first.names, names);
  for (const name of names) assert.deepEqual(await open(name, files), first, name);
  return first;
}

describe('findSheetFiles', () => {
  it('opens an image alone, by its content', async () => {
    for (const name of ['hero.jpg', 'hero', 'hero.json']) {
      const { images, names, atlas } = await open(name, { [name]: IMAGE });
      const info = { type: 'png', width: 32, height: 16, frameCount: 1 };
      assert.deepEqual([images, names, atlas], [[{ name, bytes: IMAGE, info }], [name], undefined]);
    }
  });

  it('pairs an image and its atlas from both ends', async () => {
    const atlases = {
      'hero.json': SAMPLES.hash,
      'hero.aseprite.json': SAMPLES.array,
      'hero.png.json': SAMPLES.phaser,
      'HERO.XML': Buffer.from(`\uFEFF${SAMPLES.starling}`, 'utf16le'),
      'hero.atlas': SAMPLES.newGdx,
      'hero.pack': SAMPLES.oldGdx,
      'hero.atlas.txt': SAMPLES.newGdx,
      'characters.json': SAMPLES.hash,
    };
    for (const [name, text] of Object.entries(atlases)) {
      const { atlas } = await assertOpensFromEveryFile({ [name]: text, 'hero.png': IMAGE });
      assert.deepEqual([atlas.name, atlas.animations], [name, [{ name: 'walk', frames: [1, 0] }]]);
    }
  });

  it('finds an image whose name is foreign, stale or missing', async () => {
    for (const path of [
      'C:\\art\\hero.png',
      '/art/hero.png',
      '../hero.png',
      'old.png',
      'a.pvr',
      '',
    ]) {
      for (const name of ['hero.json', 'hero.png.json', 'hero.sidecade.json']) {
        await assertOpensFromEveryFile({ [name]: naming(path), 'hero.PNG': IMAGE });
      }
    }
    const renamed = { 'b.atlas': pages('a.png', 'a2.png'), 'b.png': IMAGE, 'b2.png': IMAGE };
    assert.deepEqual(await used('b.png', renamed), Object.keys(renamed));
  });

  it('ignores how accents are encoded or escaped', async () => {
    const text = naming('mon héros.png').replace('é', '\\u00e9');
    await assertOpensFromEveryFile({ 'all.json': text, ['Mon Héros.png'.normalize('NFD')]: IMAGE });
  });

  it('looks in a subfolder, but never above or elsewhere', async () => {
    const files = (path) => ({ 'a.json': naming(path), 'art/b.png': IMAGE, [path]: IMAGE });
    assert.deepEqual(await used('a.json', files('.\\art\\b.png')), ['a.json', 'art/b.png']);
    for (const path of ['../b.png', 'art/../../b.png', '/art/b.png', 'C:/art/b.png']) {
      await refused('a.json', files(path), 'a.json: Its image "b.png" is not beside it.');
    }
  });

  it('reads only images, and refuses URLs', async () => {
    const reads = [];
    const files = { 'a.json': naming('notes.txt'), 'notes.txt': 'mine' };
    await assert.rejects(open('a.json', files, reads), /"notes.txt", which is not a PNG/);
    assert.deepEqual(reads, ['a.json']);
    for (const url of [
      'https://example.invalid/a.png',
      '//example.invalid/a.png',
      'data:image/png,',
    ]) {
      await refused(
        'a.json',
        { 'a.json': naming(url), 'a.png': IMAGE },
        /^a.json: It names the URL/,
      );
    }
  });

  it('opens all pages from any of them', async () => {
    const { atlas } = await assertOpensFromEveryFile({
      'hero.atlas': pages('hero.png', 'hero2.png'),
      'hero.png': IMAGE,
      'hero2.png': IMAGE,
    });
    assert.deepEqual(
      atlas.frames.map(({ page }) => page),
      [0, 1],
    );
  });

  it('joins a multipack, whose animations may span its files', async () => {
    const animations = { jump: ['down', 'up'] };
    const files = {
      'p-2.json': atlasOf(['up'], { related_multi_packs: ['p-10.json'] }, { animations }),
      'p-10.json': atlasOf(['down'], { related_multi_packs: ['p-2.json'] }),
      'p-2.png': IMAGE,
      'p-10.png': IMAGE,
    };
    const { atlas } = await assertOpensFromEveryFile(files);
    assert.deepEqual(atlas.animations, [{ name: 'jump', frames: [1, 0] }]);
    assert.deepEqual(
      atlas.frames.map(({ page }) => page),
      [0, 1],
    );
    delete files['p-10.json'];
    await refused('p-2.png', files, 'p-2.json: Its related atlas "p-10.json" is missing.');
  });

  it('prefers a saved atlas, unless another was opened', async () => {
    const files = {
      'a.png': IMAGE,
      'a.json': naming('a.png'),
      'a.png.json': naming('a.png'),
      'a.sidecade.json': naming('a.png'),
    };
    assert.deepEqual(await used('a.png', files), ['a.sidecade.json', 'a.png']);
    assert.deepEqual(await used('a.json', files), ['a.json', 'a.png']);
  });

  describe('an atlas that Sidecade saved', () => {
    const frame = { x: 0, y: 0, width: 8, height: 8, page: 0, origin: { x: 4, y: 8 } };
    const saved = (exportOf?: { image: string; copy?: string }) =>
      writeAtlas({
        image: exportOf?.copy ?? 'a.png',
        size: { width: 32, height: 16 },
        sheet: { frames: [frame, { ...frame, x: 8 }], animations: [] },
        background: [0xff00ff],
        exportOf,
      });

    it('is passed over by the image that it came from, for any other atlas', async () => {
      const files = { 'a.png': IMAGE, 'a.sidecade.json': saved({ image: 'a.png' }) };
      assert.deepEqual((await open('a.png', files, [], true)).names, ['a.png']);
      assert.deepEqual((await open('a.sidecade.json', files)).atlas.background, [0xff00ff]);
      const withOther = { ...files, 'a.json': naming('a.png') };
      assert.deepEqual(await used('a.png', withOther), ['a.json', 'a.png']);
    });

    it('pairs with its transparent copy, or without one with the original', async () => {
      const exportOf = { image: 'b.png', copy: 'b-transparent.png' };
      const pair = { 'a.json': saved(exportOf), 'b-transparent.png': IMAGE };
      const { atlas } = await assertOpensFromEveryFile(pair);
      assert.deepEqual([atlas.exportOf, atlas.background], [exportOf, undefined]);
      assert.deepEqual(await used('b.png', { ...pair, 'b.png': IMAGE }), ['b.png']);
      const alone = await open('a.json', {
        'a.json': pair['a.json'],
        'a.png': IMAGE,
        'b.png': IMAGE,
      });
      assert.deepEqual([alone.names, alone.atlas.background], [['a.json', 'b.png'], [0xff00ff]]);
    });

    it('from before corrections files is taken only when asked for', async () => {
      const files = { 'a.png': IMAGE, 'a.json': saved() };
      assert.deepEqual(await used('a.png', files), ['a.png']);
      assert.deepEqual((await open('a.png', files, [], true)).names, ['a.json', 'a.png']);
    });

    it('does not keep its image from opening when it is damaged', async () => {
      const text = saved({ image: 'a.png' });
      const conflicted = text.replace('"meta"', '\n<<<<<<< HEAD\n=======\n>>>>>>> b\n"meta"');
      for (const damaged of [text.slice(0, 90), text.slice(0, -9), conflicted]) {
        const files = { 'a.png': IMAGE, 'a.json': damaged };
        assert.deepEqual(await used('a.png', files), ['a.png']);
        await refused('a.json', files, /^a.json: The JSON is/);
      }
    });
  });

  it('never takes a corrections file for an atlas', async () => {
    const files = { 'a.png': IMAGE, 'a.png.sidecade': naming('a.png') };
    assert.deepEqual(await used('a.png', files), ['a.png']);
    await refused('a.png.sidecade', files, /^a.png.sidecade: The file is not/);
  });

  it('gives a digest that follows the content, but not the layout of an atlas', async () => {
    const digest = async (text, image = IMAGE) =>
      (await open('hero.png', { 'hero.png': image, 'hero.json': text })).digest;
    const before = await digest(SAMPLES.hash);
    assert.equal(await digest(SAMPLES.hash.replaceAll('\n', '\r\n\r\n')), before);
    assert.notEqual(await digest(SAMPLES.hash.replace('walk_2', 'walk_3')), before);
    assert.notEqual(await digest(SAMPLES.hash, Buffer.concat([IMAGE, Buffer.from([0])])), before);
  });

  it("ignores what is no atlas, or another image's", async () => {
    const neighbours = [
      { 'hero.json': '{"health":3}' },
      { 'hero.json': naming('villain.png'), 'villain.png': IMAGE },
      { 'hero.json': naming('hero.webp'), 'hero.webp': IMAGE },
      { 'super.json': `{"meta":{"image":"superhero.png"},"frames":[` },
      { 'other.json': '', 'huge.json': 2 ** 30 },
    ];
    for (const files of neighbours) {
      assert.deepEqual(await used('hero.png', { 'hero.png': IMAGE, ...files }), ['hero.png']);
    }
  });

  it('reads a bounded number of neighbours, the likeliest first', async () => {
    const others = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`${i}.json`, '{}']));
    const reads = [];
    await open('hero.png', { ...others, 'hero.png': IMAGE }, reads);
    assert.equal(reads.length, 1 + 48);
    const files = { ...others, 'heroes.json': naming('hero.png'), 'hero.png': IMAGE };
    assert.deepEqual(await used('hero.png', files), ['heroes.json', 'hero.png']);
  });

  it('names the file and the cause', async () => {
    const withAtlas = (text) => ({ 'hero.png': IMAGE, 'hero.json': text });
    await refused('hero.png', {}, 'hero.png: The file cannot be read (it does not exist).');
    await refused('hero.png', { 'hero.png': '' }, 'hero.png: The file is empty.');
    await refused('hero.json', withAtlas(''), 'hero.json: The file is empty.');
    await refused('hero.png', withAtlas(SAMPLES.hash.slice(0, 20)), /^hero.json: .*cut short/);
    await refused('hero.json', withAtlas('{}'), /^hero.json: The file is not an Aseprite/);
    await refused('a.psd', { 'a.psd': '8BPS' }, /^a.psd: .*Photoshop/);
    const files = withAtlas(SAMPLES.hash);
    await refused(
      'hero.json',
      { ...files, 'hero.png': IMAGE.subarray(0, 50) },
      /^hero.png: .*cut short/,
    );
    await refused(
      'hero.png',
      { ...files, 'hero.png': png(16, 16) },
      /^hero.json: Frame "walk_2".*outside/,
    );
    await refused(
      'a.png',
      { 'a.png': IMAGE, 'a.atlas': pages('a.png', 'b.png') },
      /^a.atlas: .*"b.png"/,
    );
  });

  it('says so when the folder of an atlas cannot be listed', async () => {
    const bytes = Buffer.from(SAMPLES.hash);
    const folder = {
      list: () => Promise.reject(failure('EACCES')),
      size: async () => bytes.length,
      read: async () => bytes,
    };
    await assert.rejects(findSheetFiles('hero.json', folder, { takesOldSavedAtlas: false }), {
      message: 'hero.json: Its folder cannot be listed (there is no permission).',
    });
  });

  it('refuses UTF-16 with no byte-order mark, from the atlas and from its image', async () => {
    for (const text of Object.values(SAMPLES)) {
      for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
        for (const name of ['hero.atlas', 'all.atlas']) {
          const files = { [name]: bytes, 'hero.png': IMAGE };
          const message = `${name}: The file is not UTF-8 text: it has zero bytes. Save it as UTF-8.`;
          for (const opened of Object.keys(files)) await refused(opened, files, message);
        }
      }
    }
  });

  it('refuses names in Windows-1252, from the atlas and from its image', async () => {
    for (const [text, image] of [
      [atlasOf(['épée'], { image: 'a.png' }), 'a.png'],
      [atlasOf(['a'], { image: 'a.png', frameTags: [{ name: 'été', from: 0, to: 0 }] }), 'a.png'],
      [naming('héros.png'), 'héros.png'],
    ]) {
      const files = { 'all.json': Buffer.from(text, 'latin1'), [image]: IMAGE };
      for (const opened of Object.keys(files)) {
        await refused(opened, files, /^all.json: The file is not UTF-8 text: the name /);
      }
    }
  });

  it('accepts bytes that are not UTF-8 where they change nothing', async () => {
    const atlas = Buffer.from(`// © José\n${naming('C:/José/hero.png')}`, 'latin1');
    await assertOpensFromEveryFile({ 'hero.json': atlas, 'hero.png': IMAGE });
    const binary = { 'hero.pack': Buffer.from([1, 0, 255, 0]), 'hero.png': IMAGE };
    assert.deepEqual(await used('hero.png', binary), ['hero.png']);
  });

  it('checks sizes before reading, over all pages', async () => {
    const reads = [];
    const twoPages = (page) => ({
      'a.atlas': pages('a.png', 'b.png'),
      'a.png': page,
      'b.png': page,
    });
    await assert.rejects(open('a.png', { 'a.png': 2 ** 27 }, reads), /a.png: The file is 128 MB/);
    await assert.rejects(open('a.atlas', twoPages(40 * 2 ** 20), reads), /pages come to 80 MB/);
    assert.deepEqual(reads, ['a.atlas']);
    await refused('a.atlas', twoPages(pngClaiming(8192, 5000)), /^a.atlas: .*limit of 8192×8192/);
  });
});
