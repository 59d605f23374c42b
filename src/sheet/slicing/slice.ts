import type { Rectangle, Size } from '../../domain/geometry';
import type { Sheet } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import type { Grid, Pixels } from '../pixels';
import { arrange } from './arrange';
import { findArt } from './art';
import { type Background, findBackground, removeBackground } from './background';
import { chooseCuts, type Stated } from './chooseCuts';
import { framesOfCells } from './frames';
import { cellsOf } from './grids';
import { withLikePoses } from './likePoses';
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

/** Finds the frames of a sheet, and leaves its pixels with the background removed. */
export function slice(pixels: Pixels, options: SliceOptions = {}): SlicedSheet {
  const background = findBackground(pixels, options.colours);
  const painted = removeBackground(pixels, background);
  const ink = Runs.ofInk(pixels);
  if (ink.count === 0) throw new BlankImage('The image is blank: it has nothing but background.');
  const chosen = options.grid && cutGrid(ink, options.grid);
  const sheetOf = ({ frames, grid }: Cut): Omit<SlicedSheet, 'background'> =>
    grid ? { ...arrange(frames, true), grid } : withLikePoses(pixels, arrange(frames, false));
  try {
    const stated = [options.size, sizeInName(options.fileName ?? '')].filter((size) => !!size);
    const { cuts, isUnsure } = chooseCuts(findArt(pixels, ink, background), painted, stated);
    // Set by the user, a grid would take in the labels too.
    const offered = cuts.map(({ frames, grid }) =>
      grid && cellsOf(ink, grid).length === frames.length ? { frames, grid } : { frames },
    );
    return { ...sheetOf(chosen ?? cuts[0]!), background, cuts: offered, isUnsure };
  } catch (error) {
    if (!chosen) throw error;
    return { ...sheetOf(chosen), background, cuts: [] };
  }
}

function sizeInName(fileName: string): Stated | undefined {
  const name = fileName.split(/[\\/]/).at(-1)!;
  const match = [...name.matchAll(/(?<!\d)(\d{1,5}) ?[x×] ?(\d{1,5})(?!\d)/gi)].at(-1);
  const [width, height] = [Number(match?.[1]), Number(match?.[2])];
  // Smaller numbers count tiles or frames, as in "house_2x2.png".
  return width >= 8 && height >= 8 ? { width, height, isInName: true } : undefined;
}

export function cutGrid(ink: Runs, grid: Grid, room?: Rectangle): Cut {
  const cells = cellsOf(ink, grid, room);
  if (cells.length === 0) throw new Error('No cell of that grid has anything in it.');
  return { frames: framesOfCells(ink, cells), grid };
}
