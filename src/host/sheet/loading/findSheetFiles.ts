import { area } from '../../../domain/geometry';
import { LIMITS } from '../../../sheet/limits';
import { readAseprite } from '../../../sheet/sources/aseprite/asepriteSheet';
import { isAseprite } from '../../../sheet/sources/aseprite/readSprite';
import { fitFrames } from '../../../sheet/sources/atlas/fitFrames';
import { joinAtlases } from '../../../sheet/sources/atlas/readAtlas';
import { countSiblings } from '../../../sheet/sources/frameFileNames';
import { checkByteCount, PIXEL_LIMIT } from '../../../sheet/sources/image/checkSize';
import { isImage, probeImage } from '../../../sheet/sources/image/probeImage';
import { AtlasFile } from './AtlasFile';
import { digestOf } from './digestOf';
import { ASEPRITE_EXTENSIONS, ATLAS_ENDINGS, hasEnding, IMAGE_EXTENSIONS } from '../fileNames';
import { findAtlasOf, type ReadOptions } from './findAtlasOf';
import { readFrameFolder } from './readFrameFolder';
import { withFileName, SheetFolder, type Folder } from './SheetFolder';
import type { Contents, ImageFile, SheetFiles } from './SheetFiles';

/** Reads a sheet with all that belongs to it. An error begins with a file's name. */
export async function findSheetFiles(
  fileName: string,
  source: Folder,
  options: ReadOptions,
): Promise<SheetFiles> {
  const files = await readContents(fileName, source, options);
  const text = new TextEncoder().encode(JSON.stringify([files.names, files.atlas]));
  return { ...files, digest: digestOf([text, ...files.images.map(({ bytes }) => bytes)]) };
}

async function readContents(
  fileName: string,
  source: Folder,
  options: ReadOptions,
): Promise<Contents> {
  const folder = await SheetFolder.open(source, fileName);
  const name = folder.find(fileName) ?? fileName;

  if (!folder.find(fileName) && (await folder.list('')).includes(`${fileName}/`)) {
    return readFrameFolder(fileName, source, folder);
  }
  const bytes = await folder.read(name);
  if (isAseprite(bytes)) return readAsepriteFile(name, bytes);
  if (hasEnding(name, ASEPRITE_EXTENSIONS)) {
    withFileName(name, () => probeImage(bytes, 'an Aseprite document'));
  }
  if (!hasEnding(name, IMAGE_EXTENSIONS) && !isImage(bytes)) {
    const file = await AtlasFile.read(name, folder);
    if (file) return readPages(file, name, folder);
    if (hasEnding(name, ATLAS_ENDINGS)) {
      if ((await folder.size(name)) === 0) throw new Error(`${name}: The file is empty.`);
      throw new Error(
        `${name}: The file is not an Aseprite, TexturePacker, Starling, libGDX, Cocos2d, MonoGame or Godot atlas.`,
      );
    }
  }
  const image = await readImage(name, folder);
  const file = options.ignoresAtlas ? undefined : await findAtlasOf(name, folder, options);
  const paired = await (file &&
    readPages(file, name, folder).catch((error: unknown) => {
      // An engine's file is a use of the image, which a cropped image or a missing page may break.
      if (file.atlas.engine) return undefined;
      throw error;
    }));
  if (paired) return paired;
  const images = folder.names.filter((each) => hasEnding(each, IMAGE_EXTENSIONS));
  return { images: [image], names: [name], siblings: countSiblings(name, images) };
}

function readAsepriteFile(name: string, bytes: Uint8Array): Contents {
  const { info, layers, ...sheet } = withFileName(name, () => readAseprite(bytes));
  return {
    images: [{ name, bytes, info }],
    atlas: { name, isOwn: false, ...sheet },
    layers,
    names: [name],
  };
}

async function readImage(name: string, folder: SheetFolder): Promise<ImageFile> {
  const bytes = await folder.read(name);
  return { name, bytes, info: withFileName(name, () => probeImage(bytes)) };
}

async function readPages(file: AtlasFile, opened: string, folder: SheetFolder): Promise<Contents> {
  const parts = await file.withRelated();
  const { name } = parts[0] ?? file;
  const atlas = withFileName(name, () => joinAtlases(parts.map((part) => part.atlas)));
  const pages: string[] = [];
  for (const part of parts) pages.push(...(await part.findImages(opened)));

  let bytes = 0;
  for (const page of pages) bytes += await folder.size(page);
  if (pages.length > 1) withFileName(name, () => checkByteCount(bytes, 'Its pages come to'));

  const images: ImageFile[] = [];
  let pixels = 0;
  for (const page of pages) {
    const image = await readImage(page, folder);
    images.push(image);
    pixels += area(image.info) * image.info.frameCount;
    if (pixels > LIMITS.pixels) {
      throw new Error(`${name}: Its pages come to more than the limit of ${PIXEL_LIMIT}.`);
    }
  }

  const sizes = images.map((image) => ({ ...image.info, name: image.name }));
  const frames = withFileName(name, () => fitFrames(atlas.frames, sizes));
  const { animations, grid, exportOf, engine } = atlas;
  const standsAlone = sizes[0] && !file.speaksFor(sizes[0].name);
  const background = pages.some((page) => file.isCopy(page)) ? undefined : atlas.background;
  return {
    images,
    atlas: {
      name,
      isOwn: file.atlas.own === true,
      ...(standsAlone && { standsAlone }),
      frames,
      animations,
      ...(engine && { engine }),
      ...(exportOf && { exportOf }),
      ...(grid && { grid }),
      ...(background && { background }),
    },
    names: [...new Set([...parts.map((part) => part.name), ...pages])],
  };
}
