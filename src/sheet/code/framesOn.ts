import type { Rectangle, Size } from '../../domain/geometry';
import { LIMITS } from '../limits';
import { PhaserGrid } from './PhaserGrid';
import type { CodePlace, FoundRectangle } from './Reading';

/** A place's rectangles. Without an image, a grid has only the cells that do not depend on its size. */
export function framesOn(
  { frames, grid }: Pick<CodePlace, 'frames' | 'grid'>,
  image: Size | undefined,
): readonly FoundRectangle[] {
  if (!grid) return frames;
  const { counts, margin = 0, spacing = 0, first = 0, row, details } = grid;
  const sideOf = (side: keyof Size, count = 0): number =>
    grid.cell?.[side] || Math.floor((image?.[side] ?? 0) / Math.max(1, count));
  const cell = { width: sideOf('width', counts?.columns), height: sideOf('height', counts?.rows) };
  if (cell.width < 1 || cell.height < 1) return [];
  const at = (column: number, row: number): Rectangle => ({
    x: margin + column * (cell.width + spacing),
    y: margin + row * (cell.height + spacing),
    ...cell,
  });
  const finish = (each: Rectangle): FoundRectangle => ({ ...each, page: 0, ...details });
  if (grid.cells) return grid.cells.map(({ column, row }) => finish(at(column, row)));
  if (!image) return grid.indexes || first > 0 ? [] : [finish(at(0, row ?? 0))];

  const all = new PhaserGrid(image, cell, margin, spacing);
  if (grid.indexes) return grid.indexes.map((index) => finish(all.cellAt(index)));
  // A cell that is larger than the image is still shown, so that it can be flagged.
  const count = Math.max(1, row === undefined ? all.count - first : all.columns);
  return Array.from({ length: Math.min(count, LIMITS.frames) }, (_, index) =>
    finish(row === undefined ? all.cellAt(first + index) : at(index, row)),
  );
}
