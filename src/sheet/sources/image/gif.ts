import { area, type Size } from '../../../domain/geometry';
import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';
import type { Bytes } from './Bytes';
import { checkSize, PIXEL_LIMIT } from './checkSize';

const EXTENSION = 0x21;
const IMAGE = 0x2c;
const GRAPHIC_CONTROL = 0xf9;

export function probeGif(bytes: Bytes): Size & { frameCount: number; durations: number[] } {
  const short = (at: number): number => bytes.uint16(at, 'little');
  let size = { width: short(6), height: short(8) };
  const durations: number[] = [];
  let delay = 0;
  for (let at = 13 + paletteLength(bytes.byte(10)); ;) {
    const block = bytes.byte(at);
    if (block === EXTENSION) {
      if (bytes.byte(at + 1) === GRAPHIC_CONTROL) delay = 10 * short(at + 4);
      at = skipData(bytes, at + 2);
    } else if (block === IMAGE) {
      if (durations.length === 0) {
        // Browsers widen the picture to hold its first frame.
        size = checkSize({
          width: Math.max(size.width, short(at + 1) + short(at + 5)),
          height: Math.max(size.height, short(at + 3) + short(at + 7)),
        });
      }
      // Browsers also slow down the shortest delays, and GIFs are made to suit them.
      durations.push(delay <= 10 ? DEFAULT_DURATION : delay);
      delay = 0;
      checkFrames(durations.length, size);
      at = skipData(bytes, at + 11 + paletteLength(bytes.byte(at + 9)));
    } else {
      break;
    }
  }
  if (durations.length === 0) throw new Error('The GIF is damaged: it has no frames.');
  return { ...size, frameCount: durations.length, durations };
}

function checkFrames(count: number, size: Size): void {
  if (count > LIMITS.frames) {
    throw new Error(`The GIF has more frames than the limit of ${LIMITS.frames}.`);
  }
  if (count * area(size) > LIMITS.pixels) {
    throw new Error(
      `The GIF has ${count} or more frames of ${size.width}×${size.height} pixels; the limit is ${PIXEL_LIMIT} in all.`,
    );
  }
}

function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

/** Data comes in pieces that each begin with their length; an empty one ends it. */
function skipData(bytes: Bytes, start: number): number {
  let at = start;
  while (bytes.byte(at) > 0) at += bytes.byte(at) + 1;
  return at + 1;
}
