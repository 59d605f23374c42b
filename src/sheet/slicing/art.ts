import type { Pixels } from '../pixels';
import type { Background } from './background';
import { findIslands, findRegions, type Piece } from './islands';
import { findLabels } from './labels';
import type { Runs } from './Runs';
import { splitClumps } from './splitClumps';

/** What a sheet shows, with its writing set apart. */
export interface Art {
  readonly ink: Runs;
  /** Bodies, and whatever floats around them. */
  readonly pieces: readonly Piece[];
  readonly labels?: Runs;
}

export function findArt(pixels: Pixels, ink: Runs, background: Background): Art {
  const regions = findRegions(ink, 'corners');
  const islands = findIslands(ink, regions);
  const labels = findLabels(pixels, islands, background);
  const drawn = islands.filter(({ id }) => !labels.has(id));
  const pieces = splitClumps({ pixels, ink, regions }, drawn);
  if (labels.size === 0) return { ink, pieces };
  const whole = { x: 0, y: 0, ...ink.size };
  const isLabel = (run: number): boolean => labels.has(regions.ofRun[run]!);
  return {
    ink: ink.within(whole, (run) => !isLabel(run)),
    pieces,
    labels: ink.within(whole, isLabel),
  };
}
