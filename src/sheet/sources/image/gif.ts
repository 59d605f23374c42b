import type { Size } from '../../../domain/geometry';
import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';
import type { Bytes } from './Bytes';
import { checkFrames, checkSize } from './checkSize';
import { playedDuration, timingOf, type Patch } from './patches';

const EXTENSION = 0x21;
const IMAGE = 0x2c;
const GRAPHIC_CONTROL = 0xf9;

interface Control extends Pick<Patch, 'duration' | 'disposal'> {
  readonly transparentIndex?: number;
}

/** The part of the picture that one frame draws. */
export interface GifPatch extends Patch, Control {
  /** Three bytes for each colour. */
  readonly palette: Uint8Array;
  readonly isInterlaced: boolean;
  /** The size of a code, then the codes in pieces. */
  readonly compressed: Uint8Array;
}

const NO_CONTROL: Control = { duration: DEFAULT_DURATION, disposal: 'keep' };
/** Some old programs write 4 for 3. */
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

export function probeGif(bytes: Bytes): Size & { frameCount: number; durations: number[] } {
  const { patches, ...size } = readGifBlocks(bytes);
  return { ...size, ...timingOf(patches) };
}

export function readGifBlocks(bytes: Bytes): Size & { patches: GifPatch[] } {
  const short = (at: number): number => bytes.uint16(at, 'little');
  let size = { width: short(6), height: short(8) };
  const patches: GifPatch[] = [];
  const firstBlock = 13 + paletteLength(bytes.byte(10));
  const sharedPalette = bytes.data.subarray(13, firstBlock);
  let control = NO_CONTROL;
  for (let at = firstBlock; ;) {
    const block = bytes.byte(at);
    if (block === EXTENSION) {
      if (bytes.byte(at + 1) === GRAPHIC_CONTROL) control = readControl(bytes, at + 3);
      at = skipData(bytes, at + 2);
    } else if (block === IMAGE) {
      const [x, y, width, height] = [short(at + 1), short(at + 3), short(at + 5), short(at + 7)];
      if (patches.length === 0) {
        // Browsers widen the picture to hold its first frame.
        size = checkSize({
          width: Math.max(size.width, x + width),
          height: Math.max(size.height, y + height),
        });
      }
      checkFrames(patches.length + 1, size);
      const flags = bytes.byte(at + 9);
      const start = at + 10 + paletteLength(flags);
      const end = skipData(bytes, start + 1);
      patches.push({
        x,
        y,
        width,
        height,
        ...control,
        palette: flags & 0x80 ? bytes.data.subarray(at + 10, start) : sharedPalette,
        isInterlaced: (flags & 0x40) !== 0,
        compressed: bytes.data.subarray(start, end),
      });
      control = NO_CONTROL;
      at = end;
    } else {
      break;
    }
  }
  if (patches.length === 0) throw new Error('The GIF is damaged: it has no frames.');
  return { ...size, patches };
}

function readControl(bytes: Bytes, at: number): Control {
  const flags = bytes.byte(at);
  return {
    duration: playedDuration(10 * bytes.uint16(at + 1, 'little')),
    disposal: DISPOSALS[(flags >> 2) & 7] ?? 'keep',
    transparentIndex: flags & 1 ? bytes.byte(at + 3) : undefined,
  };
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
