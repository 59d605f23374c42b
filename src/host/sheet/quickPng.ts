import type { Pixels } from '../../sheet/pixels';
import { packPng, pngRows } from '../../sheet/sources/image/pngParts';

/** For showing. It is several times faster than `encodePng`, but its bytes depend on the engine. */
export async function quickPng(pixels: Pixels): Promise<Uint8Array> {
  const { readable, writable } = new CompressionStream('deflate');
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  void writer.write(pngRows(pixels));
  void writer.close();
  const parts: Uint8Array[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
  }
  return packPng(pixels, ...parts);
}
