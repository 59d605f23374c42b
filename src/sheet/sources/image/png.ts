import { liesWithin, type Size } from '../../../domain/geometry';
import type { Bytes } from './Bytes';
import { checkFrames, checkSize } from './checkSize';
import { orientedSize } from './exif';
import { playedDuration, timingOf, type ColourPatch } from './patches';

/** What a PNG's chunks hold. The size is as stored, before it is turned. */
export interface Png extends Size {
  readonly depth: number;
  readonly colourType: number;
  readonly isInterlaced: boolean;
  readonly compressed: readonly Uint8Array[];
  readonly palette?: Uint8Array;
  readonly transparency?: Uint8Array;
  readonly exif?: Bytes;
  /** The frames of an animated PNG, of which the still image need not be one. */
  readonly patches: readonly PngPatch[];
}

interface PngPatch extends ColourPatch {
  readonly compressed: Uint8Array[];
}

const DISPOSALS = ['keep', 'clear', 'restore'] as const;

export function probePng(bytes: Bytes): Size {
  const png = readPngChunks(bytes);
  return { ...orientedSize(png, png.exif), ...(png.patches.length > 1 && timingOf(png.patches)) };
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
  let isAnimated = false;
  const patches: PngPatch[] = [];
  for (let at = 8; ;) {
    // A chunk is its length, its type, its data and a checksum.
    const end = at + 12 + bytes.uint32(at, 'big');
    bytes.requireLength(end);
    const type = bytes.text(at + 4, 4);
    if (type === 'IEND') break;
    if (!/^[a-z]{4}$/i.test(type)) throw new Error(`The PNG is damaged at byte ${at}.`);
    const content = bytes.part(at + 8, end - 4);
    if (type === 'IDAT') compressed.push(content.data);
    if (type === 'IDAT' && patches.length === 1) patches[0]!.compressed.push(content.data);
    if (type === 'fdAT') patches.at(-1)?.compressed.push(content.data.subarray(4));
    if (type === 'fcTL' && isAnimated) checkFrames(patches.push(readPatch(content, size)), size);
    if (compressed.length === 0) {
      if (type === 'acTL') isAnimated = true;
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
    patches,
  };
}

function readPatch(content: Bytes, size: Size): PngPatch {
  const field = (offset: number): number => content.uint32(offset, 'big');
  const box = { width: field(4), height: field(8), x: field(12), y: field(16) };
  if (!liesWithin(box, size)) throw new Error('The PNG is damaged: a frame leaves the picture.');
  const [delay, stepsInASecond] = [content.uint16(20, 'big'), content.uint16(22, 'big') || 100];
  return {
    ...box,
    duration: playedDuration(Math.round((1e6 * delay) / stepsInASecond) / 1000),
    disposal: DISPOSALS[content.byte(24)] ?? 'keep',
    isBlended: content.byte(25) === 1,
    compressed: [],
  };
}
