// PNGs made without Node, which the web host lacks.
import type { Rectangle } from '../../src/domain/geometry';

const word = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: number[]): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  let crc = ~0;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...word(data.length), ...body, ...word(~crc)];
}

/** The size is only claimed, so `compressed` need not agree with it. */
export function pngFrom(width: number, height: number, compressed: number[]): Uint8Array {
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk('IHDR', [...word(width), ...word(height), 8, 6, 0, 0, 0]),
    ...chunk('IDAT', compressed),
    ...chunk('IEND', []),
  ]);
}

/** Red boxes on a background of 0xRRGGBBAA, 70 high in all. */
export async function pngOfBoxes(
  boxes: Rectangle[],
  background = 0,
  width = 120,
): Promise<Uint8Array> {
  const height = 70;
  const rows: number[] = [];
  for (let y = 0; y < height; y++) {
    rows.push(0);
    for (let x = 0; x < width; x++) {
      const isInside = boxes.some(
        (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
      );
      rows.push(...word(isInside ? 0xd03020ff : background));
    }
  }
  const stream = new Blob([Uint8Array.from(rows)]).stream();
  const packed = new Response(stream.pipeThrough(new CompressionStream('deflate')));
  return pngFrom(width, height, [...new Uint8Array(await packed.arrayBuffer())]);
}
