import assert from 'node:assert/strict';
import { Random } from '../../../../../src/domain/Random';
import { SEARCH_LIMITS } from '../../../../../src/sheet/code/find/limits';
import { rankImages } from '../../../../../src/sheet/code/find/rankImages';
import { scoreRectangles } from '../../../../../src/sheet/code/find/scoreRectangles';
import { encodePng } from '../../../../../src/sheet/sources/image/encodePng';
import { Canvas, GREEN, MAGENTA, times } from '../../slicing/Canvas';
import { ENEMIES, HERO, MemoryProject, place, placesOn, sheet, six } from './MemoryProject';

const SHEETS = {
  '/art/a.png': HERO.png,
  '/art/b.png': ENEMIES.png,
  '/art/broken.png': 'not a PNG',
};
const [A, B] = Object.keys(SHEETS);
const POSSIBLE = { certainty: 'possible' } as const;
const HIT_BOX = place({ x: 0, y: 0, width: 12, height: 20 }, POSSIBLE);

describe("a rectangle's score", () => {
  it('falls from hugging a sprite to holding it, to cutting it or holding nothing', () => {
    for (const canvas of [new Canvas(64, 64), new Canvas(64, 64, MAGENTA)]) {
      const box = canvas.figure(20, 20);
      const loose = { x: 15, y: 15, width: 22, height: 30 };
      const [hugs, holds, ...misfits] = scoreRectangles(canvas, [
        box,
        loose,
        { ...box, x: 25, y: 29 },
        { ...box, x: 40 },
        { ...box, x: 60 },
        { ...box, width: 0 },
      ]);
      assert.ok(hugs > holds && holds > 0, `${hugs} ${holds}`);
      assert.ok(Math.max(...misfits) < 0, String(misfits));
    }
  });

  it('is good on the borders of tiles that touch, and bad across them', () => {
    const [canvas, random] = [new Canvas(96, 96), new Random(1)];
    for (let at = 0; at < 36; at++) {
      canvas.fill(16 * (at % 6), 16 * Math.floor(at / 6), 16, 16, random.integer(2 ** 24));
    }
    const tile = { x: 32, y: 48, width: 16, height: 16 };
    const [on, across] = scoreRectangles(canvas.roughen(4), [tile, { ...tile, x: 39, y: 55 }]);
    assert.ok(on > 2 && across <= 0, `${on} ${across}`);
  });
});

describe('finding an image by fit', () => {
  const find = (places, files = {}, options = {}) =>
    new MemoryProject({ ...SHEETS, ...files }).find(places, options);

  it('gives each run of rectangles its own sheet', async () => {
    assert.deepEqual(await find([...placesOn(HERO), ...placesOn(ENEMIES)]), [...six(A), ...six(B)]);
  });

  it('keeps the sheet for a few rectangles that leave it or hold nothing', async () => {
    const [outside, empty] = [{ x: 400 }, { y: 40 }].map((at) =>
      place({ ...HERO.boxes[0], ...at }),
    );
    assert.deepEqual(await find([outside, ...placesOn(HERO), empty]), [A, ...six(A), A]);
  });

  it('needs a clear lead, which a name, nearness or a mention may give', async () => {
    const twin = sheet(3, 4, 19, GREEN).png;
    assert.deepEqual(await find(placesOn(HERO), { '/art/luigi.png': twin }), six('-'));
    const named = placesOn(HERO, { name: 'LuigiRun' });
    assert.deepEqual(await find(named, { '/art/luigi.png': twin }), six('/art/luigi.png'));
    assert.deepEqual(await find(placesOn(HERO), { '/src/c.png': twin }), six('/src/c.png'));
    const loader = {
      '/art/luigi.png': twin,
      '/art/mario.png': HERO.png,
      '/Main.cs': 'Load("luigi");',
    };
    assert.deepEqual(await new MemoryProject(loader).find(placesOn(HERO)), six('/art/luigi.png'));
    assert.deepEqual(await find(placesOn(HERO), { '/art/copy.png': HERO.png }), six(A));
  });

  it('gives none to a lone weak rectangle, or to rectangles that fit nothing', async () => {
    assert.deepEqual(await find([place({ x: 0, y: 0, width: 18, height: 28 })]), ['-']);
    assert.deepEqual(await find(placesOn(sheet(9, 13, 21))), six('-'));
  });

  it('counts possible places only where the pixels bear them out', async () => {
    assert.deepEqual(await find([HIT_BOX, ...placesOn(HERO, POSSIBLE)]), six(A));
    assert.deepEqual(await find(placesOn(sheet(9, 13, 21), POSSIBLE)), []);
    assert.deepEqual(await find(times(6, () => place(HERO.boxes[1], POSSIBLE))), []);
  });

  it('reads nothing for a file without places, or with a single possible one', async () => {
    const project = new MemoryProject(SHEETS);
    assert.deepEqual([await project.find([]), await project.find([HIT_BOX])], [[], []]);
    assert.deepEqual(project.asked, []);
  });

  it('finds the image that a grid divides', async () => {
    const canvas = new Canvas(4 * 19, 27);
    times(4, (index) => canvas.figure(19 * index + 3, 4));
    const grid = place({}, { frames: [], grid: { cell: { width: 19, height: 27 } } });
    assert.deepEqual(await find([grid], { '/art/c.png': encodePng(canvas) }), ['/art/c.png']);
  });

  it('takes the only sheet that can hold a lone rectangle, unless its name points elsewhere', async () => {
    const { x, y } = HERO.boxes[2];
    const loose = { x: x - 2, y: y - 2, width: 17, height: 26 };
    const files = { '/sheet.png': HERO.png, '/boss2.png': encodePng(new Canvas(8, 8)) };
    const project = new MemoryProject(files);
    assert.deepEqual(await project.find([place(loose)]), ['/sheet.png']);
    assert.deepEqual(await project.find([place(HERO.boxes[2], { imageNames: ['boss'] })]), ['-']);
  });

  it("takes no further sheet from a neighbour's folder", async () => {
    const project = new MemoryProject({ '/a/x.png': HERO.png, '/b/y.png': ENEMIES.png });
    const places = [...placesOn(HERO), ...placesOn(HERO), ...placesOn(ENEMIES)];
    const found = await project.find(places, { source: '/a/src/quads.lua' });
    assert.deepEqual(found.slice(0, 6), six('/a/x.png'));
    assert.ok(!found.includes('/b/y.png'));
  });

  it('reads no photo for rectangles that may be anything', async () => {
    const project = new MemoryProject({ '/me.jpg': HERO.png });
    await project.find(placesOn(HERO, POSSIBLE));
    assert.ok(project.asked.includes('list /src') && !project.asked.includes('measure /me.jpg'));
  });

  it('tries a limited number of images, the nearest first', async () => {
    const dot = encodePng(new Canvas(1, 1));
    const far = times(SEARCH_LIMITS.images, (index) => [`/far/${index}.png`, dot]);
    const project = new MemoryProject({ ...Object.fromEntries(far), '/src/z.png': HERO.png });
    assert.deepEqual(await project.find(placesOn(HERO)), six('/src/z.png'));
    const measured = project.asked.filter((each) => each.startsWith('measure'));
    assert.equal(measured.length, SEARCH_LIMITS.images);
  });

  it('ranks the images for the user', async () => {
    const [best, next] = await rankImages(
      new MemoryProject(SHEETS).around('/a.cs'),
      placesOn(ENEMIES),
    );
    assert.deepEqual([best.path, best.fitting, next.fitting], [B, 1, 0]);
  });

  describe('once the user has chosen', () => {
    it('takes that sheet whatever fits, unless the file names its own', async () => {
      assert.deepEqual(await find(placesOn(HERO), {}, { chosen: [B] }), six(B));
      const named = placesOn(HERO, { paths: ['a.png'] });
      assert.deepEqual(await find(named, {}, { chosen: [B] }), six(A));
    });

    it('shares the rectangles out among several', async () => {
      const places = [...placesOn(ENEMIES), ...placesOn(HERO)];
      for (const chosen of [[A, B], [A]]) {
        assert.deepEqual(await find(places, {}, { chosen }), [...six(B), ...six(A)]);
      }
    });

    it('gives up no rectangle to other sheets, if none fits the chosen one', async () => {
      const [places, blank] = [[...placesOn(ENEMIES), ...placesOn(HERO)], '/art/c.png'];
      const found = await find(
        places,
        { [blank]: encodePng(new Canvas(150, 64)) },
        { chosen: [blank] },
      );
      assert.deepEqual(found, [...six(blank), ...six(blank)]);
    });

    it('counts the possible places that lie on it', async () => {
      const screen = place({ x: 0, y: 0, width: 800, height: 600 }, POSSIBLE);
      assert.deepEqual(await find([HIT_BOX, screen], {}, { chosen: [A] }), [A]);
    });

    it('has no places for no sheet, and goes on alone if the sheet is gone', async () => {
      assert.deepEqual(await find(placesOn(HERO), {}, { chosen: [] }), []);
      assert.deepEqual(await find(placesOn(HERO), {}, { chosen: ['/gone.png'] }), six(A));
    });
  });
});
