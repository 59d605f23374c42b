import type { Sheet } from '../../../../domain/sprite/Sheet';
import { withChosenCut } from '../../../../sheet/document/chosenCut';
import { sliceRegion } from '../../../../sheet/document/sliceRegion';
import { holdsFrames, type Cut, type Cutting } from '../../../../sheet/FoundSheet';
import { clearBackground } from '../../../../sheet/slicing/clearBackground';
import { cutPages, type CutPages, type DecodedPage } from '../../../../sheet/slicing/cutPages';
import { zeroTransparent } from '../../../../sheet/slicing/fingerprints';
import { layOutFilm } from '../../../../sheet/slicing/film';
import { BlankImage } from '../../../../sheet/slicing/slice';
import { encodeFlatPng } from '../../../../sheet/sources/image/encodeFlatPng';
import { encodePng } from '../../../../sheet/sources/image/encodePng';
import { findSheetFiles } from '../findSheetFiles';
import type { ImageFile } from '../SheetFiles';
import { quickPng } from '../../quickPng';
import {
  OUT_OF_MEMORY,
  type Job,
  type Jobs,
  type Packed,
  type PackedCut,
  type Services,
} from '../jobs';
import { packList, unpackList } from '../slices';
import { encodeExport } from './encodeExport';
import { decodeFrames, decodeStill } from './decodeStill';
import { measureImages } from './measureImages';

/** An error that already names its file. */
class FileError extends Error {}

export async function doJob(
  job: Job,
  services: Services,
  report: (share: number) => void,
): Promise<unknown> {
  if (job.name === 'read') return read(job.input, services);
  if (job.name === 'measure') return measureImages(job.input, services);
  if (job.name === 'cut') return cut(job.input, services);
  if (job.name === 'cutRegion') return cutRegion(job.input, services);
  if (job.name === 'decode') return decode(job.input, services);
  if (job.name === 'export') return encodeExport(job.input, services, report);
  const pixels = await decodeStill(job.input, services);
  zeroTransparent(pixels);
  return encodePng(pixels);
}

/** For the user, beginning with a file's name. */
export function describeFailure(job: Job, error: unknown): string {
  if (error instanceof FileError) return error.message;
  if (job.name === 'measure') return OUT_OF_MEMORY;
  if (job.name === 'read') {
    return isWorded(error) ? error.message : withName(job.input.fileName, error);
  }
  return withName((job.name === 'cut' ? job.input.images[0] : job.input)?.name ?? '', error);
}

async function read(
  { fileName, ...options }: Jobs['read']['input'],
  services: Services,
): Promise<Jobs['read']['output']> {
  const { atlas, ...files } = await findSheetFiles(fileName, services, options);
  return atlas ? { ...files, atlas: await packSheet(atlas) } : files;
}

async function cut(
  { images, cutting, atlasFrames }: Jobs['cut']['input'],
  services: Services,
): Promise<Jobs['cut']['output']> {
  const frames = atlasFrames && (await unpackList(atlasFrames));
  const cutWith = async (settings: Cutting): Promise<Jobs['cut']['output']> => {
    const decodeAll = async (layers: Cutting['layers']): Promise<DecodedPage[]> => {
      const pages: DecodedPage[] = [];
      for (const image of images) pages.push(await decodePage(image, !frames, layers, services));
      return pages;
    };
    const plain = frames && settings.layers?.length && cutPages(await decodeAll([]), {}, frames);
    const pages = await decodeAll(settings.layers);
    let sheet = cutPages(pages, settings, frames);
    const { cut: chosen, grid, background, erased = [] } = settings;
    if (chosen && !grid && sheet.cuts) {
      // Corrections know a frame by its art as it was before anything was erased.
      const [{ pixels }] = (erased.length > 0 ? await decodeAll([]) : pages) as [DecodedPage];
      if (erased.length > 0) clearBackground(pixels, { background });
      sheet = withChosenCut(sheet, chosen, pixels);
    }
    const { changed, cuts = [], ...found } = sheet;
    const pictures: Jobs['cut']['output']['pictures'] = [];
    for (const [page, { pixels, film }] of pages.entries()) {
      const type = images[page]?.info.type;
      const encode = type === 'aseprite' ? encodeFlatPng : quickPng;
      const isNew = film ?? (changed[page] || holdsFrames(type));
      pictures.push(isNew ? await encode(pixels) : undefined);
    }
    return {
      found: await packSheet(plain ? withHashesOf(plain, found) : found),
      cuts: await packCuts(cuts),
      pictures,
    };
  };
  try {
    return await cutWith(cutting);
  } catch (error) {
    if (!(error instanceof BlankImage) || cutting.background) throw error;
    // Nothing was left after removing the background, as with a plain tile, so remove none.
    return cutWith({ ...cutting, background: [] });
  }
}

async function cutRegion(
  input: Jobs['cutRegion']['input'],
  services: Services,
): Promise<PackedCut[]> {
  return packCuts(sliceRegion(await decodeStill(input, services), input.region, input.cell));
}

async function decode(input: Jobs['decode']['input'], services: Services): Promise<Uint8Array> {
  const { cutting, parts } = input;
  const pixels = await decodeStill(input, services, cutting.layers);
  // Of a plain tile nothing is left, so it is shown whole.
  const { data } = clearBackground(
    pixels,
    cutting,
    parts?.map(({ box }) => box),
  )
    ? pixels
    : await decodeStill(input, services, cutting.layers);
  return new Uint8Array(data.buffer, data.byteOffset, data.length);
}

async function decodePage(
  image: ImageFile,
  takesAllFrames: boolean,
  layers: Cutting['layers'],
  services: Services,
): Promise<DecodedPage> {
  const { name, info, parts } = image;
  const { width, height, durations = [] } = info;
  try {
    if (!takesAllFrames || info.frameCount === 1) {
      const pixels = await decodeStill(image, services, layers);
      return { name, pixels, parts: parts?.map(({ box }) => box) };
    }
    const film = { width, height, durations };
    return { name, pixels: await layOutFilm(film, decodeFrames(image, services)), film };
  } catch (cause) {
    throw new FileError(withName(name, cause), { cause });
  }
}

/** Corrections know frames by these hashes, so hiding a layer must not change them. */
function withHashesOf(plain: CutPages, found: Omit<CutPages, 'changed' | 'cuts'>): typeof found {
  const frames = found.frames.map((frame, at) => ({ ...frame, pixels: plain.frames[at]?.pixels }));
  return { ...found, frames, fingerprint: plain.fingerprint };
}

async function packSheet<Whole extends Sheet>(sheet: Whole): Promise<Packed<Whole>> {
  const [frames, animations] = [await packList(sheet.frames), await packList(sheet.animations)];
  return { ...sheet, frames, animations };
}

function packCuts(cuts: readonly Cut[]): Promise<PackedCut[]> {
  return Promise.all(
    cuts.map(async ({ frames, grid }) => ({ frames: await packList(frames), grid })),
  );
}

/** Only a plain `Error` is worded for users. The engine's own errors have other names. */
function isWorded(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Error';
}

function withName(name: string, error: unknown): string {
  return `${name}: ${isWorded(error) ? error.message : OUT_OF_MEMORY}`;
}
