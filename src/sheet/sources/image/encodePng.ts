import { zlibSync } from 'fflate';
import type { Pixels } from '../../pixels';
import { packPng, pngRows } from './pngParts';

/** 8-bit RGBA. The same pixels give the same bytes on every machine. */
export function encodePng(pixels: Pixels): Uint8Array {
  return packPng(pixels, compressRows(pixels));
}

export function compressRows(pixels: Pixels): Uint8Array {
  return zlibSync(pngRows(pixels), { level: 6 });
}
