import { median } from '../../domain/numbers';
import type { Division } from './divisions';
import { isCrowded, type Piece, usualMass, weighsAbout } from './islands';
import { groupBy, share } from './statistics';

export type Lines = readonly [across: Division, down: Division];

/** Where a body begins along one axis, and how long it is. */
type Extent = readonly [start: number, length: number];

export function holdsOneEach([across, down]: Lines, bodies: readonly Piece[]): boolean {
  const cells = groupBy(
    bodies,
    ({ x, y, width, height }) => (stripOf(down, [y, height]) << 16) | stripOf(across, [x, width]),
  );
  // Two pieces that touch may be a head and a trunk, unless the cell is long enough for several.
  const isLong = Math.max(across.pitch, down.pitch) > 2.2 * Math.min(across.pitch, down.pitch);
  const isClipped = ({ x, y, width, height }: Piece): boolean =>
    clips(across, [x, width]) || clips(down, [y, height]);
  const usual = usualMass(bodies);
  // A sprite may lose its hat now and then, but two whole sprites seldom share a cell.
  const holdsTwo = (cell: readonly Piece[]): boolean => {
    const whole = cell.filter((body) => weighsAbout(body, usual));
    return whole.length > 1 && isCrowded(whole, 1);
  };
  return (
    share(cells, holdsTwo) < 0.08 &&
    share(cells, (cell) => isCrowded(cell, isLong ? 0 : 1)) < 0.2 &&
    share(bodies, isClipped) < 0.3
  );
}

/** Sprites spaced by eye nearly repeat, but would jitter in cells: no side of them stays put. */
export function standSteadily(division: Division, extents: readonly Extent[]): boolean {
  const { pitch, phase } = division;
  const single = extents.filter(([, length]) => length <= pitch);
  const staysPut = (part: number): boolean => {
    const places = single.map(
      (extent) => extent[0] + part * extent[1] - phase - stripOf(division, extent) * pitch,
    );
    const usual = median(places);
    return share(places, (place) => Math.abs(place - usual) <= 0.5 + pitch / 40) >= 0.6;
  };
  return single.length === 0 || [0, 0.5, 1].some(staysPut);
}

function stripOf({ pitch, phase }: Division, [start, length]: Extent): number {
  return Math.floor((start + length / 2 - phase) / pitch) + 1;
}

/** Whether a line takes a slice off a body that is too short to be several frames. */
function clips({ pitch, phase, plain }: Division, [start, length]: Extent): boolean {
  const before = (((phase - start) % pitch) + pitch) % pitch;
  return (
    !plain &&
    length < 1.4 * pitch &&
    [before, before + pitch].some((at) => at > 2 && at < length - 2)
  );
}
