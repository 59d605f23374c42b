import { blankPixels, toPixel, wordsOf, type Pixels } from '../../pixels';
import { METHODS, OLD_HEADER, readBmpHeader, UNCOMPRESSED, type BmpHeader } from './bmp';
import { Bytes } from './Bytes';
import { damagedError } from './damaged';
import { sampleReader } from './samples';

const MASKS_AT = 54;
/** The lengths of the first headers to have an alpha mask, and to have it count for plain pixels. */
const [HEADER_3, HEADER_4] = [56, 108];
const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];

export function decodeBmp(file: Uint8Array): Pixels {
  const bytes = new Bytes(file);
  const header = readBmpHeader(bytes);
  const { width, height, bits, method, pixelsAt, rowLength } = header;
  const pixels = blankPixels(header);
  const words = wordsOf(pixels);
  const shownRow = (y: number): Int32Array => {
    const start = (header.isTopDown ? y : height - 1 - y) * width;
    return words.subarray(start, start + width);
  };

  if ((method === METHODS.runs8 && bits === 8) || (method === METHODS.runs4 && bits === 4)) {
    // What the runs skip is black, as in Chromium.
    words.fill(toPixel(0, 0, 0, 255));
    drawRuns(bytes, header, shownRow);
  } else if (UNCOMPRESSED.includes(method)) {
    const readPixel = pixelReader(bytes, header);
    for (let y = 0; y < height; y++) {
      const [stored, shown] = [file.subarray(pixelsAt + y * rowLength), shownRow(y)];
      for (let x = 0; x < width; x++) shown[x] = readPixel(stored, x);
    }
  } else {
    throw damagedError();
  }
  return pixels;
}

function pixelReader(bytes: Bytes, header: BmpHeader): (row: Uint8Array, x: number) => number {
  const { bits } = header;
  if ([1, 2, 4, 8].includes(bits)) {
    const [colours, sample] = [readPalette(bytes, header), sampleReader(bits)];
    return (row, x) => colours[sample(row, x)]!;
  }
  if (bits === 24) return (row, x) => toPixel(row[3 * x + 2]!, row[3 * x + 1]!, row[3 * x]!, 255);
  if (bits !== 16 && bits !== 32) throw damagedError();

  const [red = 0, green = 0, blue = 0, alpha = 0] = readMasks(bytes, header);
  const level = (value: number, mask: number): number =>
    Math.round((255 * ((value & mask) >>> 0)) / mask);
  return (row, x) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit += 8) value |= row[(x * bits + bit) >> 3]! << bit;
    const opacity = alpha ? level(value, alpha) : 255;
    return toPixel(level(value, red), level(value, green), level(value, blue), opacity);
  };
}

/** Which bits of a pixel are its red, green, blue and alpha. */
function readMasks(bytes: Bytes, { length, bits, method }: BmpHeader): number[] {
  const mask = (channel: number): number => bytes.uint32(MASKS_AT + 4 * channel, 'little');
  const hasAlpha = length >= (method === METHODS.plain ? HEADER_4 : HEADER_3);
  const alpha = hasAlpha || method === METHODS.masksWithAlpha ? mask(3) : 0;
  if (method !== METHODS.plain) return [mask(0), mask(1), mask(2), alpha];
  return bits === 16 ? [0x7c00, 0x3e0, 0x1f, alpha] : [0xff0000, 0xff00, 0xff, alpha];
}

/** An index past the palette's end is black. */
function readPalette({ data }: Bytes, { length, pixelsAt }: BmpHeader): Int32Array {
  const palette = data.subarray(14 + length, pixelsAt);
  const step = length === OLD_HEADER ? 3 : 4;
  return Int32Array.from({ length: 256 }, (_, index) => {
    const [blue = 0, green = 0, red = 0] = palette.subarray(step * index, step * index + 3);
    return toPixel(red, green, blue, 255);
  });
}

function drawRuns(bytes: Bytes, header: BmpHeader, shownRow: (y: number) => Int32Array): void {
  const { width, height, bits } = header;
  const [colours, sample] = [readPalette(bytes, header), sampleReader(bits)];
  const perByte = 8 / bits;
  for (let [at, x, y] = [header.pixelsAt, 0, 0]; y < height;) {
    const [repeats, code] = [bytes.byte(at), bytes.byte(at + 1)];
    at += 2;
    if (repeats > 0 || code > JUMP) {
      // One byte that is repeated, or `code` pixels that follow, padded to an even length.
      const [count, start] = repeats > 0 ? [repeats, at - 1] : [code, at];
      if (repeats === 0) at += 2 * Math.ceil(count / perByte / 2);
      bytes.requireLength(at);
      const [stored, shown] = [bytes.data.subarray(start, at), shownRow(y)];
      for (let i = 0; i < count && x < width; i++) {
        shown[x++] = colours[sample(stored, repeats > 0 ? i % perByte : i)]!;
      }
    } else if (code === END_OF_ROW) {
      [x, y] = [0, y + 1];
    } else if (code === END_OF_IMAGE) {
      return;
    } else {
      [x, y] = [x + bytes.byte(at), y + bytes.byte(at + 1)];
      at += 2;
    }
  }
}
