import { area, type Rectangle, type Size } from '../../domain/geometry';
import { LIMITS } from '../limits';
import { checkSize } from './image/checkSize';

export interface Layout {
  readonly size: Size;
  /** One for each picture, in their order. */
  readonly boxes: readonly Rectangle[];
}

interface Picture extends Size {
  readonly startsRow: boolean;
}

/** A row of this many pictures is never wrapped to make the sheet squarer. */
const SHORT_ROW = 16;

/** Places pictures side by side on one image, for a source that has no such image of its own. */
export function layOutRows(pictures: readonly Picture[]): Layout {
  const total = pictures.reduce((sum, picture) => sum + area(picture), 0);
  const widest = pictures.reduce((most, { width }) => Math.max(most, width), 0);
  const width = Math.min(Math.max(1.5 * Math.sqrt(total), SHORT_ROW * widest), LIMITS.side);
  const inRows = place(pictures, width);
  if (inRows.size.height <= LIMITS.side && area(inRows.size) <= LIMITS.pixels) return inRows;

  // The ends of the rows waste too much room.
  const unbroken = pictures.map((picture) => ({ ...picture, startsRow: false }));
  const dense = place(unbroken, Math.max(Math.sqrt(total), widest));
  checkSize(dense.size, 'With its frames side by side, it');
  return dense;
}

function place(pictures: readonly Picture[], mostWidth: number): Layout {
  const size = { width: 0, height: 0 };
  let [x, y] = [0, 0];
  const boxes = pictures.map(({ width, height, startsRow }) => {
    if (startsRow || x + width > mostWidth) [x, y] = [0, size.height];
    x += width;
    size.width = Math.max(size.width, x);
    size.height = Math.max(size.height, y + height);
    return { x: x - width, y, width, height };
  });
  return { size, boxes };
}
