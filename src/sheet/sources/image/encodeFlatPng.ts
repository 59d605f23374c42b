// Deflate (RFC 1951) with its fixed codes and one kind of match: the same pixel again.

import { wordsOf, type Pixels } from '../../pixels';
import { packPng } from './pngParts';

const END = 256;
/** A match is at most 258 bytes. */
const LONGEST_RUN = 64;
const ADLER_BASE = 65521;

/**
 * For showing pixel art. It works on pixels and not on bytes, so it is several times faster than
 * zlib, which would take as long as inflating all of an Aseprite file's cels. The result is larger.
 */
export function encodeFlatPng(pixels: Pixels): Uint8Array {
  const words = wordsOf(pixels);
  const out = new Bits();
  // The zlib header, and then one final block with fixed codes.
  out.put(0x0178, 16);
  out.put(0b011, 3);
  let [sum, sumOfSums] = [1, 0];
  for (let row = 0; row < words.length; row += pixels.width) {
    out.putSymbol(0);
    sumOfSums += sum;
    for (let at = row; at < row + pixels.width;) {
      const pixel = words[at]!;
      const limit = Math.min(row + pixels.width - at, LONGEST_RUN + 1);
      let count = 1;
      while (count < limit && words[at + count] === pixel) count++;
      at += count;

      let [total, weighted] = [0, 0];
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (pixel >>> shift) & 255;
        out.putSymbol(byte);
        weighted += total += byte;
      }
      if (count > 1) out.putRepeat(4 * (count - 1));
      // The Adler checksum of the whole run at once.
      sumOfSums = (sumOfSums + count * (4 * sum + weighted + 2 * total * (count - 1))) % ADLER_BASE;
      sum = (sum + count * total) % ADLER_BASE;
    }
  }
  out.putSymbol(END);
  return packPng(pixels, ...out.finish([sumOfSums >> 8, sumOfSums, sum >> 8, sum]));
}

/** Each symbol's fixed code with its bits in writing order, times 16, plus its length. */
const CODES = Int32Array.from({ length: 288 }, (_, symbol) => {
  const [start, length] =
    symbol < 144 ? [48, 8] : symbol < 256 ? [256, 9] : symbol < 280 ? [-256, 7] : [-88, 8];
  let reversed = 0;
  for (let bit = 0; bit < length; bit++)
    reversed = (reversed << 1) | (((start + symbol) >> bit) & 1);
  return 16 * reversed + length;
});

class Bits {
  private readonly full: Uint8Array[] = [];
  private readonly bytes = new Uint8Array(2 ** 16);
  private length = 0;
  private waiting = 0;
  private waitingCount = 0;

  put(value: number, count: number): void {
    this.waiting |= value << this.waitingCount;
    for (this.waitingCount += count; this.waitingCount >= 8; this.waitingCount -= 8) {
      this.bytes[this.length++] = this.waiting;
      this.waiting >>= 8;
      if (this.length < this.bytes.length) continue;
      this.full.push(this.bytes.slice());
      this.length = 0;
    }
  }

  putSymbol(symbol: number): void {
    this.put(CODES[symbol]! >> 4, CODES[symbol]! & 15);
  }

  /** That many bytes, from four bytes back. */
  putRepeat(length: number): void {
    const extraBits = Math.max(29 - Math.clz32(length - 3), 0);
    this.putSymbol(257 + 4 * extraBits + ((length - 3) >> extraBits));
    this.put((length - 3) & ((1 << extraBits) - 1), extraBits);
    this.put(0b11000, 5);
  }

  finish(trailer: readonly number[]): Uint8Array[] {
    this.put(0, -this.waitingCount & 7);
    for (const byte of trailer) this.put(byte & 255, 8);
    return [...this.full, this.bytes.subarray(0, this.length)];
  }
}
