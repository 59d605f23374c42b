import { GIFEncoder } from 'gifenc';
import { wordsOf, type Pixels } from '../../../../src/sheet/pixels';

/** Frames of up to 255 colours each. `dispose` is the format's own number. */
export function encodeGif(frames: readonly Pixels[], dispose = 2, delay = 50): Uint8Array {
  const gif = GIFEncoder();
  for (const frame of frames) {
    const words = [...new Set([0, ...wordsOf(frame)])];
    const indexes = Uint8Array.from(wordsOf(frame), (word) => words.indexOf(word));
    const palette = words.map((word) => [word & 255, (word >> 8) & 255, (word >> 16) & 255]);
    const options = { palette, transparent: true, transparentIndex: 0, dispose, delay };
    gif.writeFrame(indexes, frame.width, frame.height, options);
  }
  gif.finish();
  return gif.bytes();
}
