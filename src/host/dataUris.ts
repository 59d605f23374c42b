// Pictures as data URIs. The engine compresses them, so the host needs no codec.

import type { Strip } from '../sheet/code/picture/drawStrip';
import type { EncodedStrip } from '../sheet/code/picture/svg';
import { quickPng } from './sheet/quickPng';

export function pngUri(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return `data:image/png;base64,${btoa(binary)}`;
}

export async function encodeStrip(strip: Strip): Promise<EncodedStrip> {
  return { ...strip, png: pngUri(await quickPng(strip.pixels)) };
}

export function toUri(svg: string): string {
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
