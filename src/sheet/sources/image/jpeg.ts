import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';
import { orientedSize } from './exif';

const END = 0xd9;
const SCAN = 0xda;
const APP1 = 0xe1;

const isFrameHeader = (marker: number): boolean =>
  marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);

/** Escaped data, restart markers and padding have no length and no content. */
const standsAlone = (marker: number): boolean =>
  marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8) || marker === 0xff;

/** The size is as stored, before it is turned. */
export interface JpegHeader extends Size {
  /** 1 for grey, 3 for colour, 4 for CMYK. */
  readonly channels: number;
  readonly exif?: Bytes;
}

export function probeJpeg(bytes: Bytes): Size {
  const header = readJpegHeader(bytes);
  return orientedSize(header, header.exif);
}

export function readJpegHeader(bytes: Bytes): JpegHeader {
  let size: Size | undefined;
  let channels = 0;
  let exif: Bytes | undefined;
  let hasPixels = false;
  // Whole segments are skipped, so the end of an embedded thumbnail is not taken for the file's.
  for (let at = 2; ;) {
    at = bytes.find(0xff, at) + 1;
    const marker = bytes.byte(at);
    if (marker === END) break;
    if (standsAlone(marker)) continue;
    const end = at + 1 + bytes.uint16(at + 1, 'big');
    if (isFrameHeader(marker)) {
      // A decoder would allocate whatever a second header claims.
      if (size) throw new Error('The JPEG is damaged: it has two headers.');
      channels = bytes.byte(at + 8);
      size = checkSize({
        width: bytes.uint16(at + 6, 'big'),
        height: bytes.uint16(at + 4, 'big'),
      });
    }
    if (marker === APP1 && bytes.text(at + 3, 5) === 'Exif\0') exif ??= bytes.part(at + 9, end);
    if (marker === SCAN) hasPixels = true;
    at = end;
  }
  if (!size || !hasPixels) throw new Error('The JPEG is damaged: it has no pixels.');
  return { ...size, channels, exif };
}
