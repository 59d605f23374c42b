import type { Point, Rectangle, Size } from '../domain/geometry';

/** RGBA with straight alpha, row by row, as in a canvas's ImageData. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** Cells of one size: the first begins at (`left`, `top`), and gaps lie between them. */
export interface Grid extends Size {
  readonly left: number;
  readonly top: number;
  readonly gapX: number;
  readonly gapY: number;
}

/** One number per pixel, 0xAABBGGRR, on the same memory: four times fewer reads than bytes. */
export function wordsOf({ data, width, height }: Pixels): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

/** For a box that is stored turned: where in `wordsOf` its upright picture starts, and its steps. */
export function uprightSteps(
  page: Size,
  box: Rectangle,
  rotation: 0 | 90 | 180 | 270,
): { first: number; across: number; down: number } {
  const topLeft = box.y * page.width + box.x;
  const [toRight, toBottom] = [box.width - 1, (box.height - 1) * page.width];
  return {
    0: { first: topLeft, across: 1, down: page.width },
    90: { first: topLeft + toRight, across: page.width, down: -1 },
    180: { first: topLeft + toRight + toBottom, across: -1, down: -page.width },
    270: { first: topLeft + toBottom, across: -page.width, down: 1 },
  }[rotation];
}

/** The number that `wordsOf` has for a pixel. */
export function toPixel(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

/** A copy of a box that lies within the image. */
export function crop(image: Pixels, box: Rectangle): Pixels {
  const part = blankPixels(box);
  for (let y = 0; y < box.height; y++) {
    const start = 4 * ((box.y + y) * image.width + box.x);
    part.data.set(image.data.subarray(start, start + 4 * box.width), 4 * y * box.width);
  }
  return part;
}

/** Replaces what is there. The part must fit. */
export function paste(image: Pixels, part: Pixels, at: Point): void {
  for (let y = 0; y < part.height; y++) {
    const row = part.data.subarray(4 * y * part.width, 4 * (y + 1) * part.width);
    image.data.set(row, 4 * ((at.y + y) * image.width + at.x));
  }
}
