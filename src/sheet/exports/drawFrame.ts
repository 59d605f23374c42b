import type { Rectangle } from '../../domain/geometry';
import { uprightSize, type Frame } from '../../domain/sprite/Sheet';
import { blankPixels, uprightSteps, wordsOf, type Pixels } from '../pixels';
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
  const { first, across, down } = uprightSteps(page, frame, frame.rotation ?? 0);

  const { width, height } = uprightSize(frame);
  const [left, right] = [Math.max(box.x, 0), Math.min(box.x + box.width, width)];
  for (let y = Math.max(box.y, 0); y < Math.min(box.y + box.height, height); y++) {
    const row = (y - box.y) * scale * picture.width;
    let at = row + (left - box.x) * scale;
    for (let x = left; x < right; x++) {
      const pixel = from[first + y * down + x * across]!;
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
