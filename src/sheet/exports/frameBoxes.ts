// The parts of a frame's plane that exports show, from the top left of its upright rectangle.

import { area, union, type Point, type Rectangle } from '../../domain/geometry';
import { uprightSize, type Frame } from '../../domain/sprite/Sheet';

/** A frame's cell, or what it was before an atlas trimmed it. Never empty. */
export function untrimmedBox(frame: Frame): Rectangle {
  const { x, y, ink, rotation, untrimmed } = frame;
  const stored = { x: 0, y: 0, ...uprightSize(frame) };
  let box = untrimmed ?? stored;
  // Some atlases give a source size that is too small for the art.
  if (ink) box = union(box, rotation ? stored : { ...ink, x: ink.x - x, y: ink.y - y });
  return area(box) > 0 ? box : { ...wholeOrigin(frame), width: 1, height: 1 };
}

/** What the frames cover when they all stand on one origin, at (0, 0). */
export function sharedBox(frames: readonly Frame[]): Rectangle {
  const drawn = frames.filter((frame) => area(frame) > 0);
  return (drawn.length > 0 ? drawn : frames)
    .map((frame) => {
      const [box, origin] = [untrimmedBox(frame), wholeOrigin(frame)];
      return { ...box, x: box.x - origin.x, y: box.y - origin.y };
    })
    .reduce(union);
}

export function wholeOrigin({ origin }: Frame): Point {
  return { x: Math.round(origin.x), y: Math.round(origin.y) };
}
