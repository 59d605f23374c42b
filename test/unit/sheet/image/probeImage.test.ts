import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { probeImage } from '../../../../src/sheet/sources/image/probeImage';
import { bmp, bytes, exif, gif, jpeg, littleExif, png, pngClaiming, pngWith, webp } from './images';

const FILES = [
  ['png', png(5, 3)],
  ['jpeg', jpeg(5, 3)],
  ['webp', webp(5, 3, 'VP8 ')],
  ['webp', webp(5, 3, 'VP8L')],
  ['webp', webp(5, 3, 'VP8X')],
  ['bmp', bmp(5, 3)],
  ['bmp', bmp(5, -3)],
  ['gif', gif(5, 3)],
] as const;

describe('probeImage', () => {
  it('tells type and size by content, whatever follows the end', () => {
    for (const [expected, file] of FILES) {
      for (const data of [file, bytes('pad', file, '\0stray').subarray(3)]) {
        const { type, width, height, frameCount } = probeImage(data);
        assert.deepEqual([type, width, height, frameCount], [expected, 5, 3, 1]);
      }
    }
  });

  it('sees that a file is cut short, wherever the cut is', () => {
    for (const [type, file] of FILES) {
      for (let length = 1; length < file.length; length++) {
        assert.throws(() => probeImage(file.subarray(0, length)), /cut short/, `${type} ${length}`);
      }
    }
  });

  it('says what a file is when it is no image', () => {
    const cases = [
      ['', /is empty/],
      ['hello', /not a PNG, JPEG, WebP, BMP or GIF image\.$/],
      ['BMW parts, sorted by year', /not a PNG/],
      ['version https://git-lfs.github.com/spec/v1\n', /Git LFS pointer/],
      ['\x80\0\0\0\xe0\xa5\x01\0', /Aseprite document/],
      ['8BPS\0\x01', /Photoshop/],
      ['\n<!DOCTYPE html><html>', /web page/],
      ['\x89PNG\n\x1a\n\0\0', /line endings/],
    ] as const;
    for (const [text, message] of cases) assert.throws(() => probeImage(bytes(text)), message);
  });

  it('reports the size after EXIF orientation', () => {
    const width = (file) => probeImage(file).width;
    for (const write of [exif, littleExif]) {
      const widths = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => width(jpeg(5, 3, write(value))));
      assert.deepEqual(widths, [5, 5, 5, 5, 3, 3, 3, 3, 5]);
    }
    assert.equal(width(pngWith('eXIf', exif(6), 5, 3)), 3);
  });

  it('knows that only a browser shows a turned picture or a compressed BMP rightly', () => {
    const compressed = bmp(5, 3).with(30, 1);
    const files = [jpeg(5, 3, exif(1)), bmp(5, 3), jpeg(5, 3, exif(3)), compressed];
    const needs = files.map((file) => probeImage(file).needsBrowser);
    assert.deepEqual(needs, [undefined, undefined, true, true]);
  });

  it('times a GIF as browsers do, and counts an animated PNG as one frame', () => {
    const { frameCount, durations } = probeImage(gif(5, 3, [0, 1, 2, 300]));
    assert.deepEqual([frameCount, durations], [4, [100, 100, 20, 3000]]);
    assert.equal(probeImage(pngWith('acTL', [0, 0, 0, 9, 0, 0, 0, 0], 5, 3)).frameCount, 1);
  });

  it('holds to the limits', () => {
    assert.equal(probeImage(pngClaiming(8192, 8192)).width, 8192);
    assert.equal(probeImage(gif(1, 1, Array(10_000).fill(5))).frameCount, 10_000);
    assert.throws(() => probeImage(pngClaiming(8193, 8192)), /8193×8192.*limit is 8192×8192/);
    assert.throws(() => probeImage(jpeg(16385, 1)), /limit for a side is 16384/);
    assert.throws(() => probeImage(pngClaiming(0, 4)), /shows nothing/);
    assert.throws(() => probeImage(gif(1, 1, Array(10_001).fill(5))), /limit of 10000/);
    assert.throws(() => probeImage(gif(4096, 4096, Array(5).fill(5))), /5 or more frames/);
    assert.throws(() => probeImage(new Uint8Array(2 ** 26 + 1)), /65 MB; the limit is 64 MB/);
  });

  it('ends in a size or a clear error when bytes are changed', () => {
    const random = new Random(1);
    const outcomes = { sized: 0, refused: 0 };
    for (let round = 0; round < 2000; round++) {
      const file = Uint8Array.from(random.pick(FILES)[1]);
      for (let i = 0; i < 3; i++) file[random.integer(file.length)] = random.integer(256);
      try {
        const { width, height } = probeImage(file);
        assert.ok(width >= 1 && height >= 1 && Math.max(width, height) <= 16384);
        outcomes.sized++;
      } catch (error) {
        assert.match(String(error), /^Error: Th.*\.$/);
        outcomes.refused++;
      }
    }
    assert.ok(outcomes.sized >= 200 && outcomes.refused >= 200, JSON.stringify(outcomes));
  });
});
