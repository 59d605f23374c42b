import { causeOf } from '../../../domain/text';
import type { SheetJob } from '../../../protocol/sprite';
import type { FoundSheet, Corrections } from '../../../sheet/document/corrections';
import type { SheetFiles } from './findSheetFiles';
import { ImageJobFailed, type ImageJobs } from '../ImageJobs';

/** The corrections that decide how an image is cut, and so need its pixels. */
export type Cutting = Pick<Corrections, 'grid' | 'background'>;

export interface Cut {
  readonly files: SheetFiles;
  readonly job: SheetJob;
  readonly found: FoundSheet;
}

export function isSameCutting(a: Cutting, b: Cutting): boolean {
  return JSON.stringify([a.grid, a.background]) === JSON.stringify([b.grid, b.background]);
}

/** Has a webview decode the images and, unless an atlas gives them, find the frames. */
export async function cutSheet(
  files: SheetFiles,
  cutting: Cutting,
  imageJobs: ImageJobs,
): Promise<Cut> {
  const { images } = files;
  const grid = images.length === 1 ? cutting.grid : undefined;
  const atlas = grid ? undefined : files.atlas;
  // An engine draws an atlas's image as it is, so no background is looked for there.
  const colours = cutting.background ?? (atlas && (atlas.background ?? []));
  const { job, reading } = await imageJobs.read({ images, frames: atlas?.frames, grid, colours });

  const isAnimatedGif = images.some(({ info }) => info.frameCount > 1);
  const found: FoundSheet = {
    source: atlas ? (atlas.isOwn ? 'savedAtlas' : 'atlas') : isAnimatedGif ? 'gif' : 'pixels',
    images: reading.sizes.map((size, page) => ({ ...size, name: images[page]?.name ?? '' })),
    frames: reading.frames,
    animations: atlas?.animations ?? reading.animations,
    grid: atlas ? atlas.grid : reading.grid,
    background: reading.background,
  };
  return { files, job, found };
}

/** If the saved grid or colours no longer fit the image, cuts without them and records why. */
export async function cutWithSavedSettings(
  files: SheetFiles,
  cutting: Cutting,
  imageJobs: ImageJobs,
): Promise<Cut> {
  try {
    return await cutSheet(files, cutting, imageJobs);
  } catch (error) {
    if (!(error instanceof ImageJobFailed) || isSameCutting(cutting, {})) throw error;
    const cut = await cutSheet(files, {}, imageJobs);
    return { ...cut, found: { ...cut.found, cuttingProblem: causeOf(error) } };
  }
}
