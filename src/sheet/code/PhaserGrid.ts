import { liesWithin, sameRectangle, type Rectangle, type Size } from '../../domain/geometry';
import type { Grid } from '../pixels';

/** Cells as `load.spritesheet` numbers them: row by row from 0, empty ones too. */
export class PhaserGrid {
  readonly count: number;
  readonly columns: number;

  constructor(
    image: Size,
    readonly cell: Size,
    readonly margin: number,
    readonly spacing: number,
  ) {
    const fit = (side: keyof Size): number =>
      Math.max(0, Math.floor((image[side] - margin + spacing) / (cell[side] + spacing)));
    this.columns = fit('width');
    this.count = this.columns * fit('height');
  }

  /** Phaser has one margin and one spacing for both directions, so not every grid has a match. */
  static matching(grid: Grid, image: Size): PhaserGrid | undefined {
    const { left: x, top: y, width, height, gapX, gapY } = grid;
    const first = { x, y, width, height };
    const samples = [first, { ...first, x: x + width + gapX }, { ...first, y: y + height + gapY }];
    return [Math.min(x, y), x % (width + gapX), y % (height + gapY)]
      .filter((margin) => margin >= 0)
      .flatMap((margin) => [gapX, gapY].map((gap) => new PhaserGrid(image, grid, margin, gap)))
      .find((match) => samples.every((cell) => !liesWithin(cell, image) || match.holds(cell)));
  }

  /** An index past the last cell gives a rectangle below the image. */
  cellAt(index: number): Rectangle {
    const { width, height } = this.cell;
    const columns = Math.max(1, this.columns);
    return {
      x: this.margin + (index % columns) * (width + this.spacing),
      y: this.margin + Math.floor(index / columns) * (height + this.spacing),
      width,
      height,
    };
  }

  indexOf({ x, y }: Rectangle): number {
    const column = Math.round((x - this.margin) / (this.cell.width + this.spacing));
    const row = Math.round((y - this.margin) / (this.cell.height + this.spacing));
    return row * this.columns + column;
  }

  holds(rectangle: Rectangle): boolean {
    const index = this.indexOf(rectangle);
    return index >= 0 && index < this.count && sameRectangle(this.cellAt(index), rectangle);
  }
}
