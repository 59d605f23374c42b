import type { Sheet } from '../../../../domain/sprite/Sheet';
import type { Cutting } from '../../../../sheet/FoundSheet';
import { clearBackground } from '../../../../sheet/slicing/clearBackground';
import { cutPages, type DecodedPage } from '../../../../sheet/slicing/cutPages';
import { zeroTransparent } from '../../../../sheet/slicing/fingerprints';
import { layOutFilm } from '../../../../sheet/slicing/gifSheet';
import { BlankImage } from '../../../../sheet/slicing/slice';
import { decodeGif } from '../../../../sheet/sources/image/decodeGif';
import { encodePng } from '../../../../sheet/sources/image/encodePng';
import { findSheetFiles, type ImageFile } from '../findSheetFiles';
import { OUT_OF_MEMORY, type Job, type Jobs, type Packed, type Services } from '../jobs';
import { packList, unpackList } from '../slices';
import { decodeStill } from './decodeStill';
import { encodeExport } from './encodeExport';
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
    const pages: DecodedPage[] = [];
    for (const image of images) pages.push(await decodePage(image, !frames, services));
    const { changed, ...found } = cutPages(pages, settings, frames);
    const pictures = pages.map(({ pixels, film }, page) =>
      film || changed[page] ? encodePng(pixels) : undefined,
    );
    return { found: await packSheet(found), pictures };
  };
  try {
    return await cutWith(cutting);
  } catch (error) {
    if (!(error instanceof BlankImage) || cutting.background) throw error;
    // Nothing was left after removing the background, as with a plain tile, so remove none.
    return cutWith({ ...cutting, background: [] });
  }
}

async function decode(input: Jobs['decode']['input'], services: Services): Promise<Uint8Array> {
  const pixels = await decodeStill(input, services);
  // Of a plain tile nothing is left, so it is shown whole.
  const { data } = clearBackground(pixels, input.cutting)
    ? pixels
    : await decodeStill(input, services);
  return new Uint8Array(data.buffer, data.byteOffset, data.length);
}

async function decodePage(
  image: ImageFile,
  takesAllFrames: boolean,
  services: Services,
): Promise<DecodedPage> {
  const { name, bytes, info } = image;
  const { width, height, durations = [] } = info;
  try {
    if (!takesAllFrames || info.frameCount === 1) {
      return { name, pixels: await decodeStill(image, services) };
    }
    const film = { width, height, durations };
    return { name, pixels: layOutFilm(film, decodeGif(bytes)), film };
  } catch (cause) {
    throw new FileError(withName(name, cause), { cause });
  }
}

async function packSheet<Whole extends Sheet>(sheet: Whole): Promise<Packed<Whole>> {
  const [frames, animations] = [await packList(sheet.frames), await packList(sheet.animations)];
  return { ...sheet, frames, animations };
}

/** Only a plain `Error` is worded for users. The engine's own errors have other names. */
function isWorded(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Error';
}

function withName(name: string, error: unknown): string {
  return `${name}: ${isWorded(error) ? error.message : OUT_OF_MEMORY}`;
}
