import decodeWithLibwebp, { init as startLibwebp } from '@jsquash/webp/decode.js';
import { blankPixels, paste, type Pixels } from '../../../../sheet/pixels';
import { damagedError } from '../../../../sheet/sources/image/damaged';
import { decodeBmp } from '../../../../sheet/sources/image/decodeBmp';
import { decodeGif } from '../../../../sheet/sources/image/decodeGif';
import { decodePng } from '../../../../sheet/sources/image/decodePng';
import { decodeJpeg } from '../../../../sheet/sources/image/jpeg/decodeJpeg';
import { firstWebpFrame } from '../../../../sheet/sources/image/webp';
import type { ImageFile } from '../findSheetFiles';
import type { Services } from '../jobs';

type Codecs = Pick<Services, 'readBuiltFile'>;
type Decoder = (image: ImageFile, codecs: Codecs) => Pixels | undefined | Promise<Pixels>;

const WEBP_CODEC = 'webp_dec.wasm';

const DECODERS: Record<ImageFile['info']['type'], Decoder> = {
  png: ({ bytes }) => decodePng(bytes),
  gif: ({ bytes }) => decodeGif(bytes).next().value,
  bmp: ({ bytes }) => decodeBmp(bytes),
  jpeg: ({ bytes }) => decodeJpeg(bytes),
  webp: decodeWebp,
};

/** The image as a browser shows it, or its first frame. */
export async function decodeStill(image: ImageFile, codecs: Codecs): Promise<Pixels> {
  const { type, width, height } = image.info;
  const pixels = await DECODERS[type](image, codecs);
  if (pixels?.width !== width || pixels.height !== height) throw damagedError();
  return pixels;
}

async function decodeWebp({ bytes, info }: ImageFile, codecs: Codecs): Promise<Pixels> {
  const { still, box } = firstWebpFrame(bytes);
  // Each image gets a new instance, since one that has failed cannot be used again.
  const wasmBinary = await codecs.readBuiltFile(WEBP_CODEC);
  const settings = { wasmBinary, locateFile: () => WEBP_CODEC, printErr: () => undefined };
  await startLibwebp(settings);
  const frame = await decodeWithLibwebp(new Uint8Array(still).buffer).catch((cause: unknown) => {
    throw damagedError(cause);
  });
  if (still === bytes) return frame;
  const picture = blankPixels(info);
  paste(picture, frame, box);
  return picture;
}
