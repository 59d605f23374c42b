import { area, liesWithin, sharedArea, type Rectangle, type Size } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Bounds, Entry } from './BoxTree';
import { FrameIndex } from './FrameIndex';
import { holdsAll, mayHold, mayTouch, mostShared, touches, touchesAll } from './overlap';
import { probablyMeant } from './probablyMeant';

export type Flaw = 'leaves' | keyof typeof PROBLEMS;

const PROBLEMS = {
  noSize: 'It has no size.',
  cuts: 'It cuts through a sprite.',
  several: 'It holds several sprites.',
  empty: 'It holds no sprite.',
};

export interface Finding {
  /** A sentence for the user. */
  readonly problem: string;
  /** The rectangle that was probably meant, on the same page. */
  readonly meant?: Rectangle;
}

/**
 * What is wrong with a rectangle that someone wrote for this sheet, if anything. The frames are
 * indexed once for each array, so pass the same one for many rectangles.
 */
export function checkRectangle(
  rectangle: Rectangle & { readonly page: number },
  sheetFrames: readonly Frame[],
  images: readonly Size[],
): Finding | undefined {
  const { page } = rectangle;
  const image = images[page];
  if (!image) return { problem: `The sheet has no page ${page}.` };
  const flaw = flawOf(rectangle, sheetFrames, image);
  if (!flaw) return undefined;
  const problem =
    flaw === 'leaves'
      ? `It leaves the image, which is ${image.width} × ${image.height}.`
      : PROBLEMS[flaw];
  const meant = probablyMeant(rectangle, pageOf(sheetFrames, page).sprites);
  if (!meant) return { problem };
  const { x, y, width, height } = meant;
  return { problem, meant: { x, y, width, height } };
}

/** Goes by the frames' boxes alone. `image` is the rectangle's page. */
export function flawOf(
  rectangle: Rectangle & { readonly page: number },
  sheetFrames: readonly Frame[],
  image: Size,
): Flaw | undefined {
  const { frames, inkIsKnown } = pageOf(sheetFrames, rectangle.page);
  const index = FrameIndex.of(frames);
  if (touches(rectangle, rectangle) && index.hasFrameAt(rectangle)) return undefined;
  return (
    checkBounds(rectangle, image) ??
    checkCut(rectangle, index, inkIsKnown) ??
    checkCornerAsSize(rectangle, index)
  );
}

interface Page {
  readonly frames: readonly Frame[];
  /** The frames that are not known to be empty. */
  readonly sprites: readonly Frame[];
  /** `ink` is the box around a frame's drawn pixels. If no frame has it, it was never measured. */
  readonly inkIsKnown: boolean;
}

const pagesBySheet = new WeakMap<readonly Frame[], Page[]>();

export function pageOf(sheetFrames: readonly Frame[], page: number): Page {
  const pages = pagesBySheet.get(sheetFrames) ?? [];
  pagesBySheet.set(sheetFrames, pages);
  if (pages[page]) return pages[page];
  const inkIsKnown = sheetFrames.some(({ ink }) => ink);
  const frames = sheetFrames.filter((frame) => frame.page === page);
  const hasEmpty = inkIsKnown && frames.some(({ ink }) => !ink);
  const sprites = hasEmpty ? frames.filter(({ ink }) => ink) : frames;
  return (pages[page] = { frames, sprites, inkIsKnown });
}

function checkBounds(rectangle: Rectangle, image: Size): Flaw | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'noSize';
  return liesWithin(rectangle, image) ? undefined : 'leaves';
}

/**
 * Catches (x, y, right, bottom) written for (x, y, width, height), which on a grid cuts no sprite.
 */
function checkCornerAsSize(rectangle: Rectangle, index: FrameIndex): Flaw | undefined {
  const { x, y, width, height } = rectangle;
  const intended = { x, y, width: width - x, height: height - y };
  if (!touches(rectangle, intended) || !index.hasFrameAt(intended)) return undefined;
  let touched = 0;
  const second = index.rectangles.find(
    (group) => mayTouch(rectangle, group),
    ({ box }) => touches(rectangle, box) && ++touched > 1,
  );
  return second && 'several';
}

function checkCut(rectangle: Rectangle, index: FrameIndex, inkIsKnown: boolean): Flaw | undefined {
  const { inks } = index;
  const isInside = (box: Rectangle): boolean => sharedArea(rectangle, box) === area(box);
  const isTouched = ({ box, item }: Entry<Frame>): boolean =>
    touches(rectangle, box) && touches(rectangle, item);
  const mayBeTouched = (group: Bounds): boolean => mayTouch(rectangle, group);

  if (!inks.find(mayBeTouched, isTouched)) {
    const meant = index.rectangles.find(
      (group) => mayBeTouched(group) && (!inkIsKnown || mayHold(rectangle, group)),
      (entry) => isTouched(entry) && (!inkIsKnown || isInside(entry.box)),
    );
    return meant ? undefined : 'empty';
  }
  // This spares a walk along the edges of a large rectangle on a grid.
  if (index.liesBetweenInks(rectangle)) return undefined;

  // Sprites' boxes can overlap, so covering a small part of a neighbour's box is not a mistake.
  // The whole sprite that excused one neighbour often excuses a group of them.
  let whole: Rectangle | undefined;
  const isOverlappingNeighbour = (ink: Rectangle): boolean => {
    if (sharedArea(rectangle, ink) >= area(ink) / 2) return false;
    if (whole && touches(ink, whole)) return true;
    whole = inks.find(
      (group) => mayTouch(ink, group) && mayBeTouched(group) && mayHold(rectangle, group),
      (entry) => touches(ink, entry.box) && isTouched(entry) && isInside(entry.box),
    )?.box;
    return whole !== undefined;
  };
  const areOverlappingNeighbours = (group: Bounds): boolean =>
    whole !== undefined &&
    touchesAll(whole, group) &&
    mostShared(rectangle, group) < group.least.area / 2;

  const cut = inks.find(
    (group) =>
      mayBeTouched(group) && !holdsAll(rectangle, group) && !areOverlappingNeighbours(group),
    (entry) => isTouched(entry) && !isInside(entry.box) && !isOverlappingNeighbour(entry.box),
  );
  return cut && 'cuts';
}
