import type { Size } from '../../geometry';
import type { Grid } from '../sheet';
import { cellSpan } from './cellSpan';
import { type Division, findDivisions, MOST_DAMAGE } from './divisions';
import { isCrowded, type Piece, usualMass } from './islands';
import { Profile } from './Profile';
import type { Runs } from './Runs';
import { groupBy, share } from './statistics';

type Lines = readonly [across: Division, down: Division];

/** The finest grid with one sprite to a cell, if the sheet has one. */
export function findGrid(ink: Runs, islands: readonly Piece[], fileName = ''): Grid | undefined {
  const [columns, rows] = Profile.of(ink);
  const named = sizeInName(fileName);
  const usual = usualMass(islands);
  const bodies = islands.filter(({ mass }) => mass >= usual / 8);

  const downs = findDivisions(rows);
  const candidates = findDivisions(columns)
    .flatMap((across) => downs.map((down): Lines => [across, down]))
    .slice(0, -1)
    .sort((a, b) => a[0].pitch * a[1].pitch - b[0].pitch * b[1].pitch);
  const found = candidates.find((lines) => holdsOneEach(lines, bodies));

  const mostDamage = found || bodies.length > 1 ? MOST_DAMAGE : Infinity;
  if (named && fits(named, columns, rows, mostDamage)) {
    const exact = (pitch: number): Division => ({ pitch, phase: 0, touching: true });
    if (holdsOneEach([exact(named.width), exact(named.height)], bodies)) {
      return { ...named, left: 0, top: 0, gapX: 0, gapY: 0 };
    }
  }
  if (!found) return undefined;
  const [x, y] = [
    cellSpan(columns, found[0], named?.width),
    cellSpan(rows, found[1], named?.height),
  ];
  if (!x || !y) return undefined;
  return { width: x.size, height: y.size, left: x.margin, top: y.margin, gapX: x.gap, gapY: y.gap };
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

function holdsOneEach([across, down]: Lines, bodies: readonly Piece[]): boolean {
  const strip = ({ pitch, phase }: Division, at: number): number =>
    Math.floor((at - phase) / pitch) + 1;
  const cells = groupBy(
    bodies,
    ({ x, y, width, height }) => (strip(down, y + height / 2) << 16) | strip(across, x + width / 2),
  );
  return share(cells, isCrowded) < 0.2;
}
