import { area, type Size } from '../../../domain/geometry';
import { causeOf } from '../../../domain/text';
import type { Place } from '../../../sheet/document/corrections';
import { cutLines } from '../../../sheet/document/writeCorrections';
import { holdsFrames, type Cutting, type FoundSheet } from '../../../sheet/FoundSheet';
import type { Pixels } from '../../../sheet/pixels';
import type { PackedCut } from './jobs';
import type { ImageFile, SheetFiles } from './SheetFiles';
import { JobFailed } from './SheetWorker';
import { copyBytes, packList, unpackList } from './slices';
import { workers } from './workers';

/** A single frame may be found as a few pieces. With more, `hero_1.png` is a sheet of its own. */
const MOST_PIECES = 3;

export interface Cut {
  readonly files: SheetFiles;
  readonly found: FoundSheet;
  /**
   * One per page, as it is shown: with the background removed, and an animation's frames side by side.
   * They are the file's own bytes where nothing changed, and else a PNG.
   */
  readonly pictures: Uint8Array[];
}

type Cuts = NonNullable<FoundSheet['cuts']>;

export function isSameCutting(a: Cutting, b: Cutting): boolean {
  const describe = ({ grid, background, erased = [], layers = [] }: Cutting): string =>
    JSON.stringify([
      grid && [grid.width, grid.height, grid.left, grid.top, grid.gapX, grid.gapY],
      background,
      layers.map(({ path, shown }) => `${shown} ${path}`).sort(),
      erased.map(({ x, y, page, colour, everywhere = false }) => [x, y, page, colour, everywhere]),
    ]);
  const isSameCut = (a.cut && cutLines(a.cut)) === (b.cut && cutLines(b.cut));
  return isSameCut && describe(a) === describe(b);
}

/** Has a worker decode the images and, unless an atlas gives them, find the frames. */
export async function cutSheet(
  files: SheetFiles,
  cutting: Cutting,
  signal?: AbortSignal,
): Promise<Cut> {
  const { images } = files;
  const grid = images.length === 1 ? cutting.grid : undefined;
  const atlas = grid ? undefined : files.atlas;
  const background = cutting.background ?? atlas?.background;
  const { cut, statedSize, erased, layers } = cutting;
  const output = await workers().run('cut', {
    fileName: images[0]?.name ?? '',
    pixels: countPixels(images),
    input: async () => ({
      images: await copyImages(images),
      cutting: { grid, cut, statedSize, background, erased, layers },
      atlasFrames: atlas && (await packList(atlas.frames)),
    }),
    signal,
  });

  const source = sourceOf(images, atlas);
  const frames = await unpackList(output.found.frames);
  const { siblings = 0 } = files;
  const isOneOfMany = siblings > 0 && source === 'pixels' && !grid && frames.length <= MOST_PIECES;
  // Without its grid, an image that has an atlas goes back to the atlas and not to a cut.
  const hasCuts = source === 'pixels' && !files.atlas && output.cuts.length > 0;
  const found: FoundSheet = {
    ...output.found,
    source,
    ...(files.layers && { layers: files.layers }),
    ...(isOneOfMany && { siblings }),
    ...(hasCuts && { cuts: await unpackCuts(output.cuts) }),
    frames,
    animations: atlas?.animations ?? (await unpackList(output.found.animations)),
    grid: atlas ? atlas.grid : output.found.grid,
    imageTypes: images.map(({ info }) => (info.needsBrowser ? 'needsBrowser' : info.type)),
  };
  signal?.throwIfAborted();
  return {
    files,
    found,
    pictures: images.map(({ bytes }, page) => output.pictures[page] ?? bytes),
  };
}

/** If the saved grid or colours no longer fit the image, cuts without them and records why. */
export async function cutWithSavedSettings(
  files: SheetFiles,
  cutting: Cutting,
  signal?: AbortSignal,
): Promise<Cut> {
  try {
    return await cutSheet(files, cutting, signal);
  } catch (error) {
    const { statedSize, erased, layers } = cutting;
    const automatic = { statedSize, erased, layers };
    if (!(error instanceof JobFailed) || isSameCutting(cutting, automatic)) throw error;
    const cut = await cutSheet(files, automatic, signal);
    return { ...cut, found: { ...cut.found, cuttingProblem: causeOf(error) } };
  }
}

/** Each page as it is shown, as a PNG. The same pixels always give the same bytes. */
export async function transparentPngs(cut: Cut): Promise<Uint8Array[]> {
  return Promise.all(
    cut.files.images.map((image, page) => {
      const picture = pictureOf(cut, page);
      return workers().run('toPng', {
        fileName: image.name,
        pixels: area(picture.info),
        input: () => copyImage(picture),
      });
    }),
  );
}

/** Has a worker find the ways to cut one part of a page. */
export async function cutsOfRegion(cut: Cut, region: Place, cell?: Size): Promise<Cuts> {
  const picture = pictureOf(cut, region.page);
  return unpackCuts(
    await workers().run('cutRegion', {
      fileName: picture.name,
      pixels: area(picture.info),
      input: async () => ({ ...(await copyImage(picture)), region, cell }),
    }),
  );
}

/** One image as it is shown, without the wait for its frames. Erasures count on page 0. */
export async function decodeImage(image: ImageFile, cutting: Cutting): Promise<Pixels> {
  const { background, erased, layers } = cutting;
  const { buffer, byteOffset, length } = await workers().run('decode', {
    fileName: image.name,
    pixels: area(image.info),
    input: async () => ({ ...(await copyImage(image)), cutting: { background, erased, layers } }),
  });
  const { width, height } = image.info;
  return { width, height, data: new Uint8ClampedArray(buffer, byteOffset, length) };
}

export function decodeShownPage(cut: Cut, page: number): Promise<Pixels> {
  return decodeImage(pictureOf(cut, page), { background: [] });
}

function pictureOf({ files, found, pictures }: Cut, page: number): ImageFile {
  const image = files.images[page] as ImageFile;
  const [bytes = image.bytes, { width, height } = image.info] = [
    pictures[page],
    found.images[page],
  ];
  const info = { type: 'png', width, height, frameCount: 1 } as const;
  return bytes === image.bytes ? image : { name: image.name, bytes, info };
}

async function unpackCuts(packed: readonly PackedCut[]): Promise<Cuts> {
  const cuts: Cuts[number][] = [];
  for (const { frames, grid } of packed) cuts.push({ frames: await unpackList(frames), grid });
  return cuts;
}

function sourceOf(images: readonly ImageFile[], atlas: SheetFiles['atlas']): FoundSheet['source'] {
  if (!atlas) return images.some(({ info }) => info.frameCount > 1) ? 'film' : 'pixels';
  if (holdsFrames(images[0]?.info.type)) return 'frames';
  return atlas.isOwn ? 'savedAtlas' : 'atlas';
}

function countPixels(images: readonly ImageFile[]): number {
  return images.reduce((total, { info }) => total + area(info) * info.frameCount, 0);
}

async function copyImage(image: ImageFile): Promise<ImageFile> {
  return { ...image, bytes: await copyBytes(image.bytes) };
}

async function copyImages(images: readonly ImageFile[]): Promise<ImageFile[]> {
  const copies: ImageFile[] = [];
  for (const image of images) copies.push(await copyImage(image));
  return copies;
}
