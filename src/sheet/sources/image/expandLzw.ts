import { damagedError } from './damaged';

const MOST_CODES = 4096;

/** A GIF's colour indexes: `count` of them, or fewer if the data ends first. */
export function expandLzw(compressed: Uint8Array, count: number): Uint8Array {
  const indexBits = compressed[0]!;
  if (indexBits < 1 || indexBits > 8) throw damagedError();
  const restart = 1 << indexBits;
  const indexes = new Uint8Array(count);
  // A code stands for a stretch of what has been written already.
  const starts = new Int32Array(MOST_CODES);
  const lengths = new Int32Array(MOST_CODES);
  let [written, lastLength, nextCode, codeBits] = [0, 0, restart + 2, indexBits + 1];
  let [at, pieceEnd, bits, bitCount] = [1, 1, 0, 0];

  while (written < count) {
    while (bitCount < codeBits) {
      if (at === pieceEnd) pieceEnd += 1 + compressed[at++]!;
      if (at === pieceEnd) return indexes.subarray(0, written);
      bits |= compressed[at++]! << bitCount;
      bitCount += 8;
    }
    const code = bits & ((1 << codeBits) - 1);
    bits >>= codeBits;
    bitCount -= codeBits;
    if (code === restart + 1) break;
    if (code === restart) {
      [lastLength, nextCode, codeBits] = [0, restart + 2, indexBits + 1];
      continue;
    }

    if (lastLength > 0 && nextCode < MOST_CODES) {
      starts[nextCode] = written - lastLength;
      lengths[nextCode++] = lastLength + 1;
      if (nextCode >= 1 << codeBits && nextCode < MOST_CODES) codeBits++;
    }
    if (code >= nextCode) throw damagedError();
    if (code < restart) {
      indexes[written++] = code;
      lastLength = 1;
    } else {
      lastLength = Math.min(lengths[code]!, count - written);
      // Byte by byte, since the newest code ends on the first byte that it writes.
      for (let from = starts[code]!, end = from + lastLength; from < end; from++) {
        indexes[written++] = indexes[from]!;
      }
    }
  }
  return indexes.subarray(0, written);
}
