import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';

const ORIENTATION = 0x0112;

/** The size that an image has once a browser has turned it as its EXIF data asks. */
export function orientedSize({ width, height }: Size, exif: Bytes | undefined): Size {
  const orientation = exif ? readOrientation(exif) : 1;
  const onItsSide = orientation >= 5 && orientation <= 8;
  return onItsSide ? { width: height, height: width } : { width, height };
}

function readOrientation(exif: Bytes): number {
  const order = exif.text(0, 2) === 'II' ? 'little' : 'big';
  try {
    const directory = exif.uint32(4, order);
    for (let i = 0; i < exif.uint16(directory, order); i++) {
      const entry = directory + 2 + 12 * i;
      if (exif.uint16(entry, order) === ORIENTATION) return exif.uint16(entry + 8, order);
    }
  } catch {
    // Browsers ignore damaged EXIF data too.
  }
  return 1;
}
