import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { checkAnimationSize } from '../../../../src/sheet/exports/checkExportSize';
import { delaysOf } from '../../../../src/sheet/exports/delays';
import { blankPixels, toPixel, wordsOf, type Pixels } from '../../../../src/sheet/pixels';
import { decodeGif } from '../../../../src/sheet/sources/image/decodeGif';
import { probeImage } from '../../../../src/sheet/sources/image/probeImage';
import { drawn, encode, frameAt, textOf } from './drawn';

function readGif(bytes: Uint8Array) {
  const copy = (each: Pixels) => ({ ...each, data: each.data.slice() });
  return { pictures: Array.from(decodeGif(bytes), copy), durations: probeImage(bytes).durations };
}

/** For whole frames with unfiltered rows, which is all that the export writes. */
function readApng(bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  const { width, height } = PNG.sync.read(file);
  const [pictures, durations, sequence]: [Pixels[], number[], number[]] = [[], [], []];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    const body = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    if (type === 'fcTL' || type === 'fdAT') sequence.push(body.readUInt32BE(0));
    if (type === 'fcTL') durations.push((1000 * body.readUInt16BE(20)) / body.readUInt16BE(22));
    if (type !== 'IDAT' && type !== 'fdAT') continue;
    const rows = inflateSync(body.subarray(type === 'fdAT' ? 4 : 0));
    const data = Uint8ClampedArray.from(rows.filter((_, byte) => byte % (4 * width + 1) !== 0));
    pictures.push({ width, height, data });
  }
  assert.deepEqual(sequence, [...sequence.keys()]);
  return { pictures, durations };
}

function painted(width: number, height: number, colourAt: (x: number, y: number) => number) {
  const pixels = blankPixels({ width, height });
  const words = wordsOf(pixels);
  words.forEach((_, at) => (words[at] = colourAt(at % width, Math.floor(at / width))));
  return pixels;
}

for (const [format, read] of [
  ['gif', readGif],
  ['apng', readApng],
] as const) {
  describe(`an export as ${format}`, () => {
    const play = (...input: [Pixels[], Parameters<typeof encode>[2], object?]) =>
      read(encode(format, ...input).files[0].bytes);
    const shown = (...input: Parameters<typeof play>) => play(...input).pictures.map(textOf);

    it('stands each frame on its origin, and leaves nothing of the one before', () => {
      const frames = [
        frameAt(0, 0, 2, 2, { origin: { x: 0.5, y: 2 } }),
        frameAt(2, 0, 1, 1, { origin: { x: -1.5, y: 1 } }),
        frameAt(0, 0, 0, 0, { origin: { x: 9e6, y: 9e6 } }),
      ];
      assert.deepEqual(shown([drawn('rgb kk.')], frames), ['rg. kk.', '... ..b', '... ...']);
    });

    it('turns stored frames upright, from any page', () => {
      const pages = ['rgb k..', 'kr .g .b', '..k bgr', 'b. g. rk'].map(drawn);
      const frames = ([undefined, 90, 180, 270] as const).map((rotation, page) =>
        frameAt(0, 0, pages[page].width, pages[page].height, { page, rotation }),
      );
      assert.deepEqual(shown(pages, frames), Array(4).fill('rgb k..'));
    });

    it('enlarges by whole pixels, with the room that was trimmed', () => {
      const frame = frameAt(0, 0, 2, 1, { untrimmed: { x: -1, y: 0, width: 3, height: 2 } });
      assert.deepEqual(shown([drawn('rg')], [frame], { scale: 2 }), [
        '..rrgg ..rrgg ...... ......',
      ]);
    });

    it('keeps the timing, also of a long hold', () => {
      const frames = [50, undefined, 120_000].map((duration) => frameAt(0, 0, 1, 1, { duration }));
      assert.deepEqual(play([drawn('r')], frames).durations, [50, 100, 120_000]);
    });

    it('keeps 256 colours in a solid frame, and 255 in one with clear pixels', () => {
      const page = painted(256, 2, (x, y) => (x === 0 && y === 1 ? 0 : toPixel(x, y, 9, 255)));
      const { pictures } = play([page], [frameAt(0, 0, 256, 1), frameAt(0, 1, 256, 1)]);
      assert.deepEqual([...pictures[0].data, ...pictures[1].data], [...page.data]);
    });
  });
}

describe('the colours of a GIF', () => {
  it('stay close where there are too many, and the user is told', () => {
    const page = painted(64, 64, (x, y) => (x + y === 0 ? 0 : toPixel(4 * x, 4 * y, 128, 255)));
    const { files, advice } = encode('gif', [page], [frameAt(0, 0, 64, 64)]);
    const [{ data }] = readGif(files[0].bytes).pictures;
    // 256 colours for a plane of 256 by 256 levels leave each a square of about 16.
    assert.ok(data.every((level, at) => Math.abs(level - page.data[at]) <= 16));
    assert.match(advice, /colours are reduced/);
  });

  it('are solid from half alpha upwards, and clear below', () => {
    const page = painted(2, 1, (x) => toPixel(201, 3, 7, 127 + x));
    const { files } = encode('gif', [page], [frameAt(0, 0, 2, 1)]);
    assert.deepEqual(readGif(files[0].bytes).pictures.map(textOf), ['.r']);
  });
});

describe('delays', () => {
  const of = (durations: number[], unit: number) =>
    delaysOf(
      durations.map((duration) => frameAt(0, 0, 1, 1, { duration })),
      unit,
    );

  it('do not drift', () => {
    assert.deepEqual(of(Array(6).fill(83), 10), { delays: [8, 9, 8, 8, 9, 8] });
    assert.deepEqual(of(Array(3).fill(100 / 3), 1), { delays: [33, 34, 33] });
  });

  it('are never so short that a browser would hold them for 100 ms', () => {
    assert.deepEqual(of([10, 1, 99], 10), { delays: [2, 2, 7] });
    assert.deepEqual(of([10, 5], 1), {
      delays: [11, 11],
      advice: 'It plays slower, since no step can be under 11 ms.',
    });
  });
});

describe('the size of an animation', () => {
  const check = (count: number, scale: number) => () => {
    const sheet = { frames: Array(count).fill(frameAt(0, 0, 512, 256)), animations: [] };
    checkAnimationSize({ name: '', sheet, scale, padding: 0, extrude: 0 });
  };

  it('is refused past the limits on reading', () => {
    assert.doesNotThrow(check(128, 2));
    assert.throws(check(129, 2), /68 million pixels; the limit is 8192×8192/);
    assert.throws(check(1, 33), /a side of 16896 pixels; the limit is 16384/);
  });
});
