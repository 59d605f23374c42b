import decodeWithLibwebp, { init as startLibwebp } from '@jsquash/webp/decode.js';
import type { Size } from '../../../../domain/geometry';
import { blankPixels, type Pixels } from '../../../../sheet/pixels';
import { Bytes } from '../../../../sheet/sources/image/Bytes';
import { damagedError } from '../../../../sheet/sources/image/damaged';
import { drawPatch, prepareDisposal } from '../../../../sheet/sources/image/patches';
import { readWebpPatches, stillOf } from '../../../../sheet/sources/image/webp';
import type { Services } from '../jobs';

export type Codecs = Pick<Services, 'readBuiltFile'>;

const CODEC = 'webp_dec.wasm';

/** Each frame as a browser shows it. The next frame is drawn on the same pixels. */
export async function* decodeWebp(
  file: Uint8Array,
  size: Size,
  codecs: Codecs,
): AsyncGenerator<Pixels> {
  // Each image gets a new instance, since one that has failed cannot be used again.
  const wasmBinary = await codecs.readBuiltFile(CODEC);
  const settings = { wasmBinary, locateFile: () => CODEC, printErr: () => undefined };
  await startLibwebp(settings);
  const patches = readWebpPatches(new Bytes(file));
  if (patches.length === 0) {
    yield await decode(file);
    return;
  }
  const picture = blankPixels(size);
  for (const patch of patches) {
    const dispose = prepareDisposal(picture, patch);
    drawPatch(picture, await decode(stillOf(patch, file)), patch);
    yield picture;
    dispose();
  }
}

function decode(still: Uint8Array): Promise<Pixels> {
  return decodeWithLibwebp(new Uint8Array(still).buffer).catch((cause: unknown) => {
    throw damagedError(cause);
  });
}
