import type { Size } from '../../domain/geometry';
import type { Grid, Pixels } from '../pixels';
import { cellSpan, isExtruded } from './cellSpan';
import { type Division, findDivisions, isExact, MOST_DAMAGE } from './divisions';
import { holdsOneEach, type Lines, standSteadily } from './gridChecks';
import { type Piece, usualMass } from './islands';
import { Profile } from './Profile';
import { Repetition } from './Repetition';
import type { Runs } from './Runs';
import { isSpacedByEye } from './spacedByEye';
import { findSpeckGrid } from './speckGrid';

/** The finest grid with one sprite to a cell, if the sheet has one. */
export function findGrid(
  pixels: Pixels,
  ink: Runs,
  pieces: readonly Piece[],
  fileName: string,
): Grid | undefined {
  const [columns, rows] = Profile.of(ink);
  const [sideways, downwards] = Repetition.of(pixels);
  const named = sizeInName(fileName);
  const usual = usualMass(pieces);
  const bodies = pieces.filter(({ mass }) => mass >= usual / 8);

  const divisions = (
    profile: Profile,
    colours: Repetition,
    extent: (body: Piece) => [number, number],
  ): Division[] =>
    findDivisions(profile, colours).filter(
      (each) => isExact(profile, each) || standSteadily(each, bodies.map(extent)),
    );
  const downs = divisions(rows, downwards, ({ y, height }) => [y, height]);
  const candidates = divisions(columns, sideways, ({ x, width }) => [x, width])
    .flatMap((across) => downs.map((down): Lines => [across, down]))
    .slice(0, -1)
    .sort((a, b) => a[0].pitch * a[1].pitch - b[0].pitch * b[1].pitch);
  const finest = candidates
    .filter((lines) => holdsOneEach(lines, bodies))
    .map((lines) => layOut(lines, columns, rows, named))
    .find((grid) => grid !== undefined);
  const isNamed = ({ width, height }: Size): boolean =>
    width === named?.width && height === named.height;
  const found =
    findSpeckGrid(columns, rows, pieces) ??
    (finest && (isNamed(finest) || !isSpacedByEye(ink, finest)) ? finest : undefined);

  // Frames that fill their cells leave no sign of a grid, so there the name is simply believed.
  const isParted = found && fits(found, columns, rows, MOST_DAMAGE);
  const mostDamage = isParted || bodies.length > 1 ? MOST_DAMAGE : Infinity;
  if (!named || !fits(named, columns, rows, mostDamage)) return found;
  const isBelieved = holdsOneEach(
    [
      { pitch: named.width, phase: 0 },
      { pitch: named.height, phase: 0 },
    ],
    bodies,
  );
  return isBelieved ? { ...named, left: 0, top: 0, gapX: 0, gapY: 0 } : found;
}

function layOut(
  [across, down]: Lines,
  columns: Profile,
  rows: Profile,
  named?: Size,
): Grid | undefined {
  if (
    !named &&
    across.pitch === down.pitch &&
    isExtruded(columns, across) &&
    isExtruded(rows, down)
  ) {
    return { width: across.pitch - 2, height: down.pitch - 2, left: 1, top: 1, gapX: 2, gapY: 2 };
  }
  const [x, y] = [cellSpan(columns, across, named?.width), cellSpan(rows, down, named?.height)];
  return (
    x &&
    y && { width: x.size, height: y.size, left: x.margin, top: y.margin, gapX: x.gap, gapY: y.gap }
  );
}

function sizeInName(fileName: string): Size | undefined {
  const name = fileName.split(/[\\/]/).at(-1)!;
  const match = [...name.matchAll(/(?<!\d)(\d{1,5}) ?[x×] ?(\d{1,5})(?!\d)/gi)].at(-1);
  return match && { width: Number(match[1]), height: Number(match[2]) };
}

function fits(
  { width, height }: Size,
  columns: Profile,
  rows: Profile,
  mostDamage: number,
): boolean {
  const divides = (profile: Profile, pitch: number): boolean =>
    pitch >= 8 && profile.length % pitch === 0 && profile.damage(pitch, 0) < mostDamage;
  const isWholeImage = width === columns.length && height === rows.length;
  return !isWholeImage && divides(columns, width) && divides(rows, height);
}
