import type { Rectangle, Size } from '../../domain/geometry';
import type { Frame, Sheet } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import type { Grid, Pixels } from '../pixels';
import { arrange } from './arrange';
import { type Art, findArt } from './art';
import { type Background, findBackground, removeBackground } from './background';
import { findGrid } from './findGrid';
import { framesOfCells, framesOfSprites } from './frames';
import { gatherSprites } from './gatherSprites';
import { cellsOf, gridThrough, tightened } from './grids';
import { withLikePoses } from './likePoses';
import { occupiedCells, spritesOutside } from './paintedCells';
import { Runs } from './Runs';

export interface SliceOptions {
  /** A size in it, as in "run-32x48.png", is taken for the cells' when it fits. */
  readonly fileName?: string;
  /** Likewise, and before the name's. */
  readonly size?: Size;
  /** The background colours that the user picked. */
  readonly colours?: readonly number[];
  /** The grid that the user set. */
  readonly grid?: Grid;
}

export interface SlicedSheet extends Sheet {
  readonly background: Background;
  /** Present when every frame is one of its cells. */
  readonly grid?: Grid;
  readonly cuts?: readonly Cut[];
  readonly isUnsure?: boolean;
}

export class BlankImage extends Error {}

type Arranged = Omit<SlicedSheet, 'background'>;

/** Finds the frames of a sheet, and leaves its pixels with the background removed. */
export function slice(pixels: Pixels, options: SliceOptions = {}): SlicedSheet {
  const background = findBackground(pixels, options.colours);
  const painted = removeBackground(pixels, background);
  const ink = Runs.ofInk(pixels);
  if (ink.count === 0) throw new BlankImage('The image is blank: it has nothing but background.');
  const name = options.size ? `${options.size.width}x${options.size.height}` : options.fileName;
  const chosen = options.grid && cutGrid(ink, options.grid);
  try {
    const art = findArt(pixels, ink, background);
    const best = cut(pixels, art, painted, name);
    const loose = best.grid && arrange(framesOfSprites(art.ink, gatherSprites(art.pieces)), false);
    const cuts = [best, ...(loose ? [loose] : [])].map(({ frames, grid }: Cut) => ({
      frames,
      ...(grid && { grid }),
    }));
    const isUnsure = cuts.some(({ frames }) => frames.length !== best.frames.length);
    return { ...(chosen ?? best), background, cuts, isUnsure };
  } catch (error) {
    if (!chosen) throw error;
    return { ...chosen, background, cuts: [] };
  }
}

/** Takes the artist's cells where there are any, painted or implied, and else each sprite's box. */
function cut(pixels: Pixels, art: Art, painted: readonly Rectangle[], fileName = ''): Arranged {
  const { ink, pieces } = art;
  const cells = occupiedCells(painted, pieces);
  if (cells.length > 0) {
    const strays = framesOfSprites(ink, spritesOutside(cells, pieces));
    const grid = strays.length === 0 ? gridThrough(cells) : undefined;
    const frames = [...framesOfCells(ink, cells), ...strays];
    return grid ? { ...arrange(frames, true), grid } : arrangeLoose(pixels, frames);
  }
  const grid = clearOfLabels(art, findGrid(pixels, ink, pieces, fileName));
  return grid
    ? cutGrid(ink, grid)
    : arrangeLoose(pixels, framesOfSprites(ink, gatherSprites(pieces)));
}

function arrangeLoose(pixels: Pixels, frames: readonly Frame[]): Sheet {
  return withLikePoses(pixels, arrange(frames, false));
}

/** A label inside a cell would be shown as part of the frame. */
function clearOfLabels({ ink, labels }: Art, grid: Grid | undefined): Grid | undefined {
  if (!grid || !labels) return grid;
  const isClear = (each: Grid): boolean =>
    !cellsOf(ink, each).some((cell) => labels.hasAnyIn(cell));
  return [grid, tightened(ink, grid)].find(isClear);
}

function cutGrid(ink: Runs, grid: Grid): Arranged {
  const cells = cellsOf(ink, grid);
  if (cells.length === 0) throw new Error('No cell of that grid has anything in it.');
  return { ...arrange(framesOfCells(ink, cells), true), grid };
}
