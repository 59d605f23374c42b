// The rules of checkRectangle as a plain scan of every frame: the oracle for its index.

import {
  area,
  liesWithin,
  sameRectangle,
  sharedArea,
  type Rectangle,
  type Size,
} from '../../../../src/domain/geometry';
import type { Frame } from '../../../../src/domain/sprite/Sheet';
import type { Finding } from '../../../../src/sheet/code/checkRectangle';

export function checkByScan(
  rectangle: Rectangle & { readonly page: number },
  frames: readonly Frame[],
  images: readonly Size[],
): Finding | undefined {
  const { page } = rectangle;
  const image = images[page];
  if (!image) return { problem: `The sheet has no page ${page}.` };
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

function checkBounds(rectangle: Rectangle, image: Size): string | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'It has no size.';
  if (liesWithin(rectangle, image)) return undefined;
  return `It leaves the image, which is ${image.width} × ${image.height}.`;
}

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

const GOOD_MATCH = 0.75;

const NEAR_MISS = 0.5;

interface Match {
  readonly sprite?: Frame;
  readonly score: number;
}

function probablyMeant(rectangle: Rectangle, sprites: readonly Frame[]): Frame | undefined {
  const asWritten = mostAlike(rectangle, sprites);
  if (asWritten.score >= NEAR_MISS) return asWritten.sprite;

  const { x, y, width, height } = rectangle;
  const corrected = [
    { x, y, width: width - x, height: height - y }, // The far corner for the size
    { x, y, width: width - x + 1, height: height - y + 1 }, // The last pixel for the size
    { x, y, width: height, height: width },
    { x: y, y: x, width, height },
    { x: x + width, y, width: -width, height }, // A negative width, to mirror it
  ]
    .map((candidate) => mostAlike(candidate, sprites))
    .reduce((a, b) => (b.score > a.score ? b : a));
  if (corrected.score >= GOOD_MATCH) return corrected.sprite;
  return asWritten.sprite ?? best(sprites, (sprite) => -distance(rectangle, sprite)).sprite;
}

function touching<Box extends Rectangle>(
  { x, y, width, height }: Rectangle,
  boxes: readonly Box[],
): Box[] {
  if (width <= 0 || height <= 0) return [];
  const right = x + width;
  const bottom = y + height;
  return boxes.filter(
    (box) => box.y < bottom && y < box.y + box.height && box.x < right && x < box.x + box.width,
  );
}

function mostAlike(rectangle: Rectangle, sprites: readonly Frame[]): Match {
  return best(touching(rectangle, sprites), (sprite) =>
    Math.max(likeness(rectangle, sprite), likeness(rectangle, sprite.ink ?? sprite)),
  );
}

function best(sprites: readonly Frame[], rate: (sprite: Frame) => number): Match {
  let leader: Match = { score: -Infinity };
  for (const sprite of sprites) {
    const score = rate(sprite);
    if (score > leader.score) leader = { sprite, score };
  }
  return leader;
}

function likeness(a: Rectangle, b: Rectangle): number {
  const shared = sharedArea(a, b);
  return shared / (area(a) + area(b) - shared);
}

function distance(a: Rectangle, b: Rectangle): number {
  const across = a.x - b.x + (a.width - b.width) / 2;
  const down = a.y - b.y + (a.height - b.height) / 2;
  return across * across + down * down;
}
