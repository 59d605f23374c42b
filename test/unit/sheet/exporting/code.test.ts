import assert from 'node:assert/strict';
import { codeSourceOf, imageAdvice } from '../../../../src/host/sheet/exporting/codeSource';
import { FORMATS, type Format } from '../../../../src/sheet/code/formats';
import { writeCode } from '../../../../src/sheet/code/writeCode';
import { GREEN, sheetOf } from './sheets';

const codeFor = (format, source) => writeCode(format, codeSourceOf(format, source));

describe('the image that code loads', () => {
  for (const [title, source, image] of [
    ['an untouched image', sheetOf('hero.png'), 'hero.png'],
    ['an erasure that removed nothing', sheetOf('hero.png', { erasedColours: [null] }), 'hero.png'],
    ['the copy', sheetOf('hero-transparent.png'), 'hero-transparent.png'],
    ['a background', sheetOf('hero.jpg', { background: GREEN }), 'hero-transparent.png'],
    ['erased black', sheetOf('hero.png', { erasedColours: [0] }), 'hero-transparent.png'],
    ['a GIF', sheetOf('hero.gif', { source: 'film' }), 'hero-transparent.png'],
  ] as const) {
    it(`loads ${image} for ${title}, and says so if that is another file`, () => {
      assert.deepEqual(JSON.parse(codeFor('json', source)).images, [image]);
      const isOther = image !== source.found.images[0].name;
      const advice = `Use it with ${image}, from Save Transparent Copy.`;
      assert.equal(imageAdvice('json', source), isOther ? advice : '');
    });
  }

  for (const [name, type, refusers] of [
    ['hero.png', 'png', []],
    ['hero.JPEG', 'jpeg', []],
    ['hero.bmp', 'bmp', []],
    ['hero.webp', 'webp', ['monogame', 'love']],
    ['hero.gif', 'gif', ['love', 'godot']],
    ['hero.png', 'jpeg', ['godot']],
    ['hero.png', 'webp', ['monogame', 'love', 'godot']],
    ['hero-transparent.png', 'gif', ['love', 'godot']],
    ['hero.bmp', 'needsBrowser', ['monogame', 'pygame', 'love', 'godot']],
  ] as const) {
    it(`names the copy of ${name}, which holds ${type}, for [${refusers.join(', ')}]`, () => {
      const source = sheetOf(name, { imageTypes: [type] });
      const copy = name.replace(/\.\w+$/, '-transparent.png');
      const where = (text: (format: Format) => string) =>
        FORMATS.filter((format) => text(format).includes(copy));
      assert.deepEqual(
        where((format) => codeFor(format, source)),
        refusers,
      );
      assert.deepEqual(
        where((format) => imageAdvice(format, source)),
        refusers,
      );
    });
  }

  it('gives the same code from the original and from its pair', () => {
    const exportOf = { image: 'hero.png', copy: 'hero-transparent.png' };
    const pair = sheetOf(exportOf.copy, { atlas: { name: 'hero.json', isOwn: true, exportOf } });
    const original = sheetOf('hero.png', { background: GREEN });
    assert.equal(codeFor('phaser', pair), codeFor('phaser', original));
  });
});
