import type { Size } from '../domain/geometry';

/** RGBA with straight alpha, row by row, as in a canvas's ImageData. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** Cells of one size: the first begins at (`left`, `top`), and gaps lie between them. */
export interface Grid extends Size {
  readonly left: number;
  readonly top: number;
  readonly gapX: number;
  readonly gapY: number;
}
