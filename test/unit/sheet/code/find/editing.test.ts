import assert from 'node:assert/strict';
import { Locator } from '../../../../../src/sheet/code/find/Locator';
import { readCode } from '../../../../../src/sheet/code/readCode';
import { ENEMIES, HERO, MemoryProject } from './MemoryProject';

const codeFor = (numbers: string) => `Rectangle source = new Rectangle(${numbers});\n`;

describe('the image of a file that is being edited', () => {
  let project: MemoryProject;
  let locator: Locator;
  let imagesIn: (text: string, hasNews?: boolean) => Promise<string[]>;
  const ON_HERO = codeFor('22, 4, 12, 20');

  beforeEach(async () => {
    project = new MemoryProject({ '/a.png': HERO.png, '/b.png': ENEMIES.png });
    locator = new Locator();
    imagesIn = async (text, hasNews = false) => {
      const around = project.around('/Game.cs');
      const places = await locator.locate(
        around,
        text,
        readCode(text, 'Game.cs'),
        undefined,
        hasNews,
      );
      return places.map(({ image }) => image ?? '-');
    };
    assert.deepEqual(await imagesIn(ON_HERO), ['/a.png']);
    project.asked.length = 0;
  });

  it('stays through half-typed and wrong numbers, without a new search', async () => {
    assert.deepEqual(await imagesIn(codeFor('2, 4, 12, 20')), ['/a.png']);
    await imagesIn(codeFor(', 4, 12, 20'));
    assert.deepEqual(await imagesIn(codeFor('900, 4, 12, 20')), ['/a.png']);
    assert.deepEqual(await imagesIn(`// Frames\n${codeFor('900, 4, 12, 20')}`), ['/a.png']);
    assert.deepEqual(project.asked, []);
  });

  it('changes when the numbers plainly lie on another', async () => {
    const isInDoubt = () => locator.isInDoubt(project.around('/Game.cs'));
    await imagesIn(codeFor('41, 4, 12, 20'));
    assert.equal(await isInDoubt(), false);
    assert.deepEqual(await imagesIn(codeFor('32, 37, 12, 20')), ['/a.png']);
    assert.equal(await isInDoubt(), true);
    assert.deepEqual(await imagesIn(codeFor('32, 37, 12, 20'), true), ['/b.png']);
    assert.equal(await isInDoubt(), false);
  });

  it('is found for a new line without listing anything again', async () => {
    assert.deepEqual(await imagesIn(ON_HERO + codeFor('41, 4, 12, 20')), ['/a.png', '/a.png']);
    assert.ok(project.asked.every((each) => each.startsWith('measure')));
  });

  it('goes with its file, and follows it to a new name', async () => {
    delete project.files['/a.png'];
    assert.ok(project.cache.forget('/a.png', true));
    assert.deepEqual(await imagesIn(ON_HERO, true), ['-']);
    project.files['/art/c.png'] = HERO.png;
    assert.ok(project.cache.forget('/art', true));
    assert.deepEqual(await imagesIn(ON_HERO, true), ['/art/c.png']);
  });

  it('is not measured again after a refresh, unless it has changed', async () => {
    project.cache.refresh();
    assert.deepEqual(await imagesIn(ON_HERO, true), ['/a.png']);
    assert.deepEqual(project.asked, ['list ']);
  });
});
