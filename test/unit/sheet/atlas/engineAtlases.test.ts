import assert from 'node:assert/strict';
import { writeSpriteFrames } from '../../../../src/sheet/code/write/spriteFrames';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { animationsOf, GODOT_3, GODOT_4, MONOGAME, plistOf, PLISTS } from './samples';

function assertRefused(original: string, cases: [string, string, RegExp][]) {
  for (const [from, to, message] of cases) {
    assert.throws(() => readAtlas(original.replace(from, to)), message);
  }
}

function assertCutShort(text: string, after: string) {
  for (let length = text.indexOf(after) + after.length; length < text.length; length++) {
    assert.throws(() => readAtlas(text.slice(0, length)), /cut short|no frames/, `${length}`);
  }
}

describe('a Cocos2d property list', () => {
  const BOX = { textureRect: '{{0,0},{8,8}}' };

  it('may have format 0, or an anchor that counts from the bottom', () => {
    const old = {
      x: 1,
      y: 2,
      width: 4,
      height: 6,
      offsetY: 1,
      originalWidth: -8,
      originalHeight: 10,
    };
    const anchored = { ...BOX, anchor: '{0.25,0.75}' };
    const { frames } = readAtlas(plistOf({ frames: { old, anchored } }));
    assert.deepEqual(
      frames.map(({ x, y, width, height, origin }) => [x, y, width, height, origin.x, origin.y]),
      [
        [1, 2, 4, 6, 2, 9],
        [0, 0, 8, 8, 2, 2],
      ],
    );
  });

  it('plays a frame under each of its aliases', () => {
    const frames = { a0: { ...BOX, aliases: ['a2', 'portrait'] }, a1: BOX };
    assert.deepEqual(animationsOf(plistOf({ frames })), ['a:0,1,0']);
  });

  it('is told from other property lists', () => {
    const others = [
      { CFBundleName: 'Game' },
      { maxParticles: 50, textureFileName: 'fire.png' },
      { animations: { walk: { frames: ['a.png'] } } },
      { frames: ['a.png'] },
    ];
    for (const root of others) assert.equal(readAtlas(plistOf(root)), undefined);
  });

  it('is refused with the cause', () => {
    assert.throws(() => readAtlas('bplist00\u0001'), /is binary. Convert it to XML/);
    assertCutShort(PLISTS.cocos3, '<plist');
    assertRefused(PLISTS.cocos2, [
      ['{{20,0},{6,10}}', '{20,0}', /Frame "walk_2": frame should be 4 numbers, not "\{20,0}"/],
      ['{6,10}', '{-6,10}', /Frame "walk_2": its size should not be negative/],
      ['{-2,-1}', '{-2,up}', /Frame "walk_2": offset should be a number, not "up"/],
      ['>frame<', '>box<', /Frame "walk_10": its rectangle is missing/],
      ['</dict>', '<key>frame</key>'.repeat(10_000), /more frames than the limit/],
    ]);
  });
});

describe("the XML of MonoGame's tutorial", () => {
  it('plays regions by name, at the delay of each animation', () => {
    const { images, frames, animations } = readAtlas(MONOGAME);
    assert.deepEqual([images, frames.map(({ x }) => x)], [['images/hero'], [0, 16, 0]]);
    assert.deepEqual(animations, [
      { name: 'walk', frames: [1, 0, 1], durations: [62.5, 62.5, 62.5] },
      { name: 'hat', frames: [2] },
    ]);
    assert.equal(readAtlas(MONOGAME.replace('62.5', '0')).animations[0].durations, undefined);
  });

  it('is refused with the cause', () => {
    assertCutShort(MONOGAME, '<');
    assertRefused(MONOGAME, [
      ['region="left"', 'region="up"', /Animation "walk": no region is named "up"/],
      ['62.5', 'slow', /Animation "walk": delay should be a number/],
      ['width="4"', '', /Frame "hat": width is missing/],
      ['</Regions>', '<Region/>'.repeat(10_000), /more frames than the limit/],
    ]);
  });
});

describe("Godot's SpriteFrames", () => {
  it('has regions, margins, a speed and durations', () => {
    const { images, frames, animations } = readAtlas(GODOT_4.replaceAll('\n', '\r\n'));
    assert.deepEqual(images, ['res://art/hero.png']);
    assert.deepEqual(frames, [
      { x: 0, y: 0, width: 16, height: 16, page: 0, origin: { x: 8, y: 8 } },
      {
        x: 20,
        y: 0,
        width: 6,
        height: 10,
        page: 0,
        origin: { x: 5, y: 4 },
        untrimmed: { x: -3, y: -4, width: 16, height: 16 },
      },
    ]);
    assert.deepEqual(animations, [{ name: 'walk', frames: [1, 0], durations: [125, 312.5] }]);
    assert.deepEqual(readAtlas(GODOT_3).animations, [
      { name: 'jump', frames: [1, 0], durations: [200, 200] },
    ]);
  });

  it('reads escapes in names, and passes over comments and other properties', () => {
    const text = GODOT_4.replace('walk', String.raw`a \"b\"; [\\\u00e9]`).replace(
      '[resource]',
      '; note "\n[resource]\nmetadata/tags = Array[StringName]([&"x"])',
    );
    assert.deepEqual(animationsOf(text), ['a "b"; [\\é]:1,0']);
  });

  it('reads back what Sidecade exports, with its blank steps', () => {
    const frames = [
      {
        x: 1,
        y: 2,
        width: 10,
        height: 12,
        page: 0,
        origin: { x: 4, y: 12 },
        untrimmed: { x: -2, y: 0, width: 12, height: 24 },
      },
      { x: 0, y: 0, width: 0, height: 0, page: 0, origin: { x: 0, y: 0 } },
    ];
    const animations = [{ name: 'blink', frames: [0, 1, 0], durations: [120, 70, 300] }];
    const images = [{ name: 'hero.png', width: 32, height: 16 }];
    const atlas = readAtlas(
      writeSpriteFrames({ name: 'a', images, sheet: { frames, animations } }),
    );
    assert.deepEqual([atlas.frames, atlas.animations, atlas.isExport], [frames, animations, true]);
  });

  it('is told from other resources', () => {
    assert.equal(readAtlas(GODOT_4.replace('SpriteFrames', 'TileSet')), undefined);
  });

  it('is refused with the cause', () => {
    assertCutShort(GODOT_4, '"SpriteFrames"');
    assertRefused(GODOT_4, [
      ['margin =', 'margin', /damaged at line 12/],
      ['6, 10)', '6)', /Texture "AtlasTexture_b": region should be 4 numbers/],
      ['8.0', 'fast', /Animation "walk": speed should be a number/],
      ['id="AtlasTexture_a"', 'id="c"', /Animation "walk": .*AtlasTexture_a.* is not declared/],
      ['id="1_a"', 'id="2"', /Texture "AtlasTexture_a" is not an image file/],
      ['8.0', '['.repeat(50_000), /nested too deeply/],
      ['walk', '\\n'.repeat(100_001), /more escapes than the limit/],
      ['[resource]', '[sub_resource]'.repeat(11_000), /more resources than the limit/],
    ]);
  });
});
