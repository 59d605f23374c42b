import type { Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkSize } from './checkSize';
import { orientedSize } from './exif';

export function probePng(bytes: Bytes): Size {
  bytes.requireLength(24);
  if (bytes.text(12, 4) === 'CgBI') {
    throw new Error('This PNG was optimised for iOS, and browsers cannot read it.');
  }
  if (bytes.text(12, 4) !== 'IHDR') throw new Error('The PNG is damaged: it has no header.');
  const size = checkSize({ width: bytes.uint32(16, 'big'), height: bytes.uint32(20, 'big') });

  let hasPixels = false;
  let exif: Bytes | undefined;
  for (let at = 8; ;) {
    // A chunk is its length, its type, its data and a checksum.
    const end = at + 12 + bytes.uint32(at, 'big');
    bytes.requireLength(end);
    const type = bytes.text(at + 4, 4);
    if (type === 'IEND') break;
    if (!/^[a-z]{4}$/i.test(type)) throw new Error(`The PNG is damaged at byte ${at}.`);
    if (type === 'IDAT') hasPixels = true;
    if (type === 'eXIf' && !hasPixels) exif ??= bytes.part(at + 8, end - 4);
    at = end;
  }
  if (!hasPixels) throw new Error('The PNG is damaged: it has no pixels.');
  return orientedSize(size, exif);
}
