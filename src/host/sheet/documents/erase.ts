import { FrameFinder } from '../../../sheet/document/FrameFinder';
import type { Erasure } from '../../../sheet/FoundSheet';
import type { SheetDocument } from './SheetDocument';

/** Only a cut of the pixels tells which colour is at the point, so it is made first. */
export async function erase(document: SheetDocument, erasure: Erasure): Promise<void> {
  const { source, sheet } = document;
  const { corrections } = sheet;
  const trial = { ...corrections, erased: [...corrections.erased, erasure] };
  const cut = await source.tryCutting(trial, { mayFallBack: false });
  const colour = cut.found.erasedColours?.at(-1) ?? undefined;
  if (colour === undefined)
    throw new Error(`There is nothing to erase at (${erasure.x}, ${erasure.y}).`);

  const finder = FrameFinder.of(cut.found.frames);
  const under = erasure.everywhere ? undefined : finder.under({ ...erasure, width: 1, height: 1 });
  const erased = [
    ...corrections.erased,
    { ...erasure, colour, over: under && finder.refTo(under) },
  ];
  source.use(cut, { ...corrections, erased });
  await document.edit('Erase Background', { ...corrections, erased });
}
