import assert from 'node:assert/strict';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { animationsOf, atlasOf } from './samples';

const SIGNATURE = '<!-- Created with Adobe Animate version 21 -->';
const texture = (name, rest = 'width="8" height="8"') =>
  `<SubTexture name="${name}" x="0" y="0" ${rest}/>`;
const xmlOf = (...parts) => `<TextureAtlas>${parts.join('')}</TextureAtlas>`;

function assertGroups(names: string, expected: string, isSigned = false) {
  const list = names.split(',');
  const xml = xmlOf(isSigned ? SIGNATURE : '', ...list.map((name) => texture(name)));
  const json = atlasOf(list, isSigned ? { app: 'Adobe Animate' } : {});
  for (const text of [xml, json]) assert.equal(animationsOf(text).join(' '), expected);
}

describe("Adobe Animate's atlases", () => {
  it('keep the digits that end the name of a symbol', () => {
    assertGroups('hit10000,hit10001,hit20000,hit120000', 'hit1:0,1 hit2:2 hit12:3');
    assertGroups('hit0000,hit0001,hit20000,hit20001', 'hit:0,1 hit2:2,3');
    assertGroups('idle0000,Symbol 10000,Symbol 10001', 'idle0000:0 Symbol 1:1,2');
    assertGroups('hit10000,hit10001', 'hit1:0,1', true);
  });

  it('are not confused with long numbers', () => {
    assertGroups('walk_0001,walk_0002', 'walk:0,1', true);
    assertGroups('frame00000,frame00001', 'frame:0,1');
    assertGroups('img10000,img10001', 'img:0,1');
    assertGroups('img9999,img10000,img10001', 'img:0,1,2');
    assertGroups('img19999,img20000', 'img:0,1');
    assertGroups('img10000.png,img20000.png', 'img:0,1', true);
  });

  it('give a pivot only to the frames of its own symbol', () => {
    const first = texture('hit10000', 'width="8" height="8" pivotX="1" pivotY="2"');
    const { frames } = readAtlas(xmlOf(first, texture('hit10001'), texture('hit20000')));
    assert.deepEqual(
      frames.map(({ origin }) => origin.x),
      [1, 1, 4],
    );
  });

  it('drop the offsets of blank frames', () => {
    for (const far of [107374181, -107374182.4, 6710886, 99999]) {
      const blank = `width="0" height="0" frameX="${far}" frameY="${far}" pivotX="${far}"`;
      const { frames } = readAtlas(xmlOf(texture('a0000', blank), texture('a0001', 'w="8" h="6"')));
      const entry = {
        frame: { x: 0, y: 0, w: 0, h: 0 },
        spriteSourceSize: { x: far, y: far, w: -far, h: -far },
        sourceSize: { w: -far, h: -far },
      };
      const fromJson = readAtlas(JSON.stringify({ frames: [entry] })).frames;
      assert.deepEqual(
        [...frames, ...fromJson].map(({ origin }) => `${origin.x},${origin.y}`),
        ['0,0', '4,6', '0,0'],
      );
    }
  });
});
