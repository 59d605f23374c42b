// What thumbnails and hovers agree on.

import { framesOf, Pictures, type Picture } from '../../../sheet/code/picture/pictures';
import type { Appearance } from '../../../sheet/code/picture/svg';
import type { FoundRectangle } from '../../../sheet/code/Reading';
import type { Pixels } from '../../../sheet/pixels';
import { inkBounds } from '../../../sheet/slicing/inkBounds';
import type { LocatedPlace, SourceFile } from '../SourceFile';
import { MOST_STEPS } from './drawPictures';

const pictures = new WeakMap<SourceFile, Pictures<LocatedPlace>>();

export function picturesOf(file: SourceFile): Pictures<LocatedPlace> {
  const known = pictures.get(file) ?? new Pictures(file.places);
  pictures.set(file, known);
  return known;
}

/** The frames that a picture plays. A grid's unused cells would make it blink. */
export function stepsOf(
  picture: Picture<LocatedPlace>,
  image: Pixels,
  appearance: Appearance,
): FoundRectangle[] {
  const { grid } = picture.places[0];
  const [frames, most] = [framesOf(picture), appearance.reduceMotion === 'on' ? 1 : MOST_STEPS];
  const steps: FoundRectangle[] = [];
  for (const frame of frames) {
    if (grid && !grid.indexes && !inkBounds(image, frame)) continue;
    if (steps.push(frame) === most) break;
  }
  return steps.length > 0 ? steps : frames.slice(0, 1);
}
