import type { Rectangle, Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';
import { orientedSize } from './exif';

/** What a PNG's chunks hold. The size is as stored, before it is turned. */
export interface Png extends Size {
  readonly depth: number;
  readonly colourType: number;
  readonly isInterlaced: boolean;
  readonly compressed: readonly Uint8Array[];
  readonly palette?: Uint8Array;
  readonly transparency?: Uint8Array;
  readonly exif?: Bytes;
  /** Of an animated PNG whose still image is not one of its frames. */
  readonly firstFrame?: Rectangle & { readonly compressed: Uint8Array[] };
}

export function probePng(bytes: Bytes): Size {
  const png = readPngChunks(bytes);
  return orientedSize(png, png.exif);
}

export function readPngChunks(bytes: Bytes): Png {
  bytes.requireLength(24);
  if (bytes.text(12, 4) === 'CgBI') {
    throw new Error('This PNG was optimised for iOS, and browsers cannot read it.');
  }
  if (bytes.text(12, 4) !== 'IHDR') throw new Error('The PNG is damaged: it has no header.');
  const size = checkSize({ width: bytes.uint32(16, 'big'), height: bytes.uint32(20, 'big') });

  const compressed: Uint8Array[] = [];
  let palette: Uint8Array | undefined;
  let transparency: Uint8Array | undefined;
  let exif: Bytes | undefined;
  let firstFrame: Png['firstFrame'];
  let frameCount = 0;
  for (let at = 8; ;) {
    // A chunk is its length, its type, its data and a checksum.
    const end = at + 12 + bytes.uint32(at, 'big');
    bytes.requireLength(end);
    const type = bytes.text(at + 4, 4);
    if (type === 'IEND') break;
    if (!/^[a-z]{4}$/i.test(type)) throw new Error(`The PNG is damaged at byte ${at}.`);
    const content = bytes.part(at + 8, end - 4);
    if (type === 'IDAT') compressed.push(content.data);
    if (type === 'fcTL' && ++frameCount === 1 && compressed.length > 0) {
      const field = (offset: number): number => content.uint32(offset, 'big');
      firstFrame = {
        width: field(4),
        height: field(8),
        x: field(12),
        y: field(16),
        compressed: [],
      };
    }
    if (type === 'fdAT' && frameCount === 1) firstFrame?.compressed.push(content.data.subarray(4));
    if (compressed.length === 0) {
      if (type === 'PLTE') palette ??= content.data;
      if (type === 'tRNS') transparency ??= content.data;
      if (type === 'eXIf') exif ??= content;
    }
    at = end;
  }
  if (compressed.length === 0) throw new Error('The PNG is damaged: it has no pixels.');
  return {
    ...size,
    depth: bytes.byte(24),
    colourType: bytes.byte(25),
    isInterlaced: bytes.byte(28) === 1,
    compressed,
    palette,
    transparency,
    exif,
    firstFrame,
  };
}
