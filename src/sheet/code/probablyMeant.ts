import { area, clamp, sharedArea, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Bounds, Entry, Match } from './BoxTree';
import { FrameIndex } from './FrameIndex';
import { mayTouch, mostShared, touches } from './overlap';

/** How closely a rectangle must match a sprite once a common mistake is undone: 1 is exactly. */
const GOOD_MATCH = 0.75;

/** A rectangle that matches a sprite this closely is only slightly off, so no mistake is tried. */
const NEAR_MISS = 0.5;

/** The sprite that a common mistake explains, or else the most similar, or else the nearest. */
export function probablyMeant(rectangle: Rectangle, sprites: readonly Frame[]): Frame | undefined {
  const index = FrameIndex.of(sprites);
  const nearMiss = mostAlike(rectangle, index, NEAR_MISS).entry;
  if (nearMiss) return nearMiss.item;

  const { x, y, width, height } = rectangle;
  const corrected = [
    { x, y, width: width - x, height: height - y }, // The far corner for the size
    { x, y, width: width - x + 1, height: height - y + 1 }, // The last pixel for the size
    { x, y, width: height, height: width },
    { x: y, y: x, width, height },
    { x: x + width, y, width: -width, height }, // A negative width, to mirror it
  ]
    .map((candidate) => mostAlike(candidate, index, GOOD_MATCH))
    .reduce((a, b) => (!a.entry || b.score > a.score ? b : a));
  const meant =
    corrected.entry ?? mostAlike(rectangle, index, 0).entry ?? nearest(rectangle, index).entry;
  return meant?.item;
}

/** Of the sprites that it touches, by their rectangles or their ink, if any is alike enough. */
function mostAlike(
  rectangle: Rectangle,
  { rectangles, inks }: FrameIndex,
  score: number,
): Match<Frame> {
  const highestIn = (group: Bounds): number => {
    if (!mayTouch(rectangle, group)) return -Infinity;
    const shared = mostShared(rectangle, group);
    return shared / (area(rectangle) + Math.max(group.least.area, shared) - shared);
  };
  const scoreOf = ({ box, item }: Entry<Frame>): number =>
    touches(rectangle, box) && touches(rectangle, item) ? likeness(rectangle, box) : -Infinity;
  return inks.best(highestIn, scoreOf, rectangles.best(highestIn, scoreOf, { score }));
}

/** From 0 where they do not meet to 1 where they are the same. */
export function likeness(a: Rectangle, b: Rectangle): number {
  const shared = sharedArea(a, b);
  return shared / (area(a) + area(b) - shared);
}

/** By the distance between centres. */
function nearest(rectangle: Rectangle, { rectangles }: FrameIndex): Match<Frame> {
  const x = rectangle.x + rectangle.width / 2;
  const y = rectangle.y + rectangle.height / 2;
  const nearness = (toX: number, toY: number): number =>
    -((x - toX) * (x - toX) + (y - toY) * (y - toY));
  return rectangles.best(
    ({ least, most }) =>
      nearness(clamp(x, least.centreX, most.centreX), clamp(y, least.centreY, most.centreY)),
    ({ box }) => nearness(box.x + box.width / 2, box.y + box.height / 2),
  );
}
