import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { Random } from '../../../../src/domain/Random';
import { wordsOf, type Pixels } from '../../../../src/sheet/pixels';
import { toColour } from '../../../../src/sheet/slicing/colour';
import { decodeBmp } from '../../../../src/sheet/sources/image/decodeBmp';
import { decodeGif } from '../../../../src/sheet/sources/image/decodeGif';
import { decodePng } from '../../../../src/sheet/sources/image/decodePng';
import { encodePng } from '../../../../src/sheet/sources/image/encodePng';
import { inflate } from '../../../../src/sheet/sources/image/inflate';
import { probeImage } from '../../../../src/sheet/sources/image/probeImage';
import { Canvas, GREEN, RED, SKY, times } from '../slicing/Canvas';
import { encodeGif } from './encodeGif';
import { big, bytes, exif, little } from './images';

const DAMAGED = { message: 'The image is damaged and cannot be decoded.' };

/** 0xRRGGBB for each pixel, or null where it is transparent. */
const coloursOf = (pixels: Pixels) =>
  Array.from(wordsOf(pixels), (word) => (word >>> 24 === 0 ? null : toColour(word)));
const noise = (random: Random, length: number, below = 256) =>
  times(length, () => random.integer(below));

function chunk(type: string, data) {
  return bytes(big(data.length, 4), type, data, 'crc!');
}

function pngOf({ width, height, depth = 8, type = 0, interlace = 0 }, rows, ...chunks: Buffer[]) {
  return bytes(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', [...big(width, 4), ...big(height, 4), depth, type, 0, 0, interlace]),
    ...chunks,
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  );
}

describe('decodePng', () => {
  const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
  const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
  /** For each pixel of an 8 by 8 tile, the pass of an interlaced image that has it. */
  const PASSES = '16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777';

  function rowWidths(width: number, height: number, interlace: number): number[] {
    if (!interlace) return times(height, () => width);
    const count = (pass: string, y: number) =>
      times(width, (x) => PASSES.split(' ')[y % 8][x % 8]).filter((each) => each === pass).length;
    return [...'1234567'].flatMap((pass) => times(height, (y) => count(pass, y))).filter(Boolean);
  }

  it('agrees with pngjs on every colour type, depth, filter and interlacing', () => {
    const random = new Random(1);
    for (const type of [0, 2, 3, 4, 6]) {
      for (const depth of DEPTHS[type]) {
        for (let round = 0; round < 8; round++) {
          const [width, height] = [1 + random.integer(19), 1 + random.integer(19)];
          const header = { width, height, depth, type, interlace: round % 2 };
          const rows = rowWidths(width, height, header.interlace).flatMap((columns) => [
            random.integer(5),
            ...noise(random, Math.ceil((columns * CHANNELS[type] * depth) / 8)),
          ]);
          const palette = [
            chunk('PLTE', noise(random, 3 * 2 ** Math.min(depth, 8))),
            chunk('tRNS', noise(random, 2)),
          ];
          const file = pngOf(header, rows, ...(type === 3 ? palette : []));
          const [mine, theirs] = [
            decodePng(file).data,
            PNG.sync.read(file, { checkCRC: false }).data,
          ];
          // pngjs rounds 16 bits to 8, and browsers drop the lower byte.
          const isClose = (byte, at) => Math.abs(byte - theirs[at]) <= (depth === 16 ? 1 : 0);
          assert.ok(mine.length === theirs.length && mine.every(isClose), JSON.stringify(header));
        }
      }
    }
  });

  it('makes the keyed colour transparent, judged by all of its bits', () => {
    const size = { width: 2, height: 1 };
    const grey = pngOf({ ...size, depth: 16 }, [0, 9, 1, 9, 2], chunk('tRNS', [9, 2]));
    assert.deepEqual(coloursOf(decodePng(grey)), [0x090909, null]);
    const key = chunk('tRNS', [0, 1, 0, 2, 0, 3]);
    const rgb = pngOf({ ...size, type: 2 }, [0, 1, 2, 3, 1, 2, 4], key);
    assert.deepEqual(coloursOf(decodePng(rgb)), [null, 0x010204]);
  });

  it('turns the picture in each of the eight ways of EXIF', () => {
    const shown = times(8, (index) => {
      const rows = [0, 1, 2, 3, 0, 4, 5, 6];
      const pixels = decodePng(
        pngOf({ width: 3, height: 2 }, rows, chunk('eXIf', exif(index + 1))),
      );
      return `${pixels.width}:${coloursOf(pixels)
        .map((colour) => colour & 255)
        .join('')}`;
    });
    assert.equal(
      shown.join(' '),
      '3:123456 3:321654 3:654321 3:456123 2:142536 2:415263 2:635241 2:362514',
    );
  });

  it('refuses too few rows, an unknown filter or depth, and a missing palette', () => {
    const size = { width: 1, height: 2 };
    assert.throws(() => decodePng(pngOf(size, [0, 1])), DAMAGED);
    assert.throws(() => decodePng(pngOf(size, [0, 1, 5, 1])), DAMAGED);
    assert.throws(() => decodePng(pngOf({ ...size, depth: 3 }, [0, 1, 0, 1])), DAMAGED);
    assert.throws(() => decodePng(pngOf({ ...size, type: 3 }, [0, 1, 0, 1])), DAMAGED);
  });

  it('stops inflating once it has what the header allows', () => {
    const stream = deflateSync(Buffer.from(noise(new Random(2), 100_000)));
    const unreadable = new Proxy(stream, {
      get: (_, key) => (key === 'length' ? 9 : assert.fail()),
    });
    assert.equal(inflate([stream.subarray(0, 90_000), unreadable], 10).length, 10);
  });
});

describe('encodePng', () => {
  it('writes what another decoder reads back unchanged', () => {
    const data = Uint8ClampedArray.from(noise(new Random(3), 4 * 7 * 5));
    const read = PNG.sync.read(Buffer.from(encodePng({ width: 7, height: 5, data })));
    assert.deepEqual([read.width, read.height, [...read.data]], [7, 5, [...data]]);
  });
});

describe('decodeGif', () => {
  const dot = (x: number, colour: number) => new Canvas(3, 1).fill(x, 0, 1, 1, colour);
  const shown = (file: Uint8Array) => Array.from(decodeGif(file), coloursOf);

  it('reads noise, which fills the table of codes many times over', () => {
    const canvas = new Canvas(200, 200);
    noise(new Random(4), 40_000, 9).forEach((shade, at) =>
      canvas.fill(at % 200, Math.floor(at / 200), 1, 1, 0x111111 * shade),
    );
    assert.deepEqual(shown(encodeGif([canvas])), [coloursOf(canvas)]);
  });

  it('keeps, clears or restores what a frame drew', () => {
    const frames = [dot(0, RED), dot(1, GREEN), dot(2, SKY)];
    const lastAfter = (dispose: number) => {
      const file = Buffer.from(encodeGif(frames, 1));
      const control = bytes([0x21, 0xf9, 4]);
      file[file.indexOf(control, file.indexOf(control) + 1) + 3] = (dispose << 2) | 1;
      return shown(file)[2];
    };
    assert.deepEqual(lastAfter(1), [RED, GREEN, SKY]);
    assert.deepEqual(lastAfter(2), [null, null, SKY]);
    assert.deepEqual(lastAfter(3), [RED, null, SKY]);
  });

  it('clips a later frame that leaves the picture', () => {
    const file = Buffer.from(encodeGif([dot(0, RED), new Canvas(3, 1, GREEN)], 1));
    file[file.lastIndexOf(bytes([0x2c, 0, 0, 0, 0, 3, 0])) + 1] = 2;
    assert.deepEqual(shown(file)[1], [RED, null, GREEN]);
  });
});

function bmpOf({ length = 40, height = 1, bits, method = 0 }, table, rows) {
  const fields = [length, 2, height, (bits << 16) + 1, method, rows.length, 0, 0, 0, 0];
  const header =
    length === 12
      ? bytes(little(12, 4), ...[2, height, 1, bits].map((value) => little(value, 2)))
      : bytes(...fields.map((value) => little(value, 4)));
  const start = 14 + header.length + table.length;
  const sizes = [start + rows.length, 0, start].map((value) => little(value, 4));
  return bytes('BM', ...sizes, header, table, rows);
}

const PALETTE = [0, 0, 255, 0, 0, 255, 0, 0];
const [R, G, B] = [0xff0000, 0x00ff00, 0x0000ff];
const masks = (...values: number[]) => values.flatMap((value) => little(value, 4));
const BMP_CASES: [string, Buffer, (number | null)[]][] = [
  ['1 bit', bmpOf({ bits: 1 }, PALETTE, [0x80, 0, 0, 0]), [G, R]],
  ['4 bits', bmpOf({ bits: 4 }, PALETTE, [0x01, 0, 0, 0]), [R, G]],
  ['OS/2', bmpOf({ length: 12, bits: 8 }, [0, 0, 255, 255, 0, 0], [1, 0, 0, 0]), [B, R]],
  ['rows from below', bmpOf({ bits: 8, height: 2 }, PALETTE, masks(0, 0x101)), [G, G, R, R]],
  ['rows from above', bmpOf({ bits: 8, height: -2 }, PALETTE, masks(0, 0x101)), [R, R, G, G]],
  ['16 bits', bmpOf({ bits: 16 }, [], [0, 0x7c, 0x1f, 0]), [R, B]],
  ['masks', bmpOf({ bits: 16, method: 3 }, masks(0xf800, 0x7e0, 31), [0xe0, 7, 0, 0]), [G, 0]],
  ['24 bits', bmpOf({ bits: 24 }, [], [1, 2, 3, 4, 5, 6, 0, 0]), [0x030201, 0x060504]],
  ['32 bits with a spare byte', bmpOf({ bits: 32 }, [], masks(R, B)), [R, B]],
  [
    '32 bits with alpha',
    bmpOf({ length: 56, bits: 32, method: 3 }, masks(R, G, B, 0xff << 24), masks(R, ~R)),
    [null, 0x00ffff],
  ],
  [
    'runs of 8 bits, with a jump',
    bmpOf({ bits: 8, method: 1, height: 2 }, PALETTE, [1, 1, 0, 2, 0, 1, 1, 0, 0, 1]),
    [0, R, G, 0],
  ],
  [
    'runs of 4 bits, with pixels spelt out',
    bmpOf({ bits: 4, method: 2, height: 2 }, PALETTE, [0, 3, 0x10, 0, 0, 0, 2, 0x01, 0, 1]),
    [R, G, G, R],
  ],
];

describe('decodeBmp', () => {
  for (const [name, file, colours] of BMP_CASES) {
    it(`reads ${name}`, () => assert.deepEqual(coloursOf(decodeBmp(file)), colours));
  }
});

describe('the decoders', () => {
  it('answer a mutated PNG, GIF or BMP with pixels of the promised size, or in plain words', () => {
    const figure = new Canvas(16, 22);
    figure.figure(2, 1);
    const decoders = { png: decodePng, bmp: decodeBmp, gif: (file) => [...decodeGif(file)].at(-1) };
    const files = [
      encodePng(figure),
      encodeGif([figure, figure]),
      ...BMP_CASES.map(([, file]) => file),
    ];
    const random = new Random(5);
    let decoded = 0;
    for (let round = 0; round < 3000; round++) {
      const file = Uint8Array.from(files[random.integer(round % 2 ? 2 : files.length)]);
      file[random.integer(file.length)] ^= 1 << random.integer(8);
      try {
        const { type, width, height } = probeImage(file);
        if (width * height > 100_000) continue;
        assert.equal(decoders[type](file).data.length, 4 * width * height);
        decoded++;
      } catch (error) {
        assert.equal(error.name, 'Error', error.stack);
      }
    }
    assert.ok(decoded > 500);
  });
});
