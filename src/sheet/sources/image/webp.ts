import { liesWithin, type Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkFrames, checkSize } from './checkSize';
import { playedDuration, timingOf, type ColourPatch } from './patches';

const [ANIMATED, HAS_ALPHA] = [0x02, 0x10];
const [CLEARS, REPLACES] = [1, 2];
/** The file's header and its VP8X chunk. */
const HEADER_LENGTH = 30;

export interface WebpPatch extends ColourPatch {
  /** Its ANMF chunk's data. */
  readonly content: Uint8Array;
}

export function probeWebp(bytes: Bytes): Size {
  const size = checkSize(readSize(bytes));
  bytes.requireLength(8 + bytes.uint32(4, 'little'));
  const patches = readWebpPatches(bytes);
  return { ...size, ...(patches.length > 1 && timingOf(patches)) };
}

/** None unless it is animated. */
export function readWebpPatches(bytes: Bytes): WebpPatch[] {
  if (bytes.text(12, 4) !== 'VP8X' || !(bytes.byte(20) & ANIMATED)) return [];
  const size = readSize(bytes);
  const patches: WebpPatch[] = [];
  // A chunk is its type, its length and its data, padded to an even length.
  for (let at = 12; at < 8 + bytes.uint32(4, 'little');) {
    const end = at + 8 + 2 * Math.ceil(bytes.uint32(at + 4, 'little') / 2);
    if (bytes.text(at, 4) === 'ANMF') {
      checkFrames(patches.push(readPatch(bytes.part(at + 8, end), size)), size);
    }
    at = end;
  }
  return patches;
}

/** The patch as a file of its own, since the codec reads no animation. */
export function stillOf({ content }: WebpPatch, file: Uint8Array): Uint8Array {
  const chunks = content.subarray(16);
  const still = new Uint8Array(HEADER_LENGTH + chunks.length);
  still.set(file.subarray(0, 20));
  new DataView(still.buffer).setUint32(4, still.length - 8, true);
  still[20] = HAS_ALPHA;
  still.set(content.subarray(6, 12), 24);
  still.set(chunks, HEADER_LENGTH);
  return still;
}

function readPatch(content: Bytes, size: Size): WebpPatch {
  const field = (index: number): number => content.uint32(3 * index, 'little') % 2 ** 24;
  const box = { x: 2 * field(0), y: 2 * field(1), width: field(2) + 1, height: field(3) + 1 };
  if (!liesWithin(box, size)) throw new Error('The WebP is damaged: a frame leaves the picture.');
  const flags = content.byte(15);
  return {
    ...box,
    duration: playedDuration(field(4)),
    disposal: flags & CLEARS ? 'clear' : 'keep',
    isBlended: !(flags & REPLACES),
    content: content.data,
  };
}

function readSize(bytes: Bytes): Size {
  const bits = (at: number, skip: number, count: number): number =>
    (bytes.uint32(at, 'little') >>> skip) % 2 ** count;
  bytes.requireLength(16);
  switch (bytes.text(12, 4)) {
    case 'VP8 ': // lossy
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
    case 'VP8L': // lossless
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    case 'VP8X': // with alpha, metadata or animation
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
    default:
      throw new Error('The WebP is damaged: it has no header.');
  }
}
