import { GIFEncoder } from 'gifenc';
import { wordsOf, type Pixels } from '../pixels';
import { delaysOf } from './delays';
import { drawSteps } from './drawFrame';
import type { Encoder } from './ExportRequest';
import { choosePalette } from './palette';

const MOST_COLOURS = 256;
/** In hundredths of a second. */
const LONGEST_DELAY = 0xffff;
/** Clears each frame before the next, which would otherwise show it through its clear pixels. */
const CLEAR_AFTERWARDS = 2;

export const encodeGif: Encoder = ({ name, sheet: { frames }, scale }, pages, report) => {
  const { delays, advice } = delaysOf(frames, 10);
  const gif = GIFEncoder();
  let isExact = true;
  for (const [step, picture] of drawSteps(pages, frames, scale)) {
    const { indexes, palette, transparent, isReduced } = toIndexes(picture);
    gif.writeFrame(indexes, picture.width, picture.height, {
      palette,
      transparent,
      colorDepth: Math.max(Math.ceil(Math.log2(palette.length)), 2),
      delay: 10 * Math.min(delays[step]!, LONGEST_DELAY),
      dispose: CLEAR_AFTERWARDS,
    });
    isExact &&= !isReduced;
    report(step / frames.length);
  }
  gif.finish();
  const sentences = [
    advice,
    !isExact && 'Its colours are reduced; an animated PNG keeps them all.',
  ];
  return { files: [{ name, bytes: gif.bytes() }], advice: sentences.filter(Boolean).join(' ') };
};

interface Indexed {
  readonly indexes: Uint8Array;
  readonly palette: number[][];
  readonly transparent: boolean;
  readonly isReduced: boolean;
}

/** A GIF's pixel is solid or clear, so one that is less than half solid is left out. */
function toIndexes(picture: Pixels): Indexed {
  // The top bit of a pixel is that of its alpha.
  const colours = wordsOf(picture).map((pixel) => (pixel < 0 ? pixel & 0xffffff : -1));
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  // Index 0 is kept clear wherever there is room: some decoders clear only a frame that has one.
  const transparent = counts.delete(-1) || counts.size !== MOST_COLOURS;
  const clear = transparent ? [[0, 0, 0]] : [];
  const palette = choosePalette(counts, MOST_COLOURS - clear.length);

  const indexes = new Uint8Array(colours.length);
  colours.forEach((colour, at) => {
    if (colour >= 0) indexes[at] = clear.length + palette.indexOf.get(colour)!;
  });
  const isReduced = palette.colours.length < counts.size;
  return { indexes, palette: [...clear, ...palette.colours], transparent, isReduced };
}
