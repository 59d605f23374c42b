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
  const frames = ofOneShape(sheetFrames);
  const touched = touching(rectangle, frames).filter((frame) => frame.page === page);
  if (touched.some((frame) => sameRectangle(frame, rectangle))) return undefined;

  // Where no frame has ink it is unknown; elsewhere a frame without it is empty.
  const inkIsKnown = frames.some(({ ink }) => ink);
  const problem =
    misplacement(rectangle, image) ??
    miscut(rectangle, touched, inkIsKnown) ??
    farCorner(rectangle, touched);
  if (problem === undefined) return undefined;
  const sprites = frames.filter((frame) => frame.page === page && (frame.ink || !inkIsKnown));
  const meant = probablyMeant(rectangle, sprites);
  if (!meant) return { problem };
  const { x, y, width, height } = meant;
  return { problem, meant: { x, y, width, height } };
}

const copies = new WeakMap<readonly Frame[], readonly Frame[]>();

/** Frames made by spreading can each have a hidden class of their own, which makes a scan crawl. */
function ofOneShape(frames: readonly Frame[]): readonly Frame[] {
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

function misplacement(rectangle: Rectangle, image: Size): string | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'It has no size.';
  if (liesWithin(rectangle, image)) return undefined;
  return `It leaves the image, which is ${image.width} × ${image.height}.`;
}

/** On a grid, a far corner given for the size lands between cells, and so cuts nothing. */
function farCorner(
  { x, y, width, height }: Rectangle,
  touched: readonly Frame[],
): string | undefined {
  const slip = { x, y, width: width - x, height: height - y };
  const isSlip = touched.length > 1 && touched.some((frame) => sameRectangle(frame, slip));
  return isSlip ? 'It holds several sprites.' : undefined;
}

function miscut(
  rectangle: Rectangle,
  touched: readonly Frame[],
  inkIsKnown: boolean,
): string | undefined {
  const isHeld = (box: Rectangle): boolean => sharedArea(rectangle, box) === area(box);
  const inks = touching(
    rectangle,
    touched.flatMap(({ ink }) => ink ?? []),
  );
  if (inks.length === 0) {
    const isMeant = inkIsKnown ? touched.some(isHeld) : touched.length > 0;
    return isMeant ? undefined : 'It holds no sprite.';
  }
  const whole = inks.filter(isHeld);
  // Boxes overlap where a sword reaches over a neighbour, so nicking that one's box proves nothing.
  const isNicked = (ink: Rectangle): boolean =>
    sharedArea(rectangle, ink) < area(ink) / 2 && touching(ink, whole).length > 0;
  return inks.every((ink) => isHeld(ink) || isNicked(ink))
    ? undefined
    : 'It cuts through a sprite.';
}
