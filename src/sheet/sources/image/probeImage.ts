import type { Size } from '../../../domain/geometry';
import { probeBmp } from './bmp';
import { Bytes, CUT_SHORT } from './Bytes';
import { checkByteCount } from './checkSize';
import { probeGif } from './gif';
import { probeJpeg } from './jpeg/segments';
import { probePng } from './png';
import { probeWebp } from './webp';

export interface ImageInfo extends Size {
  readonly type: 'png' | 'jpeg' | 'webp' | 'bmp' | 'gif' | 'aseprite' | 'folder';
  /** More than 1 only for an animated GIF, PNG or WebP. */
  readonly frameCount: number;
  /** Milliseconds for each of those frames. */
  readonly durations?: number[];
  /** Game engines refuse a compressed BMP, and do not turn a picture as its EXIF data asks. */
  readonly needsBrowser?: true;
}

/** How each format begins; `?` is any byte. */
const FORMATS = [
  { type: 'png', signature: '\x89PNG\r\n\x1a\n', probe: probePng },
  { type: 'jpeg', signature: '\xff\xd8\xff', probe: probeJpeg },
  { type: 'webp', signature: 'RIFF????WEBP', probe: probeWebp },
  { type: 'bmp', signature: 'BM?????????????\0\0\0', probe: probeBmp },
  { type: 'gif', signature: 'GIF8?a', probe: probeGif },
] as const;

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer; "git lfs pull" fetches the image'],
  [/^.{4}\xe0\xa5/s, 'an Aseprite document, which opens by itself'],
  [/^ASEF/, 'a set of Adobe colour swatches'],
  [/^8BPS/, 'a Photoshop document; export it as PNG'],
  [/^gimp xcf/, 'a GIMP document; export it as PNG'],
  [/^\x89PNG/, 'a PNG whose line endings were converted as if it were text'],
  [/<(!doctype html|html)/i, 'a web page'],
  [/<svg/, 'an SVG drawing'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image'],
  [/^.{4}ftyp(avi[fs]|hei[cx]|mif1)/s, 'an AVIF or HEIC image'],
  [/^(DDS |\xabKTX|PVR)/, 'a compressed GPU texture'],
  [/^PK/, 'a ZIP archive'],
  [/^%PDF/, 'a PDF document'],
];

const ANY_IMAGE = 'a PNG, JPEG, WebP, BMP or GIF image';

export function isImage(data: Uint8Array): boolean {
  return findFormat(data) !== undefined;
}

/** Learns from its headers what an image is, and that it is whole and within the limits. */
export function probeImage(data: Uint8Array, expected = ANY_IMAGE): ImageInfo {
  if (data.length === 0) throw new Error('The file is empty.');
  checkByteCount(data.length);
  const bytes = new Bytes(data);
  const format = findFormat(data);
  if (format && data.length < format.signature.length) throw new Error(CUT_SHORT);
  if (format) return { type: format.type, frameCount: 1, ...format.probe(bytes) };

  const start = bytes.text(0, 512);
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(start));
  const hint = lookalike ? ` It is ${lookalike[1]}.` : '';
  throw new Error(`The file is not ${expected}.${hint}`);
}

function findFormat(data: Uint8Array): (typeof FORMATS)[number] | undefined {
  return FORMATS.find(({ signature }) =>
    data
      .subarray(0, signature.length)
      .every((byte, i) => signature[i] === '?' || signature.charCodeAt(i) === byte),
  );
}
