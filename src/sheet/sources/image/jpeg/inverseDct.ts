import type { Channel } from './channels';

/** Where in a block each coefficient belongs: they are coded to and fro along its diagonals. */
const ZIGZAG = Uint8Array.from({ length: 64 }, (_, place) => place).sort((a, b) => {
  const [first, second] = [(a >> 3) + (a & 7), (b >> 3) + (b & 7)];
  return first - second || (first % 2 === 1 ? a - b : b - a);
});

const FRACTION_BITS = 13;
/** Kept between the pass down the columns and the pass along the rows. */
const EXTRA_BITS = 2;

/** The channel's samples, in rows of `8 * columns`. */
export function inverseDct(
  { columns, rows, coefficients }: Channel,
  steps: Uint16Array,
): Uint8ClampedArray {
  const samples = new Uint8ClampedArray(coefficients.length);
  const block = new Int32Array(64);
  for (let index = 0; index < columns * rows; index++) {
    let detail = 0;
    for (let at = 0; at < 64; at++) {
      const value = coefficients[64 * index + at]!;
      block[ZIGZAG[at]!] = value * steps[at]!;
      if (at > 0) detail |= value;
    }
    if (detail === 0) {
      block.fill((block[0]! + 4) >> 3);
    } else {
      for (let x = 0; x < 8; x++) transform(block, x, 8, FRACTION_BITS - EXTRA_BITS);
      for (let y = 0; y < 8; y++) transform(block, 8 * y, 1, FRACTION_BITS + EXTRA_BITS + 3);
    }
    const corner = 64 * columns * Math.floor(index / columns) + 8 * (index % columns);
    for (let at = 0; at < 64; at++) {
      samples[corner + (at >> 3) * 8 * columns + (at & 7)] = block[at]! + 128;
    }
  }
  return samples;
}

/**
 * The transform of eight values, in place. The factors are √2 times cosines, times 2¹³. Their last
 * digits are those that libjpeg's rounding comes to.
 */
function transform(block: Int32Array, at: number, step: number, shift: number): void {
  const half = 1 << (shift - 1);
  const sum = ((block[at]! + block[at + 4 * step]!) << FRACTION_BITS) + half;
  const difference = ((block[at]! - block[at + 4 * step]!) << FRACTION_BITS) + half;
  const c2 = block[at + 2 * step]!;
  const c6 = block[at + 6 * step]!;
  const outer = 10703 * c2 + 4433 * c6;
  const inner = 4433 * c2 - 10704 * c6;

  const c1 = block[at + step]!;
  const c3 = block[at + 3 * step]!;
  const c5 = block[at + 5 * step]!;
  const c7 = block[at + 7 * step]!;
  const odd0 = 11363 * c1 + 9633 * c3 + 6437 * c5 + 2260 * c7;
  const odd1 = 9633 * c1 - 2259 * c3 - 11362 * c5 - 6436 * c7;
  const odd2 = 6437 * c1 - 11362 * c3 + 2261 * c5 + 9633 * c7;
  const odd3 = 2260 * c1 - 6436 * c3 + 9633 * c5 - 11363 * c7;

  block[at] = (sum + outer + odd0) >> shift;
  block[at + step] = (difference + inner + odd1) >> shift;
  block[at + 2 * step] = (difference - inner + odd2) >> shift;
  block[at + 3 * step] = (sum - outer + odd3) >> shift;
  block[at + 4 * step] = (sum - outer - odd3) >> shift;
  block[at + 5 * step] = (difference - inner - odd2) >> shift;
  block[at + 6 * step] = (difference + inner - odd1) >> shift;
  block[at + 7 * step] = (sum + outer - odd0) >> shift;
}
