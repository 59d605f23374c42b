import type { SheetDocument } from '../../sheet/documents/SheetDocument';
import { copyNameOf } from '../../sheet/exporting/transparentCopy';
import { beside } from '../../sheet/sheetFiles';

/** A sheet's pages by the URIs under which code may load them, its transparent copies included. */
export function pagesOf({ uri, sheet: { found }, source }: SheetDocument): Map<string, number> {
  const { images, atlas } = source.cut.files;
  const entries = images.flatMap(({ name }, page) =>
    [name, copyNameOf(name, found), (page === 0 && atlas?.exportOf?.image) || name].map(
      (each) => [beside(uri, each).toString(), page] as const,
    ),
  );
  return new Map(entries);
}
