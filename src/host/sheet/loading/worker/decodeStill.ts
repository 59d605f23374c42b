import decodeWithMozjpeg, { init as startMozjpeg } from '@jsquash/jpeg/decode.js';
import decodeWithLibwebp, { init as startLibwebp } from '@jsquash/webp/decode.js';
import decodeWithJpegJs from 'jpeg-js/lib/decoder.js';
import { blankPixels, paste, type Pixels } from '../../../../sheet/pixels';
import { Bytes } from '../../../../sheet/sources/image/Bytes';
import { damagedError } from '../../../../sheet/sources/image/damaged';
import { decodeBmp } from '../../../../sheet/sources/image/decodeBmp';
import { decodeGif } from '../../../../sheet/sources/image/decodeGif';
import { decodePng } from '../../../../sheet/sources/image/decodePng';
import { oriented } from '../../../../sheet/sources/image/exif';
import { readJpegHeader } from '../../../../sheet/sources/image/jpeg';
import { firstWebpFrame } from '../../../../sheet/sources/image/webp';
import type { ImageFile } from '../findSheetFiles';
import type { Services } from '../jobs';

type Codecs = Pick<Services, 'readBuiltFile'>;
type Decoder = (image: ImageFile, codecs: Codecs) => Pixels | undefined | Promise<Pixels>;

const DECODERS: Record<ImageFile['info']['type'], Decoder> = {
  png: ({ bytes }) => decodePng(bytes),
  gif: ({ bytes }) => decodeGif(bytes).next().value,
  bmp: ({ bytes }) => decodeBmp(bytes),
  jpeg: decodeJpeg,
  webp: decodeWebp,
};

/** The image as a browser shows it, or its first frame. */
export async function decodeStill(image: ImageFile, codecs: Codecs): Promise<Pixels> {
  const { type, width, height } = image.info;
  const pixels = await DECODERS[type](image, codecs);
  if (pixels?.width !== width || pixels.height !== height) throw damagedError();
  return pixels;
}

async function decodeJpeg({ bytes }: ImageFile, codecs: Codecs): Promise<Pixels> {
  const { channels, exif } = readJpegHeader(new Bytes(bytes));
  if (channels === 4) return oriented(decodeCmyk(bytes), exif);
  // mozjpeg gives the very pixels that Chromium shows.
  await startMozjpeg(await settingsFor('mozjpeg_dec.wasm', codecs));
  return oriented(await decodeWithMozjpeg(bufferOf(bytes)).catch(throwDamaged), exif);
}

/** This build of mozjpeg cannot turn CMYK into RGB. */
function decodeCmyk(bytes: Uint8Array): Pixels {
  try {
    const options = { useTArray: true, maxMemoryUsageInMB: 2048 } as const;
    const { width, height, data } = decodeWithJpegJs(bytes, options);
    return { width, height, data: new Uint8ClampedArray(data.buffer) };
  } catch (cause) {
    throw damagedError(cause);
  }
}

async function decodeWebp({ bytes, info }: ImageFile, codecs: Codecs): Promise<Pixels> {
  const { still, box } = firstWebpFrame(bytes);
  await startLibwebp(await settingsFor('webp_dec.wasm', codecs));
  const frame = await decodeWithLibwebp(bufferOf(still)).catch(throwDamaged);
  if (still === bytes) return frame;
  const picture = blankPixels(info);
  paste(picture, frame, box);
  return picture;
}

/** Each image gets a new instance, since one that has failed cannot be used again. */
async function settingsFor(file: string, codecs: Codecs): Promise<object> {
  const wasmBinary = await codecs.readBuiltFile(file);
  return { wasmBinary, locateFile: () => file, printErr: () => undefined };
}

function bufferOf(bytes: Uint8Array): ArrayBuffer {
  return new Uint8Array(bytes).buffer;
}

function throwDamaged(cause: unknown): never {
  throw damagedError(cause);
}
