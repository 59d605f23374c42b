import type { Size } from '../../../../domain/geometry';
import type { Bytes } from '../Bytes';
import { checkSize } from '../checkSize';
import { orientedSize } from '../exif';

export const MARKERS = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  huffmanTables: 0xc4,
  end: 0xd9,
  scan: 0xda,
  quantizationTables: 0xdb,
  restartInterval: 0xdd,
  jfif: 0xe0,
  exif: 0xe1,
  adobe: 0xee,
} as const;

export interface Segment {
  readonly marker: number;
  readonly content: Bytes;
  /** Where it ends in the file. A scan's coded data begins there. */
  readonly end: number;
}

/** The size is as stored, before it is turned. */
export interface JpegHeader extends Size {
  readonly frame: Segment;
  readonly exif?: Bytes;
}

const isFrameHeader = (marker: number): boolean =>
  marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);

/** Escaped data, restart markers and padding have no length and no content. */
const standsAlone = (marker: number): boolean =>
  marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8) || marker === 0xff;

export function probeJpeg(bytes: Bytes): Size {
  const header = readJpegHeader(bytes);
  return orientedSize(header, header.exif);
}

export function readJpegHeader(bytes: Bytes): JpegHeader {
  let header: JpegHeader | undefined;
  let exif: Bytes | undefined;
  let hasPixels = false;
  for (const segment of segmentsOf(bytes)) {
    const { marker, content } = segment;
    if (isFrameHeader(marker) && !header) {
      const size = { width: content.uint16(3, 'big'), height: content.uint16(1, 'big') };
      header = { ...checkSize(size), frame: segment };
    }
    if (marker === MARKERS.exif && content.text(0, 5) === 'Exif\0') {
      exif ??= content.part(6, Infinity);
    }
    if (marker === MARKERS.scan) hasPixels = true;
  }
  if (!header || !hasPixels) throw new Error('The JPEG is damaged: it has no pixels.');
  return { ...header, exif };
}

/** Whole segments are skipped, so the end of an embedded thumbnail is not taken for the file's. */
export function* segmentsOf(bytes: Bytes): Generator<Segment> {
  for (let at = 2; ;) {
    at = bytes.find(0xff, at) + 1;
    const marker = bytes.byte(at);
    if (marker === MARKERS.end) return;
    if (standsAlone(marker)) continue;
    const end = at + 1 + bytes.uint16(at + 1, 'big');
    yield { marker, content: bytes.part(at + 3, end), end };
    at = end;
  }
}
