import { readFileSync } from 'node:fs';
import type { Pixels } from '../../src/sheet/pixels';
import { zeroTransparent } from '../../src/sheet/slicing/fingerprints';
import { decodePng } from '../../src/sheet/sources/image/decodePng';

/** The pixels that the slicer gets when the file is opened. */
export function readPng(path: string): Pixels {
  const pixels = decodePng(readFileSync(path));
  zeroTransparent(pixels);
  return pixels;
}
