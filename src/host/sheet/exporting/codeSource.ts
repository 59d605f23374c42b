import type { Format } from '../../../sheet/code/formats';
import type { CodeSource } from '../../../sheet/code/write/listing';
import type { FoundSheet, ImageType } from '../../../sheet/FoundSheet';
import { baseName, hasEnding, stem } from '../fileNames';
import type { ExportedSheet } from './ExportedSheet';
import { copyNameOf, needsCopy } from './transparentCopy';

/** What an engine cannot load. Browsers load every type. */
const UNLOADABLE: Partial<Record<Format, readonly ImageType[]>> = {
  monogame: ['needsBrowser', 'webp'],
  pygame: ['needsBrowser'],
  love: ['needsBrowser', 'webp', 'gif'],
  godot: ['needsBrowser', 'gif'],
};

/** Whether code in this format loads the files of Save Transparent Copy in place of the sheet's. */
export function loadsCopy(format: Format, found: FoundSheet): boolean {
  const isUnloadable = (type: ImageType, page: number): boolean => {
    // Godot picks its decoder by the file's extension. The others look at the content.
    const endings = type === 'jpeg' ? ['.jpg', '.jpeg'] : [`.${type}`];
    if (format === 'godot' && !hasEnding(found.images[page]?.name ?? '', endings)) return true;
    return UNLOADABLE[format]?.includes(type) ?? false;
  };
  return needsCopy(found) || (found.imageTypes ?? []).some(isUnloadable);
}

/** The sheet with images that the format's engine can load, named from the sheet's folder. */
export function codeSourceOf(format: Format, { found, sheet, atlas }: ExportedSheet): CodeSource {
  const { images, grid } = found;
  return {
    // The same names in the code, whether the original was opened or its copy.
    name: stem(baseName(atlas?.exportOf?.image ?? images[0]?.name ?? '')),
    images: loadsCopy(format, found)
      ? images.map((image) => ({ ...image, name: copyNameOf(image.name, found) }))
      : images,
    sheet,
    grid,
  };
}

/** A sentence on the transparent copy that the code loads, or '' if it loads the sheet's image. */
export function imageAdvice(format: Format, { found }: ExportedSheet): string {
  const [image] = found.images;
  if (!image || !loadsCopy(format, found)) return '';
  const reason = needsCopy(found) ? '' : ` The engine cannot load the sheet's own image.`;
  return `Use it with ${copyNameOf(image.name, found)}, from Save Transparent Copy.${reason}`;
}
