import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';

export function probeWebp(bytes: Bytes): Size {
  const size = checkSize(readSize(bytes));
  bytes.requireLength(8 + bytes.uint32(4, 'little'));
  return size;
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
