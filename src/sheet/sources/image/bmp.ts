import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';

export const METHODS = { plain: 0, runs8: 1, runs4: 2, masks: 3, masksWithAlpha: 6 } as const;
export const OLD_HEADER = 12;
/** The methods that store whole rows. */
export const UNCOMPRESSED: readonly number[] = [
  METHODS.plain,
  METHODS.masks,
  METHODS.masksWithAlpha,
];

export interface BmpHeader extends Size {
  /** Its length tells the format's version. */
  readonly length: number;
  readonly bits: number;
  readonly method: number;
  readonly isTopDown: boolean;
  readonly pixelsAt: number;
  readonly rowLength: number;
}

export function probeBmp(bytes: Bytes): Size & { needsBrowser?: true } {
  const { width, height, method } = readBmpHeader(bytes);
  const isCommon = method === METHODS.plain || method === METHODS.masks;
  return isCommon ? { width, height } : { width, height, needsBrowser: true };
}

export function readBmpHeader(bytes: Bytes): BmpHeader {
  const short = (at: number): number => bytes.uint16(at, 'little');
  const long = (at: number): number => bytes.uint32(at, 'little');
  const length = long(14);
  const isOld = length === OLD_HEADER;
  const [width, height] = isOld ? [short(18), short(20)] : [long(18) | 0, long(22) | 0];
  const size = checkSize({ width, height: Math.abs(height) });
  const [bits, method] = isOld ? [short(24), METHODS.plain] : [short(28), long(30)];
  const rowLength = 4 * Math.ceil((width * bits) / 32);
  const pixelsAt = long(10);
  bytes.requireLength(
    pixelsAt + (UNCOMPRESSED.includes(method) ? rowLength * size.height : long(34)),
  );
  return { ...size, length, bits, method, isTopDown: height < 0, pixelsAt, rowLength };
}
