import { PNG } from 'pngjs';

// Whole files as far as their structure goes; only the PNG has pixels worth decoding.

export const little = (value, length) => Array.from({ length }, (_, i) => (value >> (8 * i)) & 255);
export const big = (value, length) => little(value, length).reverse();

export const bytes = (...parts) =>
  Buffer.concat(
    parts.map((part) =>
      typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part),
    ),
  );

export const png = (width, height) => PNG.sync.write(new PNG({ width, height }));

/** A small file whose header claims this size. */
export function pngClaiming(width, height) {
  const file = png(1, 1);
  file.set([...big(width, 4), ...big(height, 4)], 16);
  return file;
}

export const exif = (orientation, number = big) =>
  bytes(
    number === big ? 'MM' : 'II',
    ...[
      [42, 2],
      [8, 4],
      [1, 2],
      [0x112, 2],
      [3, 2],
      [1, 4],
      [orientation, 2],
      [0, 2],
    ].map(([value, length]) => number(value, length)),
  );
export const littleExif = (orientation) => exif(orientation, little);

export function pngWith(type, data, width, height) {
  const file = png(width, height);
  return bytes(file.subarray(0, 33), big(data.length, 4), type, data, 'crc!', file.subarray(33));
}

export function jpeg(width, height, exifData = bytes()) {
  const segment = (marker, data) => bytes([0xff, marker], big(data.length + 2, 2), data);
  const thumbnail = [0xff, 0xd8, 0xff, 0xd9];
  return bytes(
    [0xff, 0xd8],
    segment(0xe1, bytes('Exif\0\0', exifData, thumbnail)),
    segment(0xc4, bytes('table')),
    segment(0xc2, bytes([8], big(height, 2), big(width, 2), [1, 1, 0x11, 0])),
    segment(0xda, bytes([1, 1, 0, 0, 63, 0])),
    [1, 0xff, 0, 2, 0xff, 0xd0, 3, 0xff, 0xff, 0xd9],
  );
}

export function webp(width, height, kind = 'VP8L') {
  const header = {
    'VP8 ': bytes([0, 0, 0, 0x9d, 1, 0x2a], little(width, 2), little(height, 2)),
    VP8L: bytes([0x2f], little(width - 1 + ((height - 1) << 14), 4), [0]),
    VP8X: bytes([2, 0, 0, 0], little(width - 1, 3), little(height - 1, 3)),
  }[kind];
  const body = bytes('WEBP', kind, little(header.length + 4, 4), header, 'data');
  return bytes('RIFF', little(body.length, 4), body);
}

export function bmp(width, height) {
  const pixels = Buffer.alloc(4 * Math.ceil((3 * width) / 4) * Math.abs(height));
  const header = [54 + pixels.length, 0, 54, 40, width, height, (24 << 16) + 1, 0, 0, 0, 0, 0, 0];
  return bytes('BM', ...header.map((value) => little(value, 4)), pixels);
}

/** `delays` are in hundredths of a second. */
export function gif(width, height, delays = [0]) {
  const frame = (delay) => [
    ...[0x21, 0xf9, 4, 0, ...little(delay, 2), 0, 0],
    ...[0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x2c, 0x3b, 0],
  ];
  const palette = [0x80, 0, 0, 0, 0, 0, 255, 255, 255];
  return bytes('GIF89a', little(width, 2), little(height, 2), palette, delays.flatMap(frame), ';');
}
