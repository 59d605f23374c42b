// All of writing a PNG but the compression, which the host leaves to its engine.

import type { Size } from '../../../domain/geometry';
import type { Pixels } from '../../pixels';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10];

const CHECKSUMS = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

/** Rows are left unfiltered, which packs flat-coloured art best. */
export function pngRows({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  const rowLength = 4 * width;
  const rows = new Uint8Array((1 + rowLength) * height);
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(y * rowLength, (y + 1) * rowLength), y * (1 + rowLength) + 1);
  }
  return rows;
}

export function packPng(size: Size, ...compressedRows: Uint8Array[]): Uint8Array {
  return joinPng(
    size,
    compressedRows.map((part) => chunk('IDAT', part)),
  );
}

/** A file of 8-bit RGBA, with these chunks between its header and its end. */
export function joinPng({ width, height }: Size, chunks: readonly Uint8Array[]): Uint8Array {
  const header = chunk('IHDR', bigEndian(width), bigEndian(height), [8, 6, 0, 0, 0]);
  return join([SIGNATURE, header, ...chunks, chunk('IEND')]);
}

export function chunk(type: string, ...content: ArrayLike<number>[]): Uint8Array {
  const body = join([Array.from(type, (letter) => letter.charCodeAt(0)), ...content]);
  let checksum = ~0;
  for (let at = 0; at < body.length; at++) {
    checksum = CHECKSUMS[(checksum ^ body[at]!) & 255]! ^ (checksum >>> 8);
  }
  return join([bigEndian(body.length - type.length), body, bigEndian(~checksum)]);
}

export function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function join(parts: readonly ArrayLike<number>[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
