import { liesWithin, type Rectangle, type Size } from '../../../domain/geometry';
import { Bytes } from './Bytes';
import { checkSize } from './checkSize';
import { damagedError } from './damaged';

const [ANIMATED, HAS_ALPHA] = [0x02, 0x10];
/** The file's header and its VP8X chunk. */
const HEADER_LENGTH = 30;

export function probeWebp(bytes: Bytes): Size {
  const size = checkSize(readSize(bytes));
  bytes.requireLength(8 + bytes.uint32(4, 'little'));
  return size;
}

/** Of an animated WebP, the first frame as a file of its own, and where it lies in the picture. */
export function firstWebpFrame(file: Uint8Array): { still: Uint8Array; box: Rectangle } {
  const bytes = new Bytes(file);
  const size = readSize(bytes);
  const isAnimated = bytes.text(12, 4) === 'VP8X' && (bytes.byte(20) & ANIMATED) !== 0;
  if (!isAnimated) return { still: file, box: { x: 0, y: 0, ...size } };

  // A chunk is its type, its length and its data, padded to an even length.
  const endOf = (at: number): number => at + 8 + 2 * Math.ceil(bytes.uint32(at + 4, 'little') / 2);
  let frame = 12;
  while (bytes.text(frame, 4) !== 'ANMF') frame = endOf(frame);
  const field = (index: number): number => bytes.uint32(frame + 8 + 3 * index, 'little') % 2 ** 24;
  const box = { x: 2 * field(0), y: 2 * field(1), width: field(2) + 1, height: field(3) + 1 };
  if (!liesWithin(box, size)) throw damagedError();

  const chunks = file.subarray(frame + 24, endOf(frame));
  const still = new Uint8Array(HEADER_LENGTH + chunks.length);
  still.set(file.subarray(0, 20));
  new DataView(still.buffer).setUint32(4, still.length - 8, true);
  still[20] = HAS_ALPHA;
  still.set(file.subarray(frame + 14, frame + 20), 24);
  still.set(chunks, HEADER_LENGTH);
  return { still, box };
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
