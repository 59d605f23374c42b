import assert from 'node:assert/strict';
import { codeSourceOf, imageAdvice } from '../../../../src/host/sheet/exporting/codeSource';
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

  it('gives the same code from the original and from its pair', () => {
    const exportOf = { image: 'hero.png', copy: 'hero-transparent.png' };
    const pair = sheetOf(exportOf.copy, { atlas: { name: 'hero.json', isOwn: true, exportOf } });
    const original = sheetOf('hero.png', { background: GREEN });
    assert.equal(codeFor('phaser', pair), codeFor('phaser', original));
  });
});
