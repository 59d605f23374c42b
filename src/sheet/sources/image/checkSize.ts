import { area, type Size } from '../../../domain/geometry';
import { LIMITS } from '../../limits';

const side = Math.sqrt(LIMITS.pixels);
export const PIXEL_LIMIT = `${side}×${side} pixels`;

/** Returns the size, or throws if it is empty or over the limits. */
export function checkSize(size: Size, what = 'The image'): Size {
  const found = `${what} is ${size.width}×${size.height} pixels`;
  if (size.width < 1 || size.height < 1) throw new Error(`${found}, so it shows nothing.`);
  if (Math.max(size.width, size.height) > LIMITS.side) {
    throw new Error(`${found}; the limit for a side is ${LIMITS.side}.`);
  }
  if (area(size) > LIMITS.pixels) throw new Error(`${found}; the limit is ${PIXEL_LIMIT} in all.`);
  return size;
}

/** For a file whose frames are all of one size. */
export function checkFrames(count: number, size: Size): void {
  if (count > LIMITS.frames) {
    throw new Error(`It has more frames than the limit of ${LIMITS.frames}.`);
  }
  if (count * area(size) > LIMITS.pixels) {
    throw new Error(
      `It has ${count} or more frames of ${size.width}×${size.height} pixels; the limit is ${PIXEL_LIMIT} in all.`,
    );
  }
}

export function checkByteCount(count: number, messageStart = 'The file is'): void {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
  if (count > LIMITS.bytes) {
    throw new Error(
      `${messageStart} ${megabytes(count)} MB; the limit is ${megabytes(LIMITS.bytes)} MB.`,
    );
  }
}
