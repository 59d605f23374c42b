import { causeOf } from '../../domain/text';
import type { FoundSheet, Notes } from '../../domain/sheet/editing/notes';
import type { SheetJob } from '../../protocol';
import type { SheetFiles } from './findSheetFiles';
import { ImageRefused, type PageWork } from './PageWork';

/** The corrections that decide how an image is cut, and so need its pixels. */
export type Cutting = Pick<Notes, 'grid' | 'background'>;

export interface Cut {
  readonly files: SheetFiles;
  readonly job: SheetJob;
  readonly found: FoundSheet;
}

export function cutsAlike(a: Cutting, b: Cutting): boolean {
  return JSON.stringify([a.grid, a.background]) === JSON.stringify([b.grid, b.background]);
}

/** Has a page decode the images and, unless an atlas gives them, find the frames. */
export async function cutSheet(files: SheetFiles, cutting: Cutting, work: PageWork): Promise<Cut> {
  const { images } = files;
  const grid = images.length === 1 ? cutting.grid : undefined;
  const atlas = grid ? undefined : files.atlas;
  // An engine draws an atlas's image as it is, so no background is looked for there.
  const colours = cutting.background ?? (atlas && (atlas.background ?? []));
  const { job, reading } = await work.read({ images, frames: atlas?.frames, grid, colours });

  const isFilm = images.some(({ info }) => info.frameCount > 1);
  const found: FoundSheet = {
    source: atlas ? (atlas.isOwn ? 'savedAtlas' : 'atlas') : isFilm ? 'gif' : 'pixels',
    images: reading.sizes.map((size, page) => ({ ...size, name: images[page]?.name ?? '' })),
    frames: reading.frames,
    animations: atlas?.animations ?? reading.animations,
    grid: atlas ? atlas.grid : reading.grid,
    background: reading.background,
  };
  return { files, job, found };
}

/** For a grid or colours set earlier: if the image has changed under them, it opens without. */
export async function cutAsRemembered(
  files: SheetFiles,
  cutting: Cutting,
  work: PageWork,
): Promise<Cut> {
  try {
    return await cutSheet(files, cutting, work);
  } catch (error) {
    if (!(error instanceof ImageRefused) || cutsAlike(cutting, {})) throw error;
    const cut = await cutSheet(files, {}, work);
    return { ...cut, found: { ...cut.found, cuttingProblem: causeOf(error) } };
  }
}
