import assert from 'node:assert/strict';
import { drawAseprite, readAseprite } from '../../../../src/sheet/sources/aseprite/asepriteSheet';
import {
  block,
  encodeAseprite,
  palette,
  slice,
  tileset,
  type TestSprite,
} from '../../../extension/encodeAseprite';
import { assertCopesWithDamage } from '../mutations';

const blank = (count: number) => Array.from({ length: count }, () => ({}));
const fileOf = (sprite: Partial<TestSprite>) =>
  encodeAseprite({ width: 8, height: 6, frames: blank(4), ...sprite });
const read = (sprite: Partial<TestSprite>) => readAseprite(fileOf(sprite));
const listed = ({ animations }) =>
  animations.map(({ name, frames }) => `${name} ${frames.join('')}`);

describe('reading an Aseprite file', () => {
  it("plays all frames without tags, and takes the header's speed for a missing duration", () => {
    const sheet = read({ frames: [{ duration: 40 }, { duration: 0 }] });
    assert.deepEqual(listed(sheet), ['all frames 01']);
    assert.deepEqual(sheet.frames, [
      {
        x: 0,
        y: 0,
        width: 8,
        height: 6,
        page: 0,
        origin: { x: 4, y: 6 },
        duration: 40,
        name: 'Aseprite frame 1',
      },
      {
        x: 8,
        y: 0,
        width: 8,
        height: 6,
        page: 0,
        origin: { x: 4, y: 6 },
        duration: 70,
        name: 'Aseprite frame 2',
      },
    ]);
  });

  it('plays tags in their direction, as often as they repeat', () => {
    const order = (direction: number, repeat: number) =>
      read({ tags: [{ name: 'a', from: 1, to: 3, direction, repeat }] }).animations[0].frames.join(
        '',
      );
    const table = [0, 1, 2, 3].map((direction) => [0, 1, 2, 3].map((n) => order(direction, n)));
    assert.deepEqual(table, [
      ['123', '123', '123123', '123123123'],
      ['321', '321', '321321', '321321321'],
      ['1232', '123', '12321', '1232123'],
      ['3212', '321', '32123', '3212321'],
    ]);
  });

  it('gives each tag a row and a name of its own, and loses no frame', () => {
    const tags = [
      { name: 'été <b>', from: 1, to: 3 },
      { name: 'été <b>', from: 2, to: 2 },
      { name: 'late', from: 4, to: 90 },
      { name: 'gone', from: 80, to: 90 },
    ];
    const sheet = read({ frames: blank(6), tags });
    assert.deepEqual(listed(sheet), ['été <b> 123', 'été <b> 2 2', 'late 45', 'untagged 0']);
    const cells = sheet.frames.map(({ x, y }) => `${x / 8},${y / 6}`);
    assert.deepEqual(cells, ['0,0', '0,1', '1,1', '2,1', '0,2', '1,2']);
  });

  it('gives up the rows where they would pass the limit', () => {
    const tags = blank(3000).map((_, at) => ({ name: `${at}`, from: at, to: at }));
    const { info } = read({ frames: blank(3000), tags });
    assert.ok(info.height < 400 && info.width < 400);
  });

  it("stands each frame on the pivot of the first slice that shows there, or on its neighbour's", () => {
    const chunks = [slice([1, 2, 1, 4, 1, 3], [2, 0, 0, 0, 0, 0]), slice([3, -1, 0, 4, 0, 2])];
    const { frames } = read({ frames: [{ chunks }, ...blank(3)] });
    const origins = frames.map(({ origin }) => `${origin.x},${origin.y}`);
    assert.deepEqual(origins, ['3,4', '3,4', '3,4', '-1,2']);
  });

  it('gives each layer a path of its own, and lists no reference', () => {
    const layers: TestSprite['layers'] = [
      { name: 'Body', is: ['group'] },
      { name: 'Arm', depth: 1 },
      { name: 'Arm', depth: 1, is: ['hidden'] },
      { name: 'Photo', is: ['reference'] },
      { name: '' },
    ];
    assert.deepEqual(
      read({ layers }).layers.map(({ path, isVisible }) => `${path} ${isVisible}`),
      ['Body true', 'Body/Arm true', 'Body/Arm 2 false', 'Layer true'],
    );
  });

  it('refuses what is over a limit, or lies elsewhere, without inflating anything', () => {
    const withCelOf = (side: number, frames: number) => {
      const links = blank(frames - 1).map(() => ({ cels: [{ layer: 0, linksTo: 0 }] }));
      const file = Buffer.from(
        fileOf({ frames: [{ cels: [block(0, [1, 2, 3, 4], 77, 0, 2, 2)] }, ...links] }),
      );
      const at = file.indexOf(Buffer.from([0x05, 0x20, 0, 0, 77])) + 18;
      for (const field of [at, at + 2]) file.writeUInt16LE(side, field);
      return file;
    };
    const tilemap = (...chunks) => ({
      layers: [{ is: ['tilemap' as const] }],
      frames: [{ chunks, cels: [{ layer: 0, tiles: [1] }] }],
    });
    const nested = blank(40).map((_, depth) => ({ depth, is: ['group' as const] }));
    const cases: [Uint8Array, RegExp][] = [
      [fileOf({ width: 20000 }), /20000×6 pixels; the limit for a side is 16384/],
      [fileOf({ width: 8000, height: 8000 }), /4 or more frames of 8000×8000/],
      [fileOf({ frames: blank(10001) }), /more frames than the limit of 10000/],
      [fileOf({ layers: blank(1001) }), /more layers than the limit of 1000/],
      [fileOf({ layers: nested }), /more groups within groups/],
      [withCelOf(60000, 1), /A cel is 60000×60000 pixels/],
      [withCelOf(8000, 9), /Its cels come to more than the limit/],
      [fileOf(tilemap(tileset(4096, 5, [0]))), /Its tilesets come to more than the limit/],
      [fileOf(tilemap(tileset(2, 2))), /A tileset lies in another file/],
      [fileOf(tilemap()), /damaged: a tilemap has no tileset/],
      [fileOf({ layers: [{ mode: 19 }] }), /unknown blend mode \(19\).* newer Aseprite/],
      [fileOf({ frames: [{ cels: [block(3, [0, 0, 0, 0])] }] }), /damaged: a cel has no layer/],
    ];
    for (const [file, message] of cases) assert.throws(() => readAseprite(file), message);
    assert.throws(() => drawAseprite(withCelOf(1, 1)), /damaged: a cel has too many pixels/);
    assert.throws(() => drawAseprite(withCelOf(5, 1)), /damaged: a cel has too few pixels/);
  });

  const sample = fileOf({
    bits: 8,
    flags: 3,
    layers: [{ is: ['group'] }, { depth: 1, mode: 2 }, { is: ['tilemap'] }],
    tags: [{ name: 'a', from: 0, to: 1, direction: 2, repeat: 3 }],
    frames: [
      {
        chunks: [palette(1, [1, 2, 3, 255]), tileset(1, 2, [0, 1]), slice([0, 1, 1, 2, 1, 1])],
        cels: [block(1, [1], 1, 1, 3, 2), { layer: 2, width: 2, tiles: [1, 0] }],
      },
      { cels: [{ layer: 1, linksTo: 0, z: 1 }] },
    ],
  });

  it('says that a file is cut short, wherever it ends', () => {
    for (let end = 6; end < sample.length; end++) {
      assert.throws(() => readAseprite(sample.subarray(0, end)), /cut short/);
    }
  });

  it('reads or refuses any damaged file', () =>
    assertCopesWithDamage(sample, (file) => {
      const { info } = readAseprite(file);
      // A canvas that has become huge would only make the test slow.
      if (info.width * info.height < 1e5) drawAseprite(file);
    }));
});
