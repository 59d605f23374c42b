import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { findSheetFiles } from '../../../../src/host/sheet/loading/findSheetFiles';
import { atlasOf, GODOT_3, GODOT_4, MONOGAME, PLISTS } from '../atlas/samples';
import { png } from '../image/images';

const IMAGE = png(32, 16);
const PROJECT = { 'game/project.godot': '', 'game/art/hero.png': IMAGE };

/** `files` are by their paths from the root of a file system that minds case. */
function open(path, files) {
  const here = posix.dirname(path);
  const read = async (name) => Buffer.from(files[posix.join(here, name)]);
  const list = async (folder = '') => {
    const start = posix.join(here, folder, '/').replace(/^\.\/$/, '');
    const inside = Object.keys(files).filter((file) => file.startsWith(start));
    return [...new Set(inside.map((file) => /^[^/]*\/?/.exec(file.slice(start.length))[0]))];
  };
  const size = async (name) => (await read(name)).length;
  const folder = { list, read, size, path: async () => `/${here}` };
  return findSheetFiles(posix.basename(path), folder, { takesOldSavedAtlas: false });
}
const used = async (path, files) => (await open(path, files)).names.join(' ');

describe('an atlas whose images are in other folders', () => {
  it("matches a subfolder's name whatever the case", async () => {
    const files = {
      'a/a.json': atlasOf(['a'], { image: 'ART\\Big/B.png' }),
      'a/art/big/b.PNG': IMAGE,
    };
    assert.equal(await used('a/a.json', files), 'a.json art/big/b.PNG');
  });

  it("follows res:// from the project's root, from either end", async () => {
    const files = { ...PROJECT, 'game/actors/cat/moves.tres': GODOT_4.replace('art/', 'Art/') };
    const withNamesake = { ...files, 'game/actors/cat/hero.png': IMAGE };
    assert.equal(
      await used('game/actors/cat/moves.tres', withNamesake),
      'moves.tres ../../art/hero.png',
    );
    assert.equal(await used('game/actors/cat/hero.png', withNamesake), 'hero.png');
    assert.equal(await used('game/art/hero.png', files), 'hero.png');
    const named = { ...PROJECT, 'game/actors/hero.tres': GODOT_4 };
    assert.equal(await used('game/art/hero.png', named), '../actors/hero.tres hero.png');
  });

  it('names an image beside it plainly, with or without a project', async () => {
    for (const project of [PROJECT, { 'game/art/hero.png': IMAGE }]) {
      const files = { ...project, 'game/art/hero.tres': GODOT_4 };
      for (const name of ['hero.tres', 'hero.png']) {
        assert.equal(await used(`game/art/${name}`, files), 'hero.tres hero.png');
      }
    }
  });

  it('takes whole images as frames', async () => {
    const files = { ...PROJECT, 'game/a.tres': GODOT_3, 'game/more/jump.png': png(6, 10) };
    const { atlas, names } = await open('game/a.tres', files);
    assert.deepEqual(names, ['a.tres', 'more/jump.png', 'art/hero.png']);
    assert.deepEqual(atlas.frames[0], {
      x: 0,
      y: 0,
      width: 6,
      height: 10,
      page: 0,
      origin: { x: 3, y: 5 },
    });
  });

  it('reads nothing outside the project', async () => {
    for (const path of ['res://../hero.png', '../hero.png']) {
      const files = {
        ...PROJECT,
        'hero.png': IMAGE,
        'game/a.tres': GODOT_4.replace('res://art/hero.png', path),
      };
      const message = `a.tres: Its image "${path}" is not in its project, or beside it.`;
      await assert.rejects(open('game/a.tres', files), { message });
    }
  });

  it('leaves an image alone if it is an export, or has another name', async () => {
    const exported = `${GODOT_4}\nmetadata/sidecade = true\n`;
    const cases = [
      ['hero.tres', exported, IMAGE],
      ['coin.tres', GODOT_4, png(64, 64)],
      ['moves.tres', GODOT_3, IMAGE],
    ] as const;
    for (const [name, text, image] of cases) {
      const files = {
        ...PROJECT,
        'game/art/hero.png': image,
        'game/more/jump.png': IMAGE,
        [`game/art/${name}`]: text,
      };
      assert.equal(await used('game/art/hero.png', files), 'hero.png');
      assert.equal((await open(`game/art/${name}`, files)).atlas.standsAlone, true);
    }
  });

  it('never keeps an image from opening, but says what is wrong when it is opened itself', async () => {
    const cases = [
      ['hero.tres', GODOT_4.slice(0, -9), IMAGE, /cut short/],
      ['hero.tres', GODOT_4, png(4, 4), /lies outside hero.png/],
      ['hero.tres', GODOT_3, IMAGE, /is not in its project/],
      ['hero.xml', MONOGAME, png(4, 4), /lies outside hero.png/],
      ['hero.plist', 'bplist00', IMAGE, /binary/],
    ] as const;
    for (const [name, text, image, cause] of cases) {
      const files = { ...PROJECT, 'game/art/hero.png': image, [`game/art/${name}`]: text };
      assert.equal(await used('game/art/hero.png', files), 'hero.png');
      await assert.rejects(open(`game/art/${name}`, files), cause);
    }
  });

  it("follows MonoGame's content path, from either end", async () => {
    const files = { 'Content/data/all.xml': MONOGAME, 'Content/images/hero.png': IMAGE };
    assert.equal(await used('Content/data/all.xml', files), 'all.xml ../images/hero.png');
    assert.equal(await used('Content/images/hero.png', files), '../data/all.xml hero.png');
  });

  it('is found beside its image under another name', async () => {
    for (const [name, text] of [
      ['all.xml', MONOGAME],
      ['all.plist', PLISTS.cocos2],
    ]) {
      const files = { [`a/${name}`]: text, 'a/hero.png': IMAGE };
      assert.equal(await used('a/hero.png', files), `${name} hero.png`);
    }
  });
});
