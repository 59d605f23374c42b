import assert from 'node:assert/strict';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { animationsOf, atlasOf, PLISTS, SAMPLES } from './samples';

const onlyFrame = (entry) => readAtlas(JSON.stringify({ frames: [entry] })).frames[0];
const starling = (...attributes) =>
  `<TextureAtlas>${attributes.map((each) => `<SubTexture ${each}/>`).join('')}</TextureAtlas>`;
const BOX = '{"frame":{"x":0,"y":0,"w":8,"h":8}}';

describe('readAtlas', () => {
  for (const [format, text] of Object.entries({ ...SAMPLES, ...PLISTS })) {
    it(`reads rotation, trim and order from ${format}`, () => {
      const rotation = format.endsWith('Gdx') ? 270 : 90;
      for (const variant of [text, `\uFEFF${text.replaceAll('\n', ' \r\n')}`]) {
        const { images, frames, animations } = readAtlas(variant);
        assert.deepEqual(images, ['hero.png']);
        assert.deepEqual(frames, [
          { x: 0, y: 0, width: 16, height: 16, page: 0, origin: { x: 8, y: 16 }, name: 'walk_10' },
          {
            x: 20,
            y: 0,
            width: 10,
            height: 6,
            page: 0,
            origin: { x: 5, y: 12 },
            untrimmed: { x: -3, y: -4, width: 16, height: 16 },
            name: 'walk_2',
            rotation,
          },
        ]);
        assert.deepEqual(animations, [{ name: 'walk', frames: [1, 0] }]);
      }
    });
  }

  it('knows what is no atlas', () => {
    const others = [
      '{"name":"game","version":"1.0.0"}',
      '{"name":"game",',
      '{"frames":8,"fps":12}',
      '{"frames":[[0,0,8,8]],"images":["a.png"]}',
      '{"textures":{"layer0":"item/apple"}}',
      '{"textures":[{"source":0}]}',
      '{"frames":[{"time":1}] oops}',
      '[1,2]',
      'null',
      '<?xml version="1.0"?><map><image source="a.png"/></map>',
      '<TextureAtlas><sprite n="a"/></TextureAtlas>',
      'images {\n  image: "/a.png"\n}',
      'Drawn by me.\nLicence: CC0',
    ];
    for (const text of others) assert.equal(readAtlas(text), undefined, text);
  });

  it('sees that JSON or XML is cut short, wherever the cut is', () => {
    for (const text of [SAMPLES.hash, SAMPLES.phaser, SAMPLES.starling]) {
      for (let length = 1; length < text.length; length++) {
        assert.throws(() => readAtlas(text.slice(0, length)), /cut short/, text.slice(0, length));
      }
    }
  });

  it('names the line or the frame of a fault', () => {
    const cases = [
      [SAMPLES.hash.replace('"y": 0,', '"y": 0'), /line 7, column 5: comma expected/],
      [
        SAMPLES.hash.replace('"w": 6', '"w": "six"'),
        /Frame "walk_2": frame.w should be a number, not "six"/,
      ],
      [SAMPLES.array.replace('"x": 20,', ''), /Frame "walk_2": frame.x is missing/],
      [SAMPLES.array.replace('"w": 6', '"w": -6'), /frame.w should be at least 0, not -6/],
      [SAMPLES.starling.replace('x="20"', 'x=20'), /XML is damaged.*line 5/],
      [SAMPLES.starling.replace('x="20"', ''), /Frame "walk_2": x is missing/],
      [SAMPLES.oldGdx.replace('20, 0', '20, up'), /Line 12: xy of "walk" should be a number/],
      [SAMPLES.newGdx.replace(':90', ':45'), /Line 10: rotate of "walk"/],
      [SAMPLES.newGdx + '\nhero2.png\nsize:1', /last page has no regions/],
      ['{"frames":{},"meta":{"image":"a.png"}}', /no frames/],
      ['<TextureAtlas>' + '<a>'.repeat(50_000), /nested too deeply/],
      [`{"frames":[${BOX},${'['.repeat(50_000)}`, /nested too deeply/],
    ] as const;
    for (const [text, message] of cases) assert.throws(() => readAtlas(text), message);
  });

  it('keeps the order of keys that are numbers or repeat, and forgives comments', () => {
    const names = (text) => readAtlas(text).frames.map(({ name }) => name);
    assert.deepEqual(names(`{"frames":{"b":${BOX},"10":${BOX},"2":${BOX}}}`), ['b', '10', '2']);
    assert.deepEqual(names(`{"frames":{"b":${BOX},"b":${BOX}}}`), ['b', 'b']);
    assert.deepEqual(names(`// mine\n{"frames":{"__proto__":${BOX},}}`), ['__proto__']);
    assert.deepEqual(names(`{"frames":{"__proto__":${BOX}}}`), ['__proto__']);
  });

  it('takes the origin from a pivot, and allows for inner padding', () => {
    const entry = {
      frame: { x: 0, y: 0, w: 6, h: 10 },
      spriteSourceSize: { x: 3, y: 4, w: 6, h: 10 },
      sourceSize: { w: 15, h: 20 },
    };
    assert.deepEqual(onlyFrame(entry).origin, { x: 4.5, y: 16 });
    assert.deepEqual(onlyFrame({ ...entry, pivot: { x: 0.2, y: 0.5 } }).origin, { x: 0, y: 6 });
    assert.deepEqual(onlyFrame({ ...entry, anchor: { x: 0, y: 0 } }).origin, { x: -3, y: -4 });
    const padded = onlyFrame({ ...entry, frame: { x: 0, y: 0, w: 10, h: 14 }, duration: 70 });
    assert.deepEqual([padded.origin, padded.duration], [{ x: 6.5, y: 18 }, 70]);
  });

  it("reads Starling's fractions, empty frames, bare ampersands and inherited pivots", () => {
    const { frames } = readAtlas(
      starling(
        'name="a&b0" x="0.4" y="1.6" width="8.2" height="8" pivotX="2" pivotY="3"',
        'name="a&amp;b1" x="0" y="0" width="0" height="0" frameX="-1"',
        'name="c" x="0" y="0" width="4" height="4" frameWidth="0" frameHeight="0"',
      ),
    );
    assert.deepEqual(
      frames.map((f) => [f.name, f.x, f.y, f.width, f.origin.x, f.origin.y]),
      [
        ['a&b0', 0, 2, 9, 2, 3],
        ['a&b1', 0, 0, 0, 1, 3],
        ['c', 0, 0, 4, 2, 4],
      ],
    );
  });

  it('reads several pages', () => {
    const page = (image) => ({ image, frames: [JSON.parse(BOX)] });
    const texts = [
      JSON.stringify({ textures: [page('a.png'), page('C:\\b.png')] }),
      'a.png\nx\nbounds:0,0,8,8\n\nC:\\b.png\nsize:8,8\n\nx\nbounds:0,0,8,8',
    ];
    for (const { images, frames } of texts.map((text) => readAtlas(text))) {
      assert.deepEqual(images, ['a.png', 'C:\\b.png']);
      assert.deepEqual(
        frames.map((frame) => frame.page),
        [0, 1],
      );
    }
  });

  it('plays tags in their direction, and keeps every frame reachable', () => {
    const tag = (name, from, to, direction?) => ({ name, from, to, direction });
    const frameTags = [
      tag('a', 0, 2),
      tag('a', 0, 2, 'reverse'),
      tag('a 2', 0, 3, 'pingpong'),
      tag('', 0, 3, 'pingpong_reverse'),
      tag('long', 5, 99),
      tag('gone', 50, 60),
    ];
    assert.deepEqual(animationsOf(atlasOf([...'uvwxyz'], { frameTags })), [
      'a:0,1,2',
      'a 3:2,1,0',
      'a 2:0,1,2,3,2,1',
      'animation:3,2,1,0,1,2',
      'long:5',
      'untagged:4',
    ]);
  });

  it("takes PixiJS's animations, and groups the rest by name", () => {
    const animations = { ['__proto__']: ['b', 'gone', 'a', 'b'], mine: { speed: 2 } };
    assert.deepEqual(animationsOf(atlasOf(['a', 'b', 'c2', 'c1'], {}, { animations })), [
      '__proto__:1,0,1',
      'c:3,2',
    ]);
  });

  it('groups by stem and number', () => {
    const names = ['Run (10).PNG', 'jump/1.png', 'Run (9).PNG', 'jump/0.png', 'rock_7.png', 'Run'];
    assert.deepEqual(animationsOf(atlasOf(names)), ['Run:5,2,0', 'jump:3,1', 'rock_7:4']);
    assert.deepEqual(animationsOf(atlasOf(['1', '0'])), ['animation:1,0']);
    assert.deepEqual(animationsOf(atlasOf(['cat', 'constructor'])), [
      'all:0,1',
      'cat:0',
      'constructor:1',
    ]);
    assert.deepEqual(animationsOf(atlasOf(['cat'])), ['cat:0']);
  });

  it('holds to the limits', () => {
    assert.equal(readAtlas(atlasOf(Array(10_000).fill('a'))).frames.length, 10_000);
    const frameTags = Array(1001).fill({ from: 0, to: 999 });
    const cases = [
      [`{"frames":[${`${BOX},`.repeat(10_001)}`, /more frames than the limit of 10000/],
      [starling(...Array(10_001).fill('')), /more frames/],
      ['a.png\n' + 'a\nbounds:0,0,1,1\n'.repeat(10_001), /more frames/],
      ['a.png\na\nbounds:0,0,1,1\n\n'.repeat(257), /more pages/],
      [SAMPLES.newGdx + '\n'.repeat(200_000), /more lines/],
      [atlasOf(Array(1000).fill('a'), { frameTags }), /more animation steps/],
    ] as const;
    for (const [text, message] of cases) assert.throws(() => readAtlas(text), message);
  });
});
