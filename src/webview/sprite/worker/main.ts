// Decodes and slices one job off the webview's main thread.

import type { SheetJob, SheetReading } from '../../../protocol/sprite';
import { describeFailure } from './describeFailure';
import { readImage, type ReadImage } from './readImage';

export type WorkerAnswer = { reading: SheetReading; pictures: ImageBitmap[] } | { cause: string };

async function read(job: SheetJob): Promise<WorkerAnswer> {
  const pages: Omit<ReadImage, 'pixels'>[] = [];
  const pictures: ImageBitmap[] = [];
  for (const [page, image] of job.images.entries()) {
    try {
      const { pixels, ...found } = await readImage(job, image, page);
      pages.push(found);
      pictures.push(await createImageBitmap(pixels));
    } catch (error) {
      return { cause: `${image.name}: ${describeFailure(error)}` };
    }
  }
  const [first] = pages;
  if (!first) return { cause: 'The sheet has no image.' };
  // An atlas's frames are returned in the atlas's order, which may alternate between pages.
  const framesByPage = pages.map(({ frames }) => frames.values());
  const frames = job.frames?.map((frame) => framesByPage[frame.page]?.next().value ?? frame);
  const sizes = pictures.map(({ width, height }) => ({ width, height }));
  return { reading: { ...first, frames: frames ?? first.frames, sizes }, pictures };
}

self.addEventListener('message', ({ data }: MessageEvent<SheetJob>) => {
  void read(data).then((answer) =>
    self.postMessage(answer, { transfer: 'pictures' in answer ? answer.pictures : [] }),
  );
});
