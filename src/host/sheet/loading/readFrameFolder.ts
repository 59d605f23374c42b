import { area } from '../../../domain/geometry';
import { LIMITS } from '../../../sheet/limits';
import { sortFrameNames, type FrameName } from '../../../sheet/sources/frameFileNames';
import { groupFiles, isLikeFrames, isPhotograph } from '../../../sheet/sources/frameFiles';
import { checkByteCount, PIXEL_LIMIT } from '../../../sheet/sources/image/checkSize';
import { probeImage, type ImageInfo } from '../../../sheet/sources/image/probeImage';
import { describeFileError } from '../../fileErrors';
import { hasEnding, IMAGE_EXTENSIONS } from '../fileNames';
import type { Contents } from './SheetFiles';
import { withFileName, type Folder, type SheetFolder } from './SheetFolder';

const FOLDER_LIMITS = { depth: 4, folders: 500 };
const NOT_ART = /^(\.|(node_modules|__MACOSX)\/$)/;

interface FrameImage {
  readonly frame: FrameName;
  readonly bytes: Uint8Array;
  readonly info: ImageInfo;
}

/** A folder as one image with its files side by side, a row for each animation. */
export async function readFrameFolder(
  name: string,
  source: Folder,
  files: SheetFolder,
): Promise<Contents> {
  const { paths, folders } = await listImages(name, source);
  const { sequences, others } = sortFrameNames(paths);
  const read = async (frame: FrameName): Promise<FrameImage> => {
    const path = `${name}/${frame.path}`;
    const bytes = await files.read(path);
    files.forget(path);
    return { frame, bytes, info: withFileName(path, () => probeImage(bytes)) };
  };
  const images: FrameImage[] = [];
  let [bytes, pixels] = [0, 0];
  const take = (image: FrameImage): void => {
    images.push(image);
    withFileName(name, () => checkByteCount((bytes += image.bytes.length), 'Its frames come to'));
    if ((pixels += area(image.info)) > LIMITS.pixels) {
      throw new Error(`${name}: Its frames come to more than the limit of ${PIXEL_LIMIT}.`);
    }
  };
  const sizes: ImageInfo[] = [];
  for (const [first] of sequences) sizes.push((await read(first)).info);
  for (const [at, size] of sizes.entries()) {
    if (isPhotograph(size, sizes)) continue;
    for (const frame of sequences[at] ?? []) take(await read(frame));
  }
  const isPose = isLikeFrames(images.map(({ info }) => info));
  for (const frame of others) {
    const image = await read(frame).catch(() => undefined);
    if (image && isPose(image.info) && image.info.frameCount === 1) take(image);
  }
  if (images.length === 0) throw new Error(`${name}: The folder has no frames, such as run_1.png.`);
  return withFileName(name, () => join(name, images, folders));
}

/** The paths count from the folder. */
async function listImages(
  name: string,
  source: Folder,
): Promise<{ paths: string[]; folders: string[] }> {
  const [paths, folders]: [string[], string[]] = [[], ['']];
  const tooMany = (things: string, limit: number): Error =>
    new Error(`${name}: The folder has more ${things} than the limit of ${limit}.`);
  for (const folder of folders) {
    const entries = await source.list(`${name}/${folder}`).catch((cause: unknown) => {
      const reason = describeFileError(cause);
      throw new Error(`${name}/${folder}: The folder cannot be read (${reason}).`, { cause });
    });
    for (const entry of entries.filter((each) => !NOT_ART.test(each)).sort()) {
      if (hasEnding(entry, IMAGE_EXTENSIONS)) paths.push(folder + entry);
      if (entry.endsWith('/') && folder.split('/').length <= FOLDER_LIMITS.depth) {
        folders.push(folder + entry);
      }
    }
    if (paths.length > LIMITS.frames) throw tooMany('images', LIMITS.frames);
    if (folders.length > FOLDER_LIMITS.folders) throw tooMany('folders', FOLDER_LIMITS.folders);
  }
  return { paths, folders };
}

function join(name: string, images: readonly FrameImage[], folders: readonly string[]): Contents {
  const { size, order, ...sheet } = groupFiles(
    images.map((image) => ({ ...image.info, ...image.frame })),
    name,
  );
  const bytes = new Uint8Array(images.reduce((sum, image) => sum + image.bytes.length, 0));
  let end = 0;
  const parts = sheet.frames.map(({ x, y, width, height }, at) => {
    const image = images[order[at] ?? 0] as FrameImage;
    const start = end;
    bytes.set(image.bytes, start);
    end += image.bytes.length;
    return {
      name: image.frame.path,
      type: image.info.type,
      box: { x, y, width, height },
      start,
      end,
    };
  });
  const paths = [...folders, ...parts.map((part) => part.name)];
  return {
    images: [{ name, bytes, info: { type: 'folder', ...size, frameCount: 1 }, parts }],
    atlas: { name, isOwn: false, ...sheet },
    names: paths.map((path) => `${name}/${path}`),
  };
}
