import { area } from '../../../domain/geometry';
import { blankPixels, toPixel, wordsOf, type Pixels } from '../../pixels';
import { Bytes } from './Bytes';
import { checkSize } from './checkSize';
import { expandLzw } from './expandLzw';
import { readGifBlocks, type GifPatch } from './gif';
import { prepareDisposal } from './patches';

/** Each frame as a browser shows it. The next frame is drawn on the same pixels. */
export function* decodeGif(file: Uint8Array): Generator<Pixels, undefined> {
  const { patches, ...size } = readGifBlocks(new Bytes(file));
  const picture = blankPixels(size);
  for (const patch of patches) {
    const dispose = prepareDisposal(picture, patch);
    if (area(patch) > 0) draw(picture, patch);
    yield picture;
    dispose();
  }
}

function draw(picture: Pixels, patch: GifPatch): void {
  const words = wordsOf(picture);
  const indexes = expandLzw(patch.compressed, area(checkSize(patch)));
  const colours = readPalette(patch);
  const visible = Math.min(patch.width, picture.width - patch.x);
  let from = 0;
  for (const row of rowsOf(patch)) {
    const count = patch.y + row < picture.height ? Math.min(visible, indexes.length - from) : 0;
    const to = (patch.y + row) * picture.width + patch.x;
    for (let x = 0; x < count; x++) {
      const colour = colours[indexes[from + x]!]!;
      if (colour !== 0) words[to + x] = colour;
    }
    from += patch.width;
    if (from >= indexes.length) return;
  }
}

/** In the order in which they are stored. */
function* rowsOf({ height, isInterlaced }: GifPatch): Generator<number> {
  const [firsts, steps] = isInterlaced
    ? [
        [0, 4, 2, 1],
        [8, 8, 4, 2],
      ]
    : [[0], [1]];
  for (const [pass, first] of firsts.entries()) {
    for (let row = first; row < height; row += steps[pass]!) yield row;
  }
}

function readPalette({ palette, transparentIndex }: GifPatch): Int32Array {
  const colours = new Int32Array(256).fill(toPixel(0, 0, 0, 255));
  for (let at = 0; at < palette.length; at += 3) {
    colours[at / 3] = toPixel(palette[at]!, palette[at + 1]!, palette[at + 2]!, 255);
  }
  if (transparentIndex !== undefined) colours[transparentIndex] = 0;
  return colours;
}
