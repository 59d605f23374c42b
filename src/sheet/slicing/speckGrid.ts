import type { Grid } from '../pixels';
import { massOf, type Piece, typical } from './islands';
import type { Profile } from './Profile';

const LARGEST_SPECK = 10;
const SMALLEST_PITCH = 6;

/**
 * The grid of an effect that has no body, only a cloud of specks in each cell. Almost any line
 * misses specks, so the lines must keep clear of them, with a cloud midway between each two.
 */
export function findSpeckGrid(
  columns: Profile,
  rows: Profile,
  pieces: readonly Piece[],
): Grid | undefined {
  const speck = typical(pieces, ({ width, height }) => Math.max(width, height));
  if (speck > LARGEST_SPECK) return undefined;
  const [widths, heights] = [cloudPitches(columns), cloudPitches(rows)];
  const side = widths.find((pitch) => heights.includes(pitch));
  const [width, height] = [side ?? widths[0], side ?? heights[0]];
  if (!width || !height) return undefined;
  const count = (columns.length / width) * (rows.length / height);
  const holdsClouds =
    count > 1 &&
    pieces.length >= 2 * count &&
    massOf(pieces) < 0.2 * columns.length * rows.length &&
    Math.max(width, height) <= 2 * Math.min(width, height) &&
    Math.min(width, height) >= 3 * speck;
  return holdsClouds ? { width, height, left: 0, top: 0, gapX: 0, gapY: 0 } : undefined;
}

/** Finest first. */
function cloudPitches(profile: Profile): number[] {
  const pitches: number[] = [];
  for (let pitch = SMALLEST_PITCH; pitch <= profile.length; pitch++) {
    if (profile.length % pitch === 0 && partsClouds(profile, pitch)) pitches.push(pitch);
  }
  return pitches;
}

function partsClouds({ ink }: Profile, pitch: number): boolean {
  let [total, onLines, offCentre, empty] = [0, 0, 0, 0];
  for (let line = 0; line < ink.length; line += pitch) {
    let [mass, moment] = [0, 0];
    for (let at = 0; at < pitch; at++) {
      mass += ink[line + at]!;
      moment += ink[line + at]! * ((at + 0.5) / pitch - 0.5);
    }
    total += mass;
    onLines += ink[line]! + ink[line + pitch - 1]!;
    offCentre += Math.abs(moment);
    if (mass === 0) empty += pitch;
  }
  // Evenly strewn specks would put 2 / pitch of their ink beside the lines.
  return onLines < (0.3 * total) / pitch && offCentre < 0.17 * total && empty < ink.length / 4;
}
