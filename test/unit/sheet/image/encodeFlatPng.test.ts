import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { blankPixels, wordsOf } from '../../../../src/sheet/pixels';
import { Bytes } from '../../../../src/sheet/sources/image/Bytes';
import { encodeFlatPng } from '../../../../src/sheet/sources/image/encodeFlatPng';
import { readPngChunks } from '../../../../src/sheet/sources/image/png';
import { pngRows } from '../../../../src/sheet/sources/image/pngParts';

describe('encodeFlatPng', () => {
  it('gives a stream that zlib inflates to the same pixels, checksum included', () => {
    const runs = fc.array(fc.tuple(fc.integer(), fc.oneof(fc.nat(3), fc.nat(200))), {
      minLength: 1,
    });
    const side = fc.integer({ min: 1, max: 300 });
    const property = fc.property(side, side, runs, (width, height, pattern) => {
      const pixels = blankPixels({ width, height });
      for (let [at, run] = [0, 0]; at < width * height; run++) {
        const [colour, more] = pattern[run % pattern.length];
        wordsOf(pixels).fill(colour, at, (at += 1 + more));
      }
      const { compressed } = readPngChunks(new Bytes(encodeFlatPng(pixels)));
      assert.ok(inflateSync(Buffer.concat(compressed)).equals(pngRows(pixels)));
    });
    fc.assert(property, { seed: 13, numRuns: 150 });
  });
});
