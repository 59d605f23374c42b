import { union } from '../../../domain/geometry';
import type { Frame, Sheet } from '../../../domain/sprite/Sheet';
import type { SheetJob, SheetReading } from '../../../protocol/sprite';
import {
  findBackground,
  removeBackground,
  type Background,
} from '../../../sheet/slicing/background';
import { inkBounds } from '../../../sheet/slicing/inkBounds';
import { findSharedOrigin } from '../../../sheet/slicing/origin';
import { Runs } from '../../../sheet/slicing/Runs';
import { BlankImage, slice } from '../../../sheet/slicing/slice';
import { contextOf, decodeGifFrames, decodeStill, gifCells } from './decode';

type Image = SheetJob['images'][number];

/** One page: its pixels without their background, and its frames. */
export interface ReadImage extends Omit<SheetReading, 'sizes'> {
  readonly pixels: ImageData;
}

export async function readImage(job: SheetJob, image: Image, page: number): Promise<ReadImage> {
  try {
    return await readWithSettings(job, image, page);
  } catch (error) {
    if (!(error instanceof BlankImage) || job.colours) throw error;
    // Nothing was left after removing the background, as with a plain tile, so remove none.
    return readWithSettings({ ...job, colours: [] }, image, page);
  }
}

async function readWithSettings(job: SheetJob, image: Image, page: number): Promise<ReadImage> {
  if (image.info.frameCount > 1 && !job.frames) return readAnimatedGif(job, image);
  const pixels = await decodeStill(image);
  if (!job.frames) return { pixels, ...sliced(pixels, job, image) };

  const background = findBackground(pixels, job.colours);
  removeBackground(pixels, background);
  const frames = job.frames
    .filter((frame) => frame.page === page)
    .map((each) => withInk(each, pixels));
  return { pixels, frames, animations: [], background: background.colours };
}

function sliced(
  pixels: ImageData,
  { colours, grid }: SheetJob,
  image: Image,
): Omit<ReadImage, 'pixels'> {
  const sheet = slice(pixels, { fileName: image.name, colours, grid });
  return { ...sheet, background: sheet.background.colours };
}

async function readAnimatedGif(job: SheetJob, image: Image): Promise<ReadImage> {
  const cells = gifCells(image);
  const { width, height } = cells.reduce(union);
  const context = contextOf(width, height);
  let background: Background | undefined;
  let index = 0;
  for await (const frame of decodeGifFrames(image)) {
    background ??= findBackground(frame, job.colours);
    removeBackground(frame, background);
    const { x = 0, y = 0 } = cells[index++] ?? {};
    context.putImageData(frame, x, y);
  }
  const pixels = context.getImageData(0, 0, width, height);
  const colours = background?.colours ?? [];
  if (job.grid)
    return { pixels, ...sliced(pixels, { ...job, colours: [] }, image), background: colours };

  const ink = Runs.ofInk(pixels);
  if (ink.count === 0) throw new BlankImage('The image is blank.');
  const origin = findSharedOrigin(
    ink,
    cells.filter((cell) => inkBounds(pixels, cell)),
  );
  const sheet: Sheet = {
    frames: cells.map((cell, at) =>
      withInk({ ...cell, page: 0, origin, duration: image.info.durations?.[at] }, pixels),
    ),
    animations: [{ name: 'all frames', frames: [...cells.keys()] }],
  };
  const grid = {
    width: image.info.width,
    height: image.info.height,
    left: 0,
    top: 0,
    gapX: 0,
    gapY: 0,
  };
  return { pixels, ...sheet, grid, background: colours };
}

function withInk(frame: Frame, pixels: ImageData): Frame {
  const ink = inkBounds(pixels, frame);
  return ink ? { ...frame, ink } : frame;
}
