import type { Size } from '../../domain/geometry';
import { LIMITS } from '../limits';
import { PhaserGrid } from './PhaserGrid';
import type { CodePlace, FoundRectangle } from './Reading';

/** A place's rectangles. Without an image, a grid has its first cell at most. */
export function framesOn(
  { frames, grid }: Pick<CodePlace, 'frames' | 'grid'>,
  image: Size | undefined,
): readonly FoundRectangle[] {
  if (!grid) return frames;
  const { counts, margin = 0, spacing = 0, indexes, details } = grid;
  if (!image) return grid.cell && !indexes ? [{ x: margin, y: margin, ...grid.cell, page: 0 }] : [];
  const cell = grid.cell ?? {
    width: Math.floor(image.width / (counts?.columns ?? 1)),
    height: Math.floor(image.height / (counts?.rows ?? 1)),
  };
  if (cell.width < 1 || cell.height < 1) return [];
  const cells = new PhaserGrid(image, cell, margin, spacing);
  // A cell that is larger than the image is still shown, so that it can be flagged.
  const length = Math.min(Math.max(1, cells.count), LIMITS.frames);
  return (indexes ?? Array.from({ length }, (_, index) => index)).map((index) => ({
    ...cells.cellAt(index),
    page: 0,
    ...details,
  }));
}
