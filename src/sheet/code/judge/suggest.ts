import { area, clamp, sameRectangle, sharedArea } from '../../../domain/geometry';
import type { Rectangle, Size } from '../../../domain/geometry';
import { pageOf } from '../checkRectangle';
import { FrameIndex } from '../FrameIndex';
import { likeness, probablyMeant } from '../probablyMeant';
import { cornerAsSize, inspect, isMuchLonger, type Contents, type JudgedImage } from './inspect';

/**
 * What a faulty rectangle was probably meant to be, the likeliest first. `cells` are the file's
 * rectangles of its size that hold one whole sprite.
 */
export function suggest(
  { box, kind, nudged }: Contents,
  image: JudgedImage,
  cells: readonly Rectangle[],
): Rectangle[] {
  const corner = cornerAsSize(box, image);
  if (corner) return [corner];
  const frame = probablyMeant(box, pageOf(image.frames, 0).sprites);
  const own = frame && closerInSize(box, frame, frame.ink ?? frame);
  if (kind === 'leaves') {
    const inside = clip(box, image.pixels);
    // It may repeat the image on purpose, and points to no one sprite.
    if (area(inside) === area(image.pixels) && area(box) > 2 * area(inside)) return [];
    const isUnlike = !own || isMuchLonger(own, box) || likeness(own, inside) < 0.25;
    if (isUnlike && sharedArea(box, inside) >= area(box) / 2) return [inside];
  }
  if (nudged && (!own || likeness(own, nudged) < 0.5 || isMuchLonger(own, box))) return [nudged];
  if (!own || (kind !== 'noSize' && !mayBeMeant(own, box))) return [];
  const hasItsSize = own.width === box.width && own.height === box.height;
  const cell = hasItsSize ? undefined : cellAround(frame.ink ?? frame, box, image, cells);
  if (!cell) return sameRectangle(own, box) ? [] : [own];
  // If the sprite is already whole, moving the rectangle would move it in the game.
  return sharedArea(box, own) === area(own) && kind === 'leaves' ? [own, cell] : [cell, own];
}

/** Where the file's rectangles leave room around their sprites, a fix keeps the size. */
function cellAround(
  ink: Rectangle,
  box: Rectangle,
  image: JudgedImage,
  cells: readonly Rectangle[],
): Rectangle | undefined {
  const index = FrameIndex.of(image.frames);
  const isRoomy = cells.some((cell) => !index.hasFrameAt(cell));
  if (!isRoomy || ink.width > box.width || ink.height > box.height) return undefined;
  const along = (start: 'x' | 'y', length: 'width' | 'height'): number => {
    const size = box[length];
    const low = Math.max(0, ink[start] + ink[length] - size);
    const high = Math.min(ink[start], image.pixels[length] - size);
    // In line with another cell if that will do, and else moved as little as possible.
    const lined = cells.map((cell) => high - ((((high - cell[start]) % size) + size) % size));
    const starts = [...cells.map((cell) => cell[start]), ...lined];
    return starts.find((at) => at >= low && at <= high) ?? clamp(box[start], low, high);
  };
  const cell = { ...box, x: along('x', 'width'), y: along('y', 'height') };
  return inspect(cell, image).kind === 'one' ? cell : undefined;
}

/** Whether a slip could have made so small a rectangle of this sprite. */
export function mayBeMeant(sprite: Size, box: Size): boolean {
  return (
    area(sprite) <= 4 * area(box) || sprite.width === box.width || sprite.height === box.height
  );
}

function closerInSize(box: Size, a: Rectangle, b: Rectangle): Rectangle {
  const gap = ({ width, height }: Size): number =>
    Math.abs(width - box.width) + Math.abs(height - box.height);
  return gap(b) < gap(a) ? b : a;
}

function clip(box: Rectangle, image: Size): Rectangle {
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const width = Math.min(box.x + box.width, image.width) - x;
  return { x, y, width, height: Math.min(box.y + box.height, image.height) - y };
}
