import { area, sharedArea, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';

/** How closely a rectangle must match a sprite once a common mistake is undone: 1 is exactly. */
const GOOD_MATCH = 0.75;

/** A rectangle that matches a sprite this closely is only slightly off, so no mistake is tried. */
const NEAR_MISS = 0.5;

interface Match {
  readonly sprite?: Frame;
  readonly score: number;
}

/** The sprite that a common mistake explains, or else the most similar, or else the nearest. */
export function probablyMeant(rectangle: Rectangle, sprites: readonly Frame[]): Frame | undefined {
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

/** The boxes that share some area with the rectangle. */
export function touching<Box extends Rectangle>(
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

/** From 0 where they do not meet to 1 where they are the same. */
function likeness(a: Rectangle, b: Rectangle): number {
  const shared = sharedArea(a, b);
  return shared / (area(a) + area(b) - shared);
}

/** Between their centres, squared. */
function distance(a: Rectangle, b: Rectangle): number {
  const across = a.x - b.x + (a.width - b.width) / 2;
  const down = a.y - b.y + (a.height - b.height) / 2;
  return across * across + down * down;
}
