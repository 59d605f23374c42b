import { blankPixels, toPixel, wordsOf, type Pixels } from '../../pixels';
import { Bytes } from './Bytes';
import { damagedError } from './damaged';
import { oriented } from './exif';
import { inflate } from './inflate';
import { drawPatch, prepareDisposal } from './patches';
import { readPngChunks, type Png } from './png';
import { sampleReader } from './samples';

const [GREY, RGB, INDEXED, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];

const COLOUR_TYPES = new Map([
  [GREY, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [RGB, { channels: 3, depths: [8, 16] }],
  [INDEXED, { channels: 1, depths: [1, 2, 4, 8] }],
  [GREY_ALPHA, { channels: 2, depths: [8, 16] }],
  [RGBA, { channels: 4, depths: [8, 16] }],
]);

type Pass = readonly [left: number, top: number, stepX: number, stepY: number];

const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/**
 * The image, or the first frame of an animated one. Game engines ignore gamma and colour profiles,
 * so they are ignored here too.
 */
export function decodePng(file: Uint8Array): Pixels {
  return decodePngFrames(file).next().value!;
}

/** Each frame as a browser shows it. The next frame may be drawn on the same pixels. */
export function* decodePngFrames(file: Uint8Array): Generator<Pixels, undefined> {
  const png = readPngChunks(new Bytes(file));
  if (png.patches.length === 0) {
    yield oriented(decodeRows(png), png.exif);
    return;
  }
  const picture = blankPixels(png);
  for (const patch of png.patches) {
    const dispose = prepareDisposal(picture, patch);
    drawPatch(picture, decodeRows({ ...png, ...patch }), patch);
    yield oriented(picture, png.exif);
    dispose();
  }
}

function decodeRows(png: Png): Pixels {
  const type = COLOUR_TYPES.get(png.colourType);
  if (!type?.depths.includes(png.depth)) throw damagedError();
  const bits = type.channels * png.depth;
  const passes = (png.isInterlaced ? INTERLACED : WHOLE).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((png.width - left) / stepX);
    const rows = columns > 0 ? Math.ceil((png.height - top) / stepY) : 0;
    return { left, top, stepX, stepY, columns, rows, rowLength: Math.ceil((columns * bits) / 8) };
  });
  const length = passes.reduce((total, { rows, rowLength }) => total + rows * (1 + rowLength), 0);
  const filtered = inflate(png.compressed, length);

  const pixels = blankPixels(png);
  const words = wordsOf(pixels);
  const readPixel = pixelReader(png);
  let at = 0;
  for (const { left, top, stepX, stepY, columns, rows, rowLength } of passes) {
    let above: Uint8Array = new Uint8Array(rowLength);
    for (let y = 0; y < rows; y++, at += 1 + rowLength) {
      const row = filtered.subarray(at + 1, at + 1 + rowLength);
      unfilter(filtered[at]!, row, above, Math.ceil(bits / 8));
      above = row;
      const start = (top + y * stepY) * png.width + left;
      if (png.colourType === RGBA && png.depth === 8 && stepX === 1)
        pixels.data.set(row, 4 * start);
      else for (let x = 0; x < columns; x++) words[start + x * stepX] = readPixel(row, x);
    }
  }
  return pixels;
}

/** Each byte is stored as its difference from a guess, made from the bytes left of and above it. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === 1) {
    for (let at = step; at < length; at++) row[at]! += row[at - step]!;
  } else if (filter === 2) {
    for (let at = 0; at < length; at++) row[at]! += above[at]!;
  } else if (filter === 3) {
    for (let at = 0; at < step; at++) row[at]! += above[at]! >> 1;
    for (let at = step; at < length; at++) row[at]! += (row[at - step]! + above[at]!) >> 1;
  } else if (filter === 4) {
    for (let at = 0; at < step; at++) row[at]! += above[at]!;
    for (let at = step; at < length; at++) {
      row[at]! += paeth(row[at - step]!, above[at]!, above[at - step]!);
    }
  } else if (filter !== 0) {
    throw damagedError();
  }
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}

function pixelReader(png: Png): (row: Uint8Array, x: number) => number {
  const { depth, colourType, transparency } = png;
  const sample = sampleReader(depth);
  const [shift, scale] = depth === 16 ? [8, 1] : [0, 255 / (2 ** depth - 1)];
  const level = (row: Uint8Array, index: number): number => (sample(row, index) >> shift) * scale;
  // Without an alpha channel, one colour may stand for transparent.
  const key = (channel: number): number =>
    transparency?.length === (colourType === RGB ? 6 : 2)
      ? sampleReader(16)(transparency, channel) % 2 ** depth
      : -1;

  if (colourType === INDEXED) {
    const colours = readPalette(png);
    return (row, x) => colours[sample(row, x)]!;
  }
  if (colourType === GREY) {
    const clear = key(0);
    return (row, x) => {
      const grey = level(row, x);
      return sample(row, x) === clear ? 0 : toPixel(grey, grey, grey, 255);
    };
  }
  if (colourType === GREY_ALPHA) {
    return (row, x) => {
      const grey = level(row, 2 * x);
      return toPixel(grey, grey, grey, level(row, 2 * x + 1));
    };
  }
  if (colourType === RGB) {
    const [clearRed, clearGreen, clearBlue] = [key(0), key(1), key(2)];
    return (row, x) => {
      const red = sample(row, 3 * x);
      const green = sample(row, 3 * x + 1);
      const blue = sample(row, 3 * x + 2);
      if (red === clearRed && green === clearGreen && blue === clearBlue) return 0;
      return toPixel(red >> shift, green >> shift, blue >> shift, 255);
    };
  }
  return (row, x) =>
    toPixel(level(row, 4 * x), level(row, 4 * x + 1), level(row, 4 * x + 2), level(row, 4 * x + 3));
}

/** As in browsers, an index past the palette's end is black. */
function readPalette({ palette, transparency }: Png): Int32Array {
  if (!palette) throw damagedError();
  return Int32Array.from({ length: 256 }, (_, index) => {
    const [red = 0, green = 0, blue = 0] = palette.subarray(3 * index, 3 * index + 3);
    return toPixel(red, green, blue, transparency?.[index] ?? 255);
  });
}
