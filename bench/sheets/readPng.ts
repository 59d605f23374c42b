import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Pixels } from '../../src/sheet/pixels';

export function readPng(path: string): Pixels {
  const bytes = readFileSync(path);
  // pngjs refuses stray bytes after the last chunk, which is its name and a checksum long.
  const { width, height, data } = PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf('IEND') + 8));
  return { width, height, data: new Uint8ClampedArray(data) };
}
