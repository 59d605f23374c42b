import type { Format } from '../../../sheet/code/formats';
import { writeCode } from '../../../sheet/code/writeCode';
import { baseName, stem } from '../fileNames';
import type { ExportedSheet } from './ExportedSheet';
import { copyNameOf, needsCopy } from './transparentCopy';

export function codeFor(format: Format, { found, sheet, atlas }: ExportedSheet): string {
  const { images, grid } = found;
  return writeCode(format, {
    // The same names in the code, whether the original was opened or its copy.
    name: stem(baseName(atlas?.exportOf?.image ?? images[0]?.name ?? '')),
    images: needsCopy(found)
      ? images.map((image) => ({ ...image, name: copyNameOf(image.name, found) }))
      : images,
    sheet,
    grid,
  });
}

/** A sentence on the transparent copy that the code loads, or '' if it loads the sheet's image. */
export function imageAdvice({ found }: ExportedSheet): string {
  const [image] = found.images;
  if (!image || !needsCopy(found)) return '';
  return `Use it with ${copyNameOf(image.name, found)}, from Save Transparent Copy.`;
}
