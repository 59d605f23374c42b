import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Exporter } from '../../../../src/host/sheet/exporting/Exporter';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { SAMPLES } from '../atlas/samples';
import { A_FOLDER, MemoryFolder } from './MemoryFolder';
import { FRAMES, GREEN, RUN, sheetOf, WALK } from './sheets';

const RELEASED = readFileSync(join(__dirname, 'samples/saved-by-97c651e.json'), 'utf8');
const COPY = 'hero-transparent.png';
const PAIR = { image: 'hero.png', copy: COPY };
const onGreen = (options = {}) => sheetOf('hero.png', { background: GREEN, ...options });

describe('Exporter', () => {
  let exporter: Exporter;
  let folder: MemoryFolder;
  let questions: string[];
  beforeEach(() => {
    exporter = new Exporter();
    folder = new MemoryFolder();
    questions = [];
  });

  const agree = async (question, yes) => void questions.push(`${question} [${yes}]`);
  const decline = () => Promise.reject(new Error('Declined'));
  const saveAtlas = (source, confirm = agree) => exporter.saveAtlas(source, folder, confirm);
  const saveCopy = (source, confirm = agree) =>
    exporter.saveTransparentCopy(source, folder, confirm);
  const writes = () => folder.writes.splice(0);
  const atlasIn = (name) => readAtlas(folder.files[name] as string);
  const recordsOf = (name) => {
    const { images, exportOf, background } = atlasIn(name);
    return [images[0], exportOf, background];
  };
  /** The sheet that an atlas in the folder gives, with other animations. */
  const reopened = (name, options = {}) => {
    const { images, exportOf } = atlasIn(name);
    const atlas = { name, isOwn: true, exportOf };
    return sheetOf(images[0], { atlas, animations: [WALK], ...options });
  };

  describe("from an image's own document", () => {
    it('writes the atlas alone where the image will do', async () => {
      assert.deepEqual(await saveAtlas(sheetOf('hero.png')), {
        name: 'hero.json',
        message: 'Saved hero.json.',
        replacedSource: false,
      });
      assert.deepEqual(writes(), ['hero.json']);
      assert.deepEqual(recordsOf('hero.json'), ['hero.png', { image: 'hero.png' }, []]);
    });

    it('writes the same pair by either command, the image first', async () => {
      assert.equal((await saveAtlas(onGreen())).message, `Saved hero.json and ${COPY}.`);
      assert.deepEqual(writes(), [COPY, 'hero.json']);
      assert.deepEqual(recordsOf('hero.json'), [COPY, PAIR, GREEN]);
      const { frames, animations } = atlasIn('hero.json');
      assert.deepEqual([frames, animations], [FRAMES, [RUN]]);

      const { files } = folder;
      folder = new MemoryFolder();
      const { name, message } = await saveCopy(onGreen());
      assert.deepEqual([name, message], [COPY, `Saved ${COPY} and hero.json.`]);
      assert.deepEqual([folder.files, questions], [files, []]);
    });

    it('keeps a copy in step that is no longer needed', async () => {
      await saveAtlas(onGreen());
      await saveAtlas(sheetOf('hero.png', { pixels: 'redrawn' }));
      assert.equal(folder.files[COPY], 'redrawn 0');
      assert.deepEqual(recordsOf('hero.json'), [COPY, PAIR, []]);
    });

    it("names both of a GIF's files for the copy", async () => {
      for (const save of [saveAtlas, saveCopy]) {
        folder = new MemoryFolder();
        await save(sheetOf('hero.gif', { source: 'film' }));
        assert.deepEqual(writes(), [COPY, 'hero-transparent.json']);
        assert.deepEqual(atlasIn('hero-transparent.json').exportOf, { ...PAIR, image: 'hero.gif' });
      }
    });

    it('writes beside an image in a subfolder', async () => {
      const atlas = { name: 'all.atlas', isOwn: false };
      const { message } = await saveAtlas(sheetOf('art/hero.png', { background: GREEN, atlas }));
      assert.deepEqual(writes(), [`art/${COPY}`, 'art/hero.json']);
      assert.deepEqual(recordsOf('art/hero.json'), [COPY, PAIR, GREEN]);
      assert.equal(message, `Saved hero.json and ${COPY}.`);
    });

    it('writes only images for several pages, or for no frames', async () => {
      const pages = sheetOf(['a.png', 'b.png', 'c.png', 'd.png']);
      await assert.rejects(saveAtlas(pages), /several pages/);
      const { message } = await saveCopy(pages);
      assert.equal(message, 'Saved a-transparent.png, b-transparent.png and 2 more.');
      assert.equal(folder.files['d-transparent.png'], 'pixels 3');
      assert.equal(writes().length, 4);
      await saveCopy(onGreen({ frames: [], animations: [] }));
      assert.deepEqual(writes(), [COPY]);
    });

    it('warns of rotated frames', async () => {
      const frames = FRAMES.map((frame) => ({ ...frame, rotation: 90 }));
      assert.match((await saveAtlas(onGreen({ frames }))).message, /\. The atlas has rotated/);
    });

    it('refuses too many steps before it encodes an image', async () => {
      const animations = [{ name: 'endless', frames: Array(30_000).fill(0) }];
      const source = { ...onGreen({ animations }), transparentPngs: () => assert.fail('Encoded') };
      for (const save of [saveAtlas, saveCopy]) await assert.rejects(save(source), /limit of/);
    });
  });

  describe('with files in the way', () => {
    it('asks once for the pair, and writes nothing if declined', async () => {
      await saveAtlas(onGreen());
      writes();
      const changed = onGreen({ pixels: 'redrawn', animations: [WALK] });
      for (const save of [saveAtlas, saveCopy]) {
        await assert.rejects(save(changed, decline), /Declined/);
      }
      assert.deepEqual(writes(), []);
      await saveAtlas(changed);
      assert.deepEqual(questions, [`${COPY} and hero.json exist already. Replace them? [Replace]`]);
    });

    it('neither asks about nor writes a file that would stay the same', async () => {
      await saveAtlas(onGreen());
      writes();
      await saveAtlas(onGreen());
      await saveCopy(onGreen());
      assert.deepEqual([writes(), questions], [[], []]);
      await saveAtlas(onGreen({ animations: [WALK] }));
      assert.deepEqual(writes(), ['hero.json']);
      assert.deepEqual(questions, ['hero.json exists already. Replace it? [Replace]']);
    });

    it('replaces the atlas that came with a copy unasked, but not one that was asked for', async () => {
      await saveCopy(onGreen());
      await saveCopy(onGreen({ animations: [WALK] }));
      await saveAtlas(onGreen({ animations: [WALK, RUN] }));
      assert.deepEqual([atlasIn('hero.json').animations, questions], [[WALK, RUN], []]);
      await assert.rejects(saveCopy(onGreen(), decline), /Declined/);
    });

    it('asks about that atlas once it is edited, in another folder or in another run', async () => {
      await saveCopy(onGreen());
      const { files } = folder;
      const asks = () =>
        assert.rejects(saveAtlas(onGreen({ animations: [WALK] }), decline), /Decl/);
      folder = new MemoryFolder({ ...files, 'hero.json': `${String(files['hero.json'])}\n` });
      await asks();
      folder = new MemoryFolder(files, '/elsewhere/');
      await asks();
      [folder, exporter] = [new MemoryFolder(files), new Exporter()];
      await asks();
    });

    for (const [kind, content, reason] of [
      [
        "another program's atlas",
        SAMPLES.hash,
        'was written by another program, which may need it',
      ],
      ['other JSON', '{"sidecade":{}}', 'was written by another program, which may need it'],
      [
        'a damaged atlas',
        RELEASED.slice(0, -9),
        'was written by another program, which may need it',
      ],
      ['a folder', A_FOLDER, 'cannot be read (it is a folder)'],
    ] as const) {
      it(`spares ${kind} named hero.json, asking only for Save Atlas and only once`, async () => {
        folder = new MemoryFolder({ 'hero.json': content, [COPY]: 'old' });
        assert.equal((await saveAtlas(onGreen())).name, 'hero.sidecade.json');
        await saveAtlas(onGreen());
        folder = new MemoryFolder({ 'hero.json': content });
        await saveCopy(onGreen());
        assert.deepEqual(writes(), [COPY, 'hero.sidecade.json']);
        assert.deepEqual(questions, [
          `hero.json ${reason}. ${COPY} will be replaced. [Save as hero.sidecade.json]`,
        ]);
      });
    }

    it('names a folder in the way, and writes no half of the pair', async () => {
      for (const name of [COPY, 'hero.sidecade.json']) {
        folder = new MemoryFolder({ [name]: A_FOLDER });
        const message = `${name}: The file cannot be written (it is a folder).`;
        for (const save of [saveAtlas, saveCopy])
          await assert.rejects(save(onGreen()), { message });
        assert.deepEqual([writes(), questions], [[], []]);
      }
    });
  });

  describe('from a saved atlas', () => {
    for (const [image, source] of [
      ['hero.png', 'pixels'],
      ['hero.gif', 'gif'],
    ] as const) {
      it(`writes over the atlas of ${image}'s pair, with its records, and makes no second copy`, async () => {
        const { name } = await saveAtlas(sheetOf(image, { source, background: GREEN }));
        writes();
        assert.deepEqual(await saveCopy(reopened(name)), {
          name: COPY,
          message: `${COPY} is the transparent copy already.`,
          replacedSource: false,
        });
        assert.equal((await saveAtlas(reopened(name))).replacedSource, true);
        assert.deepEqual(writes(), [name]);
        assert.deepEqual(recordsOf(name), [COPY, { image, copy: COPY }, GREEN]);
        assert.deepEqual(atlasIn(name).animations, [WALK]);
      });
    }

    it('makes a new pair of a copy whose pixels have changed again', async () => {
      await saveAtlas(onGreen());
      writes();
      const saved = await saveAtlas(reopened('hero.json', { erasedColours: [0xffffff] }));
      assert.deepEqual(writes(), [
        'hero-transparent-transparent.png',
        'hero-transparent-transparent.json',
      ]);
      assert.equal(saved.replacedSource, false);
    });

    it('gives a copy that has no atlas one, and no second copy', async () => {
      await saveCopy(sheetOf(COPY));
      assert.deepEqual(writes(), ['hero-transparent.json']);
      assert.deepEqual(recordsOf('hero-transparent.json'), [COPY, { image: COPY }, []]);
    });

    it('makes an export name the copy once a background is removed', async () => {
      await saveAtlas(sheetOf('hero.png'));
      const { replacedSource } = await saveAtlas(reopened('hero.json', { background: GREEN }));
      assert.deepEqual([replacedSource, ...recordsOf('hero.json')], [true, COPY, PAIR, GREEN]);
    });

    it('writes a missing copy again', async () => {
      const { name } = await saveAtlas(sheetOf('hero.gif', { source: 'film' }));
      const { atlas } = reopened(name);
      delete folder.files[COPY];
      writes();
      await saveAtlas(sheetOf('hero.gif', { atlas, animations: [WALK] }));
      assert.deepEqual(writes(), [COPY, name]);
    });

    it("leaves the sheet's atlas alone for a copy, and keeps the copy's own in step", async () => {
      await saveAtlas(sheetOf('hero.png'));
      writes();
      await saveCopy(reopened('hero.json'));
      assert.deepEqual(writes(), [COPY, 'hero-transparent.json']);
      await saveAtlas(sheetOf('hero.png', { animations: [RUN, WALK] }));
      assert.equal(folder.files['hero-transparent.json'], folder.files['hero.json']);
    });

    it('keeps an atlas of 97c651e as the one that its image opens to', async () => {
      folder = new MemoryFolder({ 'hero.json': RELEASED });
      const saved = await saveAtlas(reopened('hero.json', { background: GREEN }));
      assert.deepEqual(saved, {
        name: 'hero.json',
        message: `Saved hero.json, ${COPY} and hero-transparent.json.`,
        replacedSource: true,
      });
      assert.deepEqual(recordsOf('hero.json'), ['hero.png', undefined, GREEN]);
      assert.deepEqual(recordsOf('hero-transparent.json'), [COPY, PAIR, GREEN]);
      for (const name of ['hero.json', 'hero-transparent.json']) {
        assert.deepEqual(atlasIn(name).animations, [WALK]);
      }
    });
  });
});
