import type { Rectangle } from '../../domain/geometry';
import { uprightSize, type Frame } from '../../domain/sprite/Sheet';
import { blankPixels, wordsOf, type Pixels } from '../pixels';
import { sharedBox, wholeOrigin } from './frameBoxes';

/** The frame upright and enlarged, as seen through a box that is counted from its top left. */
export function drawFrame(
  pages: readonly Pixels[],
  frame: Frame,
  box: Rectangle,
  scale = 1,
): Pixels {
  const page = pages[frame.page]!;
  const picture = blankPixels({ width: box.width * scale, height: box.height * scale });
  const [from, to] = [wordsOf(page), wordsOf(picture)];
  const [toRight, toBottom] = [frame.width - 1, (frame.height - 1) * page.width];
  // Where the upright picture's first pixel is stored, and how far it is to the next ones.
  const { first, across, down } = {
    0: { first: 0, across: 1, down: page.width },
    90: { first: toRight, across: page.width, down: -1 },
    180: { first: toRight + toBottom, across: -1, down: -page.width },
    270: { first: toBottom, across: -page.width, down: 1 },
  }[frame.rotation ?? 0];
  const start = frame.y * page.width + frame.x + first;

  const { width, height } = uprightSize(frame);
  const [left, right] = [Math.max(box.x, 0), Math.min(box.x + box.width, width)];
  for (let y = Math.max(box.y, 0); y < Math.min(box.y + box.height, height); y++) {
    const row = (y - box.y) * scale * picture.width;
    let at = row + (left - box.x) * scale;
    for (let x = left; x < right; x++) {
      const pixel = from[start + y * down + x * across]!;
      for (let copy = 0; copy < scale; copy++) to[at++] = pixel;
    }
    for (let copy = 1; copy < scale; copy++) {
      to.copyWithin(row + copy * picture.width, row, row + picture.width);
    }
  }
  return picture;
}

/** Pictures of one size with the frames' origins on one point, drawn one at a time. */
export function* drawSteps(
  pages: readonly Pixels[],
  frames: readonly Frame[],
  scale: number,
): Generator<[step: number, picture: Pixels]> {
  const box = sharedBox(frames);
  for (const [step, frame] of frames.entries()) {
    const { x, y } = wholeOrigin(frame);
    yield [step, drawFrame(pages, frame, { ...box, x: box.x + x, y: box.y + y }, scale)];
  }
}
