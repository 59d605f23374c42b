import { LIMITS } from '../../limits';

export function checkRectangleCount(count: number): void {
  if (count > LIMITS.frames) {
    throw new Error(`The selection holds more than ${LIMITS.frames} rectangles.`);
  }
}

/** Like `flatMap`, but it throws as soon as there are too many. */
export function collectRectangles<Part, Found>(
  parts: readonly Part[],
  read: (part: Part) => readonly Found[],
): Found[] {
  let count = 0;
  return parts.flatMap((part) => {
    const found = read(part);
    checkRectangleCount((count += found.length));
    return found;
  });
}
