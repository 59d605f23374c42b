import { area, clamp, liesWithin, type Point, type Size } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { frameLabel, WHOLE_PAGE } from './atlas';

/** Exporters that scale or round can overshoot the image by this much. */
const MAX_OVERSHOOT = 1;

/** Clips frames that barely leave their page, and refuses any that leave it by more. */
export function fitFrames(
  frames: readonly Frame[],
  pages: readonly (Size & { readonly name: string })[],
): Frame[] {
  return frames.map((frame, index) => {
    const page = pages[frame.page]!;
    if (frame.width === WHOLE_PAGE.width) {
      const origin = { x: page.width / 2, y: page.height / 2 };
      return { ...frame, width: page.width, height: page.height, origin };
    }
    if (liesWithin(frame, page)) return frame;
    const { x, y, width, height, origin, untrimmed, rotation = 0 } = frame;
    const left = clamp(x, 0, page.width);
    const top = clamp(y, 0, page.height);
    const right = clamp(x + width, 0, page.width);
    const bottom = clamp(y + height, 0, page.height);
    const clipped = { ...frame, x: left, y: top, width: right - left, height: bottom - top };
    if (area(frame) === 0) return clipped;

    // In clockwise order from the left, so each quarter turn shifts the index by one.
    const cuts = [left - x, top - y, x + width - right, y + height - bottom];
    if (Math.max(...cuts) > MAX_OVERSHOOT) {
      throw new Error(
        `${frameLabel(frame.name, index)} (${width}×${height} at ${x}, ${y}) lies outside ` +
          `${page.name}, which is ${page.width}×${page.height} pixels.`,
      );
    }
    const turns = rotation / 90;
    const shifted = (point: Point): Point => ({
      x: point.x - cuts[turns]!,
      y: point.y - cuts[(turns + 1) % 4]!,
    });
    return {
      ...clipped,
      origin: shifted(origin),
      ...(untrimmed && { untrimmed: { ...untrimmed, ...shifted(untrimmed) } }),
    };
  });
}
