import type { Grid, Pixels, Sheet } from '../sheet';
import { arrange } from './arrange';
import { type Background, findBackground, removeBackground } from './background';
import { findGrid } from './findGrid';
import { cellsOf, framesOfCells, framesOfSprites } from './frames';
import { gatherSprites } from './gatherSprites';
import { findIslands, findRegions } from './islands';
import { Runs } from './Runs';

export interface SliceOptions {
  /** A size in it, as in "run-32x48.png", is taken for the cells' when it fits. */
  readonly fileName?: string;
  /** The background colours that the user picked. */
  readonly colours?: readonly number[];
  /** The grid that the user set. */
  readonly grid?: Grid;
}

export interface SlicedSheet extends Sheet {
  readonly background: Background;
  /** Present when every frame is one of its cells. */
  readonly grid?: Grid;
}

/** Finds the frames of a sheet, and leaves its pixels with the background removed. */
export function slice(pixels: Pixels, options: SliceOptions = {}): SlicedSheet {
  const background = findBackground(pixels, options.colours);
  removeBackground(pixels, background);
  const ink = Runs.ofInk(pixels);
  if (ink.count === 0) throw new Error('The image is blank: it has nothing but background.');
  const islands = findIslands(ink, findRegions(ink, 'corners'));
  const grid = options.grid ?? findGrid(ink, islands, options.fileName);
  if (!grid) return { ...arrange(framesOfSprites(ink, gatherSprites(islands)), false), background };
  const cells = cellsOf(ink, grid);
  if (cells.length === 0) throw new Error('No cell of that grid has anything in it.');
  return { ...arrange(framesOfCells(ink, cells), true), background, grid };
}
