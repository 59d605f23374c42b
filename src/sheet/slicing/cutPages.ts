import type { Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Cutting, FoundSheet } from '../FoundSheet';
import type { Pixels } from '../pixels';
import { findBackground, removeBackground, type Background } from './background';
import { erase } from './erase';
import { fingerprintOf, withHashes, zeroTransparent } from './fingerprints';
import { clearFrames, sliceFilm, type Film } from './film';
import { inkBounds } from './inkBounds';
import { slice, type SlicedSheet } from './slice';

export interface DecodedPage {
  readonly name: string;
  readonly pixels: Pixels;
  /** Set if the pixels are the frames of an animated image, laid out. */
  readonly film?: Film;
  /** Where the files of a folder lie in the pixels. */
  readonly parts?: readonly Rectangle[];
}

export interface CutPages extends Omit<FoundSheet, 'source'> {
  /** For each page, whether its pixels may now differ from what was decoded. */
  readonly changed: readonly boolean[];
}

/**
 * Removes the background from the pages, in place, and finds the frames of the first unless an
 * atlas gives them. Having removed a background, it may throw `BlankImage`.
 */
export function cutPages(
  pages: readonly DecodedPage[],
  cutting: Cutting,
  atlasFrames?: readonly Frame[],
): CutPages {
  const images = pages.map((page) => page.pixels);
  images.forEach(zeroTransparent);
  const fingerprint = fingerprintOf(images);
  const { backgrounds, ...sheet } = atlasFrames
    ? measureAtlas(pages, atlasFrames, cutting)
    : findFrames(pages[0]!, cutting);
  const frames = withHashes(sheet.frames, images);

  const erasable = images.map((pixels, at) => ({ pixels, tolerance: backgrounds[at]!.tolerance }));
  const erasedColours = cutting.erased?.map((erasure) => erase(erasable, erasure));
  const isErased = (page: number): boolean =>
    (cutting.erased ?? []).some(
      (erasure, at) =>
        erasedColours?.[at] !== null && (erasure.everywhere || erasure.page === page),
    );
  return {
    ...sheet,
    frames,
    images: pages.map(({ name, pixels: { width, height } }) => ({ width, height, name })),
    fingerprint,
    background: backgrounds[0]!.colours,
    ...(erasedColours && { erasedColours }),
    changed: backgrounds.map(({ colours }, page) => colours.length > 0 || isErased(page)),
  };
}

type Found = Omit<SlicedSheet, 'background'> & { readonly backgrounds: readonly Background[] };

function findFrames({ name, pixels, film }: DecodedPage, cutting: Cutting): Found {
  const options = {
    fileName: name,
    colours: cutting.background,
    grid: cutting.grid,
    size: cutting.statedSize,
  };
  const { background, ...sheet } = film ? sliceFilm(pixels, film, options) : slice(pixels, options);
  return { ...sheet, backgrounds: [background] };
}

function measureAtlas(
  pages: readonly DecodedPage[],
  frames: readonly Frame[],
  cutting: Cutting,
): Found {
  const backgrounds = pages.map(({ pixels, parts }) => {
    if (parts) return clearFrames(pixels, parts, cutting.background);
    // An engine draws an atlas's image as it is, so no background is looked for there.
    const background = findBackground(pixels, cutting.background ?? []);
    removeBackground(pixels, background);
    return background;
  });
  const inks = new Map<string, Rectangle | undefined>();
  const withInk = (frame: Frame): Frame => {
    const key = [frame.page, frame.x, frame.y, frame.width, frame.height].join();
    if (!inks.has(key)) inks.set(key, inkBounds(pages[frame.page]!.pixels, frame));
    const ink = inks.get(key);
    return ink ? { ...frame, ink } : frame;
  };
  return { frames: frames.map(withInk), animations: [], backgrounds };
}
