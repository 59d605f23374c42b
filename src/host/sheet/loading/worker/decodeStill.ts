import type { LayerChoice } from '../../../../sheet/layers';
import { blankPixels, paste, type Pixels } from '../../../../sheet/pixels';
import { drawAseprite } from '../../../../sheet/sources/aseprite/asepriteSheet';
import { damagedError } from '../../../../sheet/sources/image/damaged';
import { decodeBmp } from '../../../../sheet/sources/image/decodeBmp';
import { decodeGif } from '../../../../sheet/sources/image/decodeGif';
import { decodePngFrames } from '../../../../sheet/sources/image/decodePng';
import { decodeJpeg } from '../../../../sheet/sources/image/jpeg/decodeJpeg';
import type { ImageFile } from '../SheetFiles';
import { decodeWebp, type Codecs } from './decodeWebp';

type Layers = readonly LayerChoice[] | undefined;
type Frames = Iterable<Pixels> | AsyncIterable<Pixels>;
type Decoder = (image: ImageFile, codecs: Codecs, layers: Layers) => Frames;

const DECODERS: Record<ImageFile['info']['type'], Decoder> = {
  png: ({ bytes }) => decodePngFrames(bytes),
  gif: ({ bytes }) => decodeGif(bytes),
  bmp: ({ bytes }) => [decodeBmp(bytes)],
  jpeg: ({ bytes }) => [decodeJpeg(bytes)],
  webp: ({ bytes, info }, codecs) => decodeWebp(bytes, info, codecs),
  aseprite: ({ bytes }, _, layers) => [drawAseprite(bytes, layers)],
  folder: decodeFolder,
};

/** The next frame may be drawn on the same pixels. */
export function decodeFrames(image: ImageFile, codecs: Codecs, layers?: Layers): Frames {
  return DECODERS[image.info.type](image, codecs, layers);
}

/** The image as a browser shows it, or its first frame. Of an Aseprite file or a folder, all frames. */
export async function decodeStill(
  image: ImageFile,
  codecs: Codecs,
  layers?: Layers,
): Promise<Pixels> {
  for await (const pixels of decodeFrames(image, codecs, layers)) {
    if (pixels.width === image.info.width && pixels.height === image.info.height) return pixels;
    break;
  }
  throw damagedError();
}

async function* decodeFolder(folder: ImageFile, codecs: Codecs): AsyncGenerator<Pixels> {
  const sheet = blankPixels(folder.info);
  for (const { name, type, box, start, end } of folder.parts ?? []) {
    const info = { type, width: box.width, height: box.height, frameCount: 1 };
    const file = { name, bytes: folder.bytes.subarray(start, end), info };
    const pixels = await decodeStill(file, codecs).catch((cause: unknown) => {
      throw new Error(`${name}: ${(cause as Error).message}`, { cause });
    });
    paste(sheet, pixels, box);
  }
  yield sheet;
}
