import assert from 'node:assert/strict';
import { isBeyondLimits } from '../../../../../src/sheet/code/find/limits';
import { lineFinder } from '../../../../../src/sheet/code/find/lineFinder';
import { relativePath } from '../../../../../src/sheet/code/find/paths';
import { Project } from '../../../../../src/sheet/code/find/Project';
import { GREEN, times } from '../../slicing/Canvas';
import { ENEMIES, HERO, MemoryProject, place, placesOn, sheet, six } from './MemoryProject';

const RECOLOURED = sheet(3, 4, 19, GREEN);
/** It fits no image, so only the code can lead to one. */
const ASKEW = { x: 8, y: 9, width: 9, height: 9 };

async function imageFor(path: string, images: string[], source?: string) {
  const files = Object.fromEntries(images.map((each, at) => [each, sheet(3, 4, 19, at).png]));
  const [image] = await new MemoryProject(files).find([place(ASKEW, { paths: [path] })], {
    source,
  });
  return image;
}

describe('finding an image by its path', () => {
  const cases: [string, string, string[]][] = [
    ['against the file', '../art/hero.png', ['/art/hero.png', '/src/art/hero.png']],
    ['as a suffix', 'art/hero.png', ['/game/art/hero.png', '/game/hero.png']],
    ['without an extension', 'Sprites/hero', ['/Content/Sprites/hero.png', '/superhero.png']],
    ['in any case, with backslashes', 'ART\\\\Hero.PNG', ['/data/art/hero.png']],
    ['with a query and an escape', '/img/my%20hero.png?v=2', ['/public/img/my hero.png']],
    ['the nearest', 'hero.png', ['/src/art/deep/hero.png', '/other/hero.png']],
    ['before build output', 'hero', ['/Content/hero.png', '/src/bin/hero.png']],
    ['in build output if it is only there', 'hero.png', ['/bin/data/hero.png']],
    ['before an old copy', 'hero', ['/Content/hero.png', '/Content/old/hero.png']],
  ];
  for (const [title, path, images] of cases) {
    it(title, async () => assert.equal(await imageFor(path, images), images[0]));
  }

  it('takes res:// from the Godot project', async () => {
    const project = new MemoryProject({
      '/game/project.godot': '',
      '/game/art/hero.png': HERO.png,
      '/game/scenes/art/hero.png': ENEMIES.png,
    });
    const places = [place(ASKEW, { paths: ['res://art/hero.png'] })];
    const found = await project.find(places, { source: '/game/scenes/hero.tscn' });
    assert.deepEqual(found, ['/game/art/hero.png']);
  });

  it('gives none for a missing image, though another fits', async () => {
    const project = new MemoryProject({
      '/hero.png': HERO.png,
      '/node_modules/a/lost.png': HERO.png,
    });
    assert.deepEqual(await project.find(placesOn(HERO, { paths: ['lost.png'] })), six('-'));
  });

  it('takes the namesake of a data file whose image is missing, if the rectangles lie on it', async () => {
    const project = new MemoryProject({ '/art/hero.png': HERO.png, '/art/b.png': RECOLOURED.png });
    const places = placesOn(HERO, { paths: ['sprites.png'] });
    assert.deepEqual(await project.find(places, { source: '/art/hero.xml' }), six('/art/hero.png'));
    assert.deepEqual(await project.find(places, { source: '/art/hero.js' }), six('-'));
    const outside = [place({ ...ASKEW, x: 900 }, { paths: ['sprites.png'] })];
    assert.deepEqual(await project.find(outside, { source: '/art/hero.xml' }), ['-']);
  });

  it('lets the pixels decide between equal matches, and takes copies for one', async () => {
    const places = placesOn(HERO, { paths: ['x.png'] });
    const beside = (other) => new MemoryProject({ '/a/x.png': other, '/b/x.png': HERO.png });
    assert.deepEqual(await beside(ENEMIES.png).find(places), six('/b/x.png'));
    assert.deepEqual(await beside(HERO.png).find(places), six('/a/x.png'));
    assert.deepEqual(await beside(RECOLOURED.png).find(places), six('-'));
  });

  it('keeps it for a rectangle that leaves it, and lists only the way there', async () => {
    const project = new MemoryProject({ '/src/hero.png': HERO.png, '/art/b.png': ENEMIES.png });
    const outside = place({ ...ASKEW, x: 900 }, { paths: ['hero.png'] });
    assert.deepEqual(await project.find([outside]), ['/src/hero.png']);
    assert.deepEqual(project.asked, ['list /src', 'measure /src/hero.png']);
  });
});

describe('finding an image by a name', () => {
  const images = { '/art/a.png': HERO.png, '/art/b.png': RECOLOURED.png };

  it('follows it to a load in the same file, or in another', async () => {
    const places = [place(ASKEW, { imageNames: ['Assets.items'] })];
    const loads = [{ path: 'a', names: ['items'] }];
    assert.deepEqual(await new MemoryProject(images).find(places, { loads }), ['/art/a.png']);
    const loader = { '/src/Assets.cs': 'items = content.Load<Texture2D>("b");' };
    assert.deepEqual(await new MemoryProject({ ...images, ...loader }).find(places), [
      '/art/b.png',
    ]);
  });

  it("does not take another class's `texture` for this one's", async () => {
    const project = new MemoryProject({
      '/hero.png': HERO.png,
      '/b.png': ENEMIES.png,
      '/src/Enemy.cs': 'texture = content.Load<Texture2D>("b");',
    });
    const places = placesOn(HERO, { imageNames: ['texture'] });
    assert.deepEqual(await project.find(places), six('/hero.png'));
  });

  it('takes the image of that very name', async () => {
    const project = new MemoryProject({ ...images, '/art/enemy.png': sheet(3, 4, 19, 1).png });
    const places = placesOn(HERO, { imageNames: ['enemiesTexture'] });
    assert.deepEqual(await project.find(places), six('/art/enemy.png'));
  });

  it('takes the one file that a key spells exactly, whatever the pixels', async () => {
    const project = new MemoryProject({ ...images, '/art/tile_set.png': ENEMIES.png });
    for (const key of ['tile_set', 'art/tile_set']) {
      const found = await project.find([place(ASKEW, { imageNames: [key] })]);
      assert.deepEqual(found, ['/art/tile_set.png']);
    }
  });

  it("takes the file's only load if the rectangles suit it", async () => {
    const loads = [{ path: 'b.png', names: [] }];
    const project = new MemoryProject(images);
    assert.deepEqual(await project.find([place(HERO.boxes[1])], { loads }), ['/art/b.png']);
    const withEnemies = new MemoryProject({ ...images, '/c.png': ENEMIES.png });
    assert.deepEqual(await withEnemies.find(placesOn(ENEMIES), { loads }), six('/c.png'));
  });

  it('takes it for misfits too, unless they have a name that leads elsewhere', async () => {
    const [project, loads] = [new MemoryProject(images), [{ path: 'b.png', names: [] }]];
    assert.deepEqual(await project.find(placesOn(ENEMIES), { loads }), six('/art/b.png'));
    const named = placesOn(ENEMIES, { imageNames: ['boss'] });
    assert.deepEqual(await project.find(named, { loads }), six('-'));
  });
});

describe('the project of a source file', () => {
  const rootOf = (source: string, files: string[], workspace?: string) => {
    const { cache } = new MemoryProject(Object.fromEntries(files.map((path) => [path, ''])));
    return new Project(cache, source, workspace).root();
  };

  it('is its repository, else its workspace folder', async () => {
    assert.equal(await rootOf('/w/a/src/x.cs', ['/w/a/.git/HEAD'], '/w'), '/w/a');
    assert.equal(await rootOf('/w/a/src/x.cs', ['/w/a/README.md'], '/w'), '/w');
  });

  it('is guessed outside the workspace, but is never a home folder', async () => {
    assert.equal(
      await rootOf('/home/me/g/core/a/x.java', ['/home/me/g/build.gradle']),
      '/home/me/g',
    );
    assert.equal(await rootOf('/home/me/g/js/x.js', []), '/home/me/g');
    assert.equal(await rootOf('/home/me/g/x.js', ['/home/me/.git/HEAD']), '/home/me/g');
    assert.equal(await rootOf('/c:/Users/me/g/x.js', []), '/c:/Users/me/g');
  });
});

describe('source text', () => {
  it('is beyond the limits if it is huge or minified', () => {
    const lines = (count: number, length: number) =>
      times(count, () => 'x'.repeat(length)).join('\n');
    const texts = [lines(5000, 100), lines(1, 19_000), lines(3, 30_000), lines(30_000, 80)];
    const inFile = (name: string) => texts.map((text) => isBeyondLimits(text, name));
    assert.deepEqual(inFile('game.js'), [false, false, true, true]);
    assert.deepEqual(inFile('level.tscn'), [false, false, false, true]);
  });

  it('has lines and columns from 1, whatever ends its lines', () => {
    const spots = [0, 2, 4, 6, 9].map(lineFinder('ab\r\nc\rd\nef'));
    assert.deepEqual(
      spots.map(({ line, column }) => `${line}:${column}`),
      ['1:1', '1:3', '2:1', '3:1', '4:2'],
    );
  });

  it('is named from its folder', () => {
    assert.equal(relativePath('/w/game', '/w/game/a/b.png'), 'a/b.png');
    assert.equal(relativePath('/w/game', '/w/games/b.png'), '../games/b.png');
  });
});
