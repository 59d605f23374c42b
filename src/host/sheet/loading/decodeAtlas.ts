import { quote } from '../../../sheet/sources/atlas/atlas';
import { readAtlas, type Atlas } from '../../../sheet/sources/atlas/readAtlas';
import { decodeText } from '../decodeText';
import { baseName } from '../fileNames';

const NOT_UTF8 = 'The file is not UTF-8 text';

/** Undefined if the bytes are not an atlas. An atlas that would be misread is refused. */
export function decodeAtlas(bytes: Uint8Array): Atlas | undefined {
  const text = decodeText(bytes);
  // Zero bytes would hide an atlas, and its image would open without it and without a warning.
  const atlas = readAtlas(text.replaceAll('\0', ''));
  if (!atlas) return undefined;
  if (text.includes('\0')) throw new Error(`${NOT_UTF8}: it has zero bytes. Save it as UTF-8.`);
  const garbled = namesIn(atlas).find((name) => name.includes('\uFFFD'));
  if (garbled) {
    throw new Error(`${NOT_UTF8}: the name ${quote(garbled)} cannot be read. Save it as UTF-8.`);
  }
  return atlas;
}

function namesIn({ images, related = [], frames, animations }: Atlas): string[] {
  const files = [...images, ...related].map(baseName);
  return [...files, ...[...frames, ...animations].map(({ name }) => name ?? '')];
}
