import {
  area,
  liesWithin,
  sameRectangle,
  sharedArea,
  type Rectangle,
  type Size,
} from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { probablyMeant, touching } from './probablyMeant';

export interface Finding {
  /** A sentence for the user. */
  readonly problem: string;
  /** The rectangle that was probably meant, on the same page. */
  readonly meant?: Rectangle;
}

/** What is wrong with a rectangle that someone wrote for this sheet, if anything. */
export function checkRectangle(
  rectangle: Rectangle & { readonly page: number },
  sheetFrames: readonly Frame[],
  images: readonly Size[],
): Finding | undefined {
  const { page } = rectangle;
  const image = images[page];
  if (!image) return { problem: `The sheet has no page ${page}.` };
  const frames = withUniformFields(sheetFrames);
  const touched = touching(rectangle, frames).filter((frame) => frame.page === page);
  if (touched.some((frame) => sameRectangle(frame, rectangle))) return undefined;

  // `ink` is the box around a frame's drawn pixels. If no frame has it, it was never measured.
  const inkIsKnown = frames.some(({ ink }) => ink);
  const problem =
    checkBounds(rectangle, image) ??
    checkCut(rectangle, touched, inkIsKnown) ??
    checkCornerAsSize(rectangle, touched);
  if (problem === undefined) return undefined;
  const sprites = frames.filter((frame) => frame.page === page && (frame.ink || !inkIsKnown));
  const meant = probablyMeant(rectangle, sprites);
  if (!meant) return { problem };
  const { x, y, width, height } = meant;
  return { problem, meant: { x, y, width, height } };
}

const copies = new WeakMap<readonly Frame[], readonly Frame[]>();

/** Copies with the same fields in the same order, which JavaScript engines scan much faster. */
function withUniformFields(frames: readonly Frame[]): readonly Frame[] {
  const copy =
    copies.get(frames) ??
    frames.map(({ x, y, width, height, page, origin, ink }) => ({
      x,
      y,
      width,
      height,
      page,
      origin,
      ink,
    }));
  copies.set(frames, copy);
  return copy;
}

function checkBounds(rectangle: Rectangle, image: Size): string | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'It has no size.';
  if (liesWithin(rectangle, image)) return undefined;
  return `It leaves the image, which is ${image.width} × ${image.height}.`;
}

/**
 * Catches (x, y, right, bottom) written for (x, y, width, height), which on a grid cuts no sprite.
 */
function checkCornerAsSize(
  { x, y, width, height }: Rectangle,
  touched: readonly Frame[],
): string | undefined {
  const intended = { x, y, width: width - x, height: height - y };
  const isCornerAsSize =
    touched.length > 1 && touched.some((frame) => sameRectangle(frame, intended));
  return isCornerAsSize ? 'It holds several sprites.' : undefined;
}

function checkCut(
  rectangle: Rectangle,
  touched: readonly Frame[],
  inkIsKnown: boolean,
): string | undefined {
  const isInside = (box: Rectangle): boolean => sharedArea(rectangle, box) === area(box);
  const inks = touching(
    rectangle,
    touched.flatMap(({ ink }) => ink ?? []),
  );
  if (inks.length === 0) {
    const isMeant = inkIsKnown ? touched.some(isInside) : touched.length > 0;
    return isMeant ? undefined : 'It holds no sprite.';
  }
  const whole = inks.filter(isInside);
  // Sprites' boxes can overlap, so covering a small part of a neighbour's box is not a mistake.
  const isOverlappingNeighbour = (ink: Rectangle): boolean =>
    sharedArea(rectangle, ink) < area(ink) / 2 && touching(ink, whole).length > 0;
  return inks.every((ink) => isInside(ink) || isOverlappingNeighbour(ink))
    ? undefined
    : 'It cuts through a sprite.';
}
