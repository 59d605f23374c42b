import {
  area,
  liesWithin,
  sameRectangle,
  sharedArea,
  union,
  type Rectangle,
  type Size,
} from '../../geometry';
import type { Frame } from '../sheet';

export interface Finding {
  /** A sentence for the user. */
  readonly problem: string;
  /** The rectangle that was probably meant, on the same page. */
  readonly meant?: Rectangle;
}

/** How well a slip of the pen must explain a rectangle to be believed: 1 is exactly. */
const CONVINCING = 0.75;

/** What is wrong with a rectangle that someone wrote for this sheet, if anything. */
export function checkRectangle(
  rectangle: Rectangle & { readonly page: number },
  frames: readonly Frame[],
  images: readonly Size[],
): Finding | undefined {
  const image = images[rectangle.page];
  if (!image) return { problem: `The sheet has no page ${rectangle.page}.` };
  const onPage = frames.filter(({ page }) => page === rectangle.page);
  if (onPage.some((frame) => sameRectangle(frame, rectangle))) return undefined;

  // Where no frame has ink it is unknown; elsewhere a frame without it is empty.
  const inked = onPage.filter(({ ink }) => ink);
  const sprites = inked.length > 0 ? inked : onPage;
  const problem = problemWith(rectangle, image, onPage, sprites);
  if (problem === undefined) return undefined;
  const meant = probablyMeant(rectangle, sprites);
  if (!meant) return { problem };
  const { x, y, width, height } = meant;
  return { problem, meant: { x, y, width, height } };
}

function problemWith(
  rectangle: Rectangle,
  image: Size,
  frames: Frame[],
  sprites: Frame[],
): string | undefined {
  if (rectangle.width <= 0 || rectangle.height <= 0) return 'It has no size.';
  if (!liesWithin(rectangle, image))
    return `It leaves the image, which is ${image.width} × ${image.height}.`;

  const touched = sprites.filter((sprite) => sharedArea(rectangle, sprite.ink ?? sprite) > 0);
  if (touched.length === 0) {
    return frames.some((frame) => holds(rectangle, frame)) ? undefined : 'It holds no sprite.';
  }
  const inks = touched.flatMap(({ ink }) => ink ?? []);
  const whole = inks.filter((ink) => holds(rectangle, ink));
  // Boxes overlap where a sword reaches over a neighbour: taking one sprite whole cuts nothing.
  const taken = whole.length > 0 ? whole.reduce(union) : undefined;
  const isCut = (ink: Rectangle): boolean =>
    !holds(rectangle, ink) && !(taken && sharedArea(taken, ink) > 0 && whole.length === 1);
  return inks.some(isCut) ? 'It cuts through a sprite.' : undefined;
}

function probablyMeant(rectangle: Rectangle, sprites: readonly Frame[]): Frame | undefined {
  const { x, y, width, height } = rectangle;
  const slips = [
    { x, y, width: width - x, height: height - y }, // The far corner for the size
    { x, y, width: width - x + 1, height: height - y + 1 }, // The last pixel for the size
    { x, y, width: height, height: width },
    { x: y, y: x, width, height },
    { x: x + width, y, width: -width, height }, // A negative width, to mirror it
  ];
  const asWritten = best(sprites, (sprite) => likeness(rectangle, sprite));
  const slipped = slips
    .map((slip) => best(sprites, (sprite) => likeness(slip, sprite)))
    .reduce((a, b) => (b.score > a.score ? b : a));
  if (asWritten.score < CONVINCING && slipped.score >= CONVINCING) return slipped.sprite;
  return asWritten.score > 0
    ? asWritten.sprite
    : best(sprites, (sprite) => -distance(rectangle, sprite)).sprite;
}

function best(
  sprites: readonly Frame[],
  rate: (sprite: Frame) => number,
): { sprite?: Frame; score: number } {
  let leader: { sprite?: Frame; score: number } = { score: -Infinity };
  for (const sprite of sprites) {
    const score = rate(sprite);
    if (score > leader.score) leader = { sprite, score };
  }
  return leader;
}

/** From 0 where they do not meet to 1 for the sprite's frame or its ink exactly. */
function likeness(rectangle: Rectangle, sprite: Frame): number {
  return Math.max(overlap(rectangle, sprite), sprite.ink ? overlap(rectangle, sprite.ink) : 0);
}

function overlap(a: Rectangle, b: Rectangle): number {
  const shared = sharedArea(a, b);
  return shared === 0 ? 0 : shared / (area(a) + area(b) - shared);
}

/** Between their centres, squared. */
function distance(a: Rectangle, b: Rectangle): number {
  return (a.x - b.x + (a.width - b.width) / 2) ** 2 + (a.y - b.y + (a.height - b.height) / 2) ** 2;
}

function holds(outer: Rectangle, inner: Rectangle): boolean {
  return sharedArea(outer, inner) === area(inner);
}
