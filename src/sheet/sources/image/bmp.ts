import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';

const OLD_HEADER = 12;
/** The methods that store whole rows: plain colours, and two kinds of bit mask. */
const UNCOMPRESSED = [0, 3, 6];

export function probeBmp(bytes: Bytes): Size {
  const short = (at: number): number => bytes.uint16(at, 'little');
  const long = (at: number): number => bytes.uint32(at, 'little');
  const isOld = long(14) === OLD_HEADER;
  // A negative height means that the rows run from the top.
  const size = checkSize(
    isOld
      ? { width: short(18), height: short(20) }
      : { width: long(18) | 0, height: Math.abs(long(22) | 0) },
  );
  const rowLength = 4 * Math.ceil((size.width * short(isOld ? 24 : 28)) / 32);
  const length = isOld || UNCOMPRESSED.includes(long(30)) ? rowLength * size.height : long(34);
  bytes.requireLength(long(10) + length);
  return size;
}
