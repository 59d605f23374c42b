import type { Rectangle } from '../../../domain/geometry';
import type { SheetJob } from '../../../protocol/sprite';
import { LIMITS } from '../../../sheet/limits';

type Image = SheetJob['images'][number];

/** Game engines ignore colour profiles, so they are ignored here too. */
const AS_STORED = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' } as const;

export async function decodeStill({ bytes }: Image): Promise<ImageData> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const bitmap = await createImageBitmap(blob, AS_STORED).catch(throwDamaged);
  return pixelsOf(bitmap, bitmap.width, bitmap.height);
}

/** Each frame of a GIF as it is seen, with the earlier frames showing through. */
export async function* decodeGifFrames({ bytes, info }: Image): AsyncGenerator<ImageData> {
  if (typeof ImageDecoder === 'undefined')
    throw new Error('This browser cannot read the frames of a GIF.');
  const decoder = new ImageDecoder({
    data: bytes,
    type: 'image/gif',
    colorSpaceConversion: 'none',
  });
  try {
    for (let frameIndex = 0; frameIndex < info.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex }).catch(throwDamaged);
      yield pixelsOf(image, info.width, info.height);
    }
  } finally {
    decoder.close();
  }
}

/** Where the frames of a GIF go on a sheet: in rows, about as wide as high. */
export function gifCells({ info: { width, height, frameCount } }: Image): Rectangle[] {
  const square = Math.ceil(Math.sqrt((frameCount * height) / width));
  const columns = Math.min(square, frameCount, Math.floor(LIMITS.side / width));
  return Array.from({ length: frameCount }, (_, index) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  }));
}

export function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is not enough memory for an image of this size.');
  return context;
}

function pixelsOf(source: ImageBitmap | VideoFrame, width: number, height: number): ImageData {
  const context = contextOf(width, height);
  context.drawImage(source, 0, 0);
  source.close();
  return context.getImageData(0, 0, width, height);
}

function throwDamaged(cause: unknown): never {
  throw new Error('The image is damaged and cannot be decoded.', { cause });
}
