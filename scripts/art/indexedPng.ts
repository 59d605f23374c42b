import { zlibAsync } from '@gfx/zopfli';
import type { Pixels } from '../../src/sheet/pixels';
import { bigEndian, chunk } from '../../src/sheet/sources/image/pngParts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];
const CLEAR = 0;

/** For what `paint` gives: under 256 colours, and each pixel either opaque or clear. */
export async function encodeIndexedPng({ width, height, data }: Pixels): Promise<Uint8Array> {
  const pixels = Buffer.from(data);
  const colours = [CLEAR];
  // Each row starts with a zero, for no filter.
  const rows = new Uint8Array((1 + width) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = pixels.readUInt32BE(4 * (y * width + x));
      if (!colours.includes(colour)) colours.push(colour);
      rows[y * (1 + width) + 1 + x] = colours.indexOf(colour);
    }
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', bigEndian(width), bigEndian(height), EIGHT_BITS_INDEXED),
    chunk('PLTE', ...colours.map((colour) => bigEndian(colour).slice(0, 3))),
    chunk('tRNS', [0]),
    chunk('IDAT', await zlibAsync(rows, {})),
    chunk('IEND'),
  ]);
}
