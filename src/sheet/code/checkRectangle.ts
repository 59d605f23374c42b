import {
  area,
  liesWithin,
  sameRectangle,
  sharedArea,
  type Rectangle,
  type Size,
} from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Bounds, Entry } from './BoxTree';
import { treesOf, type FrameTrees } from './frameTrees';
import { holdsAll, mayEqual, mayHold, mayTouch, mostShared, touches, touchesAll } from './overlap';
import { probablyMeant } from './probablyMeant';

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
  const { frames, sprites, inkIsKnown } = pageOf(sheetFrames, page);
  const trees = treesOf(frames);
  if (touchedFrameAt(rectangle, rectangle, trees)) return undefined;

  const problem =
    checkBounds(rectangle, image) ??
    checkCut(rectangle, trees, inkIsKnown) ??
    checkCornerAsSize(rectangle, trees);
  if (problem === undefined) return undefined;
  const meant = probablyMeant(rectangle, sprites);
  if (!meant) return { problem };
  const { x, y, width, height } = meant;
  return { problem, meant: { x, y, width, height } };
}

interface Page {
  readonly frames: readonly Frame[];
  /** The frames that are not known to be empty. */
  readonly sprites: readonly Frame[];
  /** `ink` is the box around a frame's drawn pixels. If no frame has it, it was never measured. */
  readonly inkIsKnown: boolean;
}

const pagesBySheet = new WeakMap<readonly Frame[], Page[]>();

function pageOf(sheetFrames: readonly Frame[], page: number): Page {
  const pages = pagesBySheet.get(sheetFrames) ?? [];
  pagesBySheet.set(sheetFrames, pages);
  if (pages[page]) return pages[page];
  const inkIsKnown = sheetFrames.some(({ ink }) => ink);
  const frames = sheetFrames.filter((frame) => frame.page === page);
  const hasEmpty = inkIsKnown && frames.some(({ ink }) => !ink);
  const sprites = hasEmpty ? frames.filter(({ ink }) => ink) : frames;
  return (pages[page] = { frames, sprites, inkIsKnown });
}

function touchedFrameAt(
  place: Rectangle,
  rectangle: Rectangle,
  { rectangles }: FrameTrees,
): Entry<Frame> | undefined {
  if (!touches(rectangle, place)) return undefined;
  return rectangles.find(
    (group) => mayEqual(place, group),
    ({ box }) => sameRectangle(box, place),
  );
}

function checkBounds(rectangle: Rectangle, image: Size): string | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'It has no size.';
  if (liesWithin(rectangle, image)) return undefined;
  return `It leaves the image, which is ${image.width} × ${image.height}.`;
}

/**
 * Catches (x, y, right, bottom) written for (x, y, width, height), which on a grid cuts no sprite.
 */
function checkCornerAsSize(rectangle: Rectangle, trees: FrameTrees): string | undefined {
  const { x, y, width, height } = rectangle;
  const intended = touchedFrameAt({ x, y, width: width - x, height: height - y }, rectangle, trees);
  const another =
    intended &&
    trees.rectangles.find(
      (group) => mayTouch(rectangle, group),
      (entry) => entry !== intended && touches(rectangle, entry.box),
    );
  return another && 'It holds several sprites.';
}

function checkCut(
  rectangle: Rectangle,
  { rectangles, inks }: FrameTrees,
  inkIsKnown: boolean,
): string | undefined {
  const isInside = (box: Rectangle): boolean => sharedArea(rectangle, box) === area(box);
  const isTouched = ({ box, item }: Entry<Frame>): boolean =>
    touches(rectangle, box) && touches(rectangle, item);
  const mayBeTouched = (group: Bounds): boolean => mayTouch(rectangle, group);

  if (!inks.find(mayBeTouched, isTouched)) {
    const meant = rectangles.find(
      (group) => mayBeTouched(group) && (!inkIsKnown || mayHold(rectangle, group)),
      (entry) => isTouched(entry) && (!inkIsKnown || isInside(entry.box)),
    );
    return meant ? undefined : 'It holds no sprite.';
  }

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
  return cut && 'It cuts through a sprite.';
}
