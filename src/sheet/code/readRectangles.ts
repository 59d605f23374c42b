import type { Rectangle, Size } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Grid } from '../pixels';
import { outlineOf } from './read/outline';
import { phaserCellsIn } from './read/phaserIndexes';
import { rectanglesIn } from './read/rectangles';
import { withColumnKeys } from './read/table';
import { tokensOf } from './read/tokens';

export type FoundRectangle = Rectangle &
  Pick<Frame, 'page'> &
  Partial<Pick<Frame, 'origin' | 'duration' | 'rotation'>>;

/**
 * The rectangles written in some code, in order. Phaser's frame indexes count in `grid` where the
 * text gives no frame size. Throws if there are more than a sheet may have frames.
 */
export function readRectangles(
  text: string,
  images: readonly Size[],
  grid?: Grid,
): FoundRectangle[] {
  const read = (comments: 'skip' | 'read'): FoundRectangle[] => {
    const entries = withColumnKeys(outlineOf(tokensOf(text, comments)));
    const root = { key: '', type: '', text: '', entries, startsLine: true };
    const written = rectanglesIn(root);
    const found = written.length > 0 || !images[0] ? written : phaserCellsIn(root, images[0], grid);
    return found.map((rectangle) => ({ page: 0, ...rectangle }));
  };
  // Comments are read only if the code itself has no rectangle.
  const inCode = read('skip');
  return inCode.length > 0 ? inCode : read('read');
}
