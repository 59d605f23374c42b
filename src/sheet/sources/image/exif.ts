import type { Size } from '../../../domain/geometry';
import { blankPixels, wordsOf, type Pixels } from '../../pixels';
import type { Bytes } from './Bytes';

const ORIENTATION = 0x0112;

/** The size that an image has once it is turned as its EXIF data asks. */
export function orientedSize(
  { width, height }: Size,
  exif: Bytes | undefined,
): Size & { needsBrowser?: true } {
  const orientation = readOrientation(exif);
  const size = orientation >= 5 ? { width: height, height: width } : { width, height };
  return orientation === 1 ? size : { ...size, needsBrowser: true };
}

/** The pixels, turned and mirrored as the EXIF data asks. */
export function oriented(stored: Pixels, exif: Bytes | undefined): Pixels {
  const orientation = readOrientation(exif);
  if (orientation === 1) return stored;
  const shown = blankPixels(orientedSize(stored, exif));
  const [from, to] = [wordsOf(stored), wordsOf(shown)];
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const first = (fromRight ? stored.width - 1 : 0) + (fromBottom ? from.length - stored.width : 0);
  const [alongRow, alongColumn] = [fromRight ? -1 : 1, fromBottom ? -stored.width : stored.width];
  const [across, down] = orientation >= 5 ? [alongColumn, alongRow] : [alongRow, alongColumn];
  for (let y = 0, at = 0; y < shown.height; y++) {
    for (let x = 0; x < shown.width; x++) to[at++] = from[first + x * across + y * down]!;
  }
  return shown;
}

/** From 1, which is upright, to 8. */
function readOrientation(exif: Bytes | undefined): number {
  if (!exif) return 1;
  const order = exif.text(0, 2) === 'II' ? 'little' : 'big';
  try {
    const directory = exif.uint32(4, order);
    for (let i = 0; i < exif.uint16(directory, order); i++) {
      const entry = directory + 2 + 12 * i;
      if (exif.uint16(entry, order) !== ORIENTATION) continue;
      const orientation = exif.uint16(entry + 8, order);
      return orientation >= 1 && orientation <= 8 ? orientation : 1;
    }
  } catch {
    // Browsers ignore damaged EXIF data too.
  }
  return 1;
}
