import assert from 'node:assert/strict';
import { drawAseprite } from '../../../../src/sheet/sources/aseprite/asepriteSheet';
import {
  block,
  chunk,
  encodeAseprite,
  FLIP_X,
  FLIP_Y,
  palette,
  SWAP,
  tileset,
  type TestSprite,
} from '../../../extension/encodeAseprite';

const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

/** The pixels of all frames, side by side. */
function drawn(sprite: Partial<TestSprite>, choices = []) {
  const file = encodeAseprite({ width: 1, height: 1, frames: [], ...sprite });
  const { data } = drawAseprite(file, choices);
  return Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(4 * at, 4 * at + 4)]);
}

describe('drawing an Aseprite file', () => {
  it('clips cels to the canvas, stored raw or compressed, small or large', () => {
    const noise = Uint8Array.from({ length: 4 * 100 * 100 }, (_, at) => (at ** 3 % 65521) | 1);
    const frames = [
      { cels: [block(0, RED, -1, -1, 2, 5)] },
      { cels: [{ ...block(0, BLUE, 1, 0, 3), isRaw: true }] },
      { cels: [block(0, GREEN, 9)] },
      { cels: [{ layer: 0, x: -99, y: -99, width: 100, pixels: noise }] },
    ];
    const expected = [RED, CLEAR, CLEAR, BLUE, CLEAR, CLEAR, [...noise.slice(-4)], CLEAR];
    assert.deepEqual(drawn({ width: 2, frames }), expected);
  });

  it('reads grayscale, whose colour modes are normal', () => {
    const cels = [block(0, [40, 255], 0, 0, 2), block(1, [90, 255])];
    assert.deepEqual(
      drawn({ width: 2, bits: 16, layers: [{}, { mode: 12 }], frames: [{ cels }] }),
      [
        [90, 90, 90, 255],
        [40, 40, 40, 255],
      ],
    );
  });

  it("looks indexes up in each frame's palette; only a background shows the transparent one", () => {
    const cels = [{ layer: 0, width: 2, pixels: [1, 2] }];
    const frames = [
      { chunks: [palette(1, RED, GREEN)], cels },
      { chunks: [palette(1, BLUE)], cels: [{ layer: 0, linksTo: 0 }] },
    ];
    const sprite = { width: 2, bits: 8 as const, transparentIndex: 2, frames };
    assert.deepEqual(drawn(sprite), [RED, CLEAR, BLUE, CLEAR]);
    const layers = [{ is: ['background' as const] }];
    assert.deepEqual(drawn({ ...sprite, layers }), [RED, GREEN, BLUE, GREEN]);
  });

  it('takes an old palette only where there is no new one', () => {
    const old = (type: number, most: number) => chunk(type, [1, 0, 1, 1, 0, 0, most]);
    const withChunks = (...chunks) =>
      drawn({ bits: 8, frames: [{ chunks, cels: [block(0, [1])] }] });
    assert.deepEqual(withChunks(old(0x4, 255)), [BLUE]);
    assert.deepEqual(withChunks(old(0x11, 63)), [BLUE]);
    assert.deepEqual(withChunks(palette(1, RED), old(0x4, 255)), [RED]);
  });

  it('leaves out hidden layers, the members of hidden groups and references, unless told', () => {
    const layers: TestSprite['layers'] = [
      { name: 'Gear', is: ['group', 'hidden'] },
      { name: 'Hat', depth: 1 },
      { name: 'Sketch', is: ['hidden'] },
      { name: 'Body' },
      { name: 'Photo', is: ['reference'] },
    ];
    const cels = [block(1, RED), block(2, GREEN, 1), block(3, BLUE, 2), block(4, RED, 0, 0, 3)];
    const sprite = { width: 3, layers, frames: [{ cels }] };
    assert.deepEqual(drawn(sprite), [CLEAR, CLEAR, BLUE]);
    const choices = ['Gear', 'Sketch', 'Body'].map((path) => ({ path, shown: path !== 'Body' }));
    assert.deepEqual(drawn(sprite, choices), [RED, GREEN, CLEAR]);
  });

  it("multiplies the cel's opacity by the layer's, which the oldest files lack", () => {
    const cels = [{ ...block(0, RED), opacity: 128 }];
    const sprite = { layers: [{ opacity: 128 }], frames: [{ cels }] };
    assert.deepEqual(drawn(sprite), [[255, 0, 0, 64]]);
    assert.deepEqual(drawn({ ...sprite, flags: 0 }), [[255, 0, 0, 128]]);
  });

  it('fades a group as one picture, if the file says that groups are composed', () => {
    const layers: TestSprite['layers'] = [
      { is: ['group'], opacity: 51 },
      { depth: 1 },
      { depth: 1 },
    ];
    const frames = [{ cels: [block(1, RED), block(2, BLUE)] }];
    assert.deepEqual(drawn({ layers, frames, flags: 3 }), [[0, 0, 255, 51]]);
    assert.deepEqual(drawn({ layers, frames, flags: 1 }), [BLUE]);
  });

  it('moves a cel by its z-index, counting groups and empty layers', () => {
    const layers: TestSprite['layers'] = [{}, { is: ['group'] }, { depth: 1 }];
    const frame = (back: number, front: number) => ({
      cels: [
        { ...block(0, RED), z: back },
        { ...block(2, BLUE), z: front },
      ],
    });
    const frames = [frame(1, 0), frame(2, 0), frame(0, -1), frame(0, -2), frame(1, -1)];
    assert.deepEqual(drawn({ layers, frames }), [BLUE, RED, BLUE, RED, RED]);
  });

  it('draws a linked cel where it says itself', () => {
    const frames = [{ cels: [block(0, RED)] }, {}, { cels: [{ layer: 0, linksTo: 0, x: 1 }] }];
    assert.deepEqual(drawn({ width: 2, frames }), [RED, CLEAR, CLEAR, CLEAR, CLEAR, RED]);
  });

  it('flips and turns tiles, and leaves an unknown one empty', () => {
    const chunks = [
      tileset(
        2,
        2,
        [0, 0, 0, 0, 1, 2, 3, 4].flatMap((v) => [v, v && 255]),
      ),
    ];
    const tileOf = (tile: number) => {
      const frames = [{ chunks, cels: [{ layer: 0, tiles: [tile] }] }];
      const pixels = drawn({
        width: 2,
        height: 2,
        bits: 16,
        layers: [{ is: ['tilemap'] }],
        frames,
      });
      return pixels.map(([grey]) => grey).join('');
    };
    const tiles = [1, 1 | FLIP_X, 1 | FLIP_Y, 1 | SWAP, 1 | SWAP | FLIP_X, 0, 7];
    assert.deepEqual(tiles.map(tileOf), ['1234', '2143', '3412', '1324', '3142', '0000', '0000']);
  });

  describe('blends', () => {
    const blended = (mode: number, back: number[], front: number[]) =>
      drawn({ layers: [{}, { mode }], frames: [{ cels: [block(0, back), block(1, front)] }] })[0];

    // Worked out from the W3C's formulas, for (200, 100, 50) under (60, 180, 120).
    const EXPECTED = {
      normal: [60, 180, 120],
      multiply: [47, 71, 24],
      screen: [213, 209, 146],
      overlay: [171, 141, 47],
      darken: [60, 100, 50],
      lighten: [200, 180, 120],
      dodge: [255, 255, 94],
      burn: [21, 35, 0],
      hardLight: [94, 164, 47],
      softLight: [177, 125, 48],
      difference: [140, 80, 70],
      exclusion: [166, 139, 123],
      hue: [28, 178, 103],
      saturation: [185, 105, 65],
      colour: [47, 167, 107],
      luminosity: [213, 113, 63],
      addition: [255, 255, 170],
      subtract: [140, 0, 0],
      divide: [255, 142, 106],
    };
    Object.entries(EXPECTED).forEach(([name, expected], mode) => {
      it(`by ${name}`, () => {
        const pixel = blended(mode, [200, 100, 50, 255], [60, 180, 120, 255]);
        expected.forEach((value, at) => assert.ok(Math.abs(pixel[at] - value) <= 1, `${pixel}`));
        assert.deepEqual(blended(mode, CLEAR, [60, 180, 120, 99]), [60, 180, 120, 99]);
      });
    });

    it('only as far as something is behind', () => {
      assert.deepEqual(blended(1, [0, 0, 0, 128], [255, 255, 255, 255]), [63, 63, 63, 255]);
    });

    it('keeps red where it ties with green for the least, as Aseprite does', () => {
      const [red, green] = blended(13, [100, 100, 200, 255], [0, 0, 100, 255]);
      assert.equal(red - green, 100);
    });
  });
});
