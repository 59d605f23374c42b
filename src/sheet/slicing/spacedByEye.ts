import { area, clamp, type Point, type Rectangle } from '../../domain/geometry';
import { median } from '../../domain/numbers';
import type { Grid } from '../pixels';
import { cellsOf } from './grids';
import { findFooting } from './origin';
import type { Runs } from './Runs';
import { groupBy, share, sum } from './statistics';

/** A sprite, and where it stands from the top left of its cell. */
interface Pose extends Point {
  readonly cell: Rectangle;
  readonly mass: number;
  /** The same for two copies of one drawing. */
  readonly shape: string;
}

const SHORTEST_LINE = 5;
/** Only this many cells are examined, or fewer if they are large. */
const SAMPLE = { most: 400, fewest: 64, pixels: 2_000_000 };

/**
 * Whether the sprites only happen to fit the grid. An artist moves a body smoothly, or as its pose
 * changes, and differently in each row. Spacing that is not the grid's makes it creep across the
 * cells of the whole sheet, or jolts copies of one drawing to and fro.
 */
export function isSpacedByEye(ink: Runs, grid: Grid): boolean {
  const count = clamp(SAMPLE.pixels / area(grid), SAMPLE.fewest, SAMPLE.most);
  const cells = cellsOf(ink, grid).slice(0, count);
  if (cells.length < 8) return false;
  const poses = cells.map((cell) => poseIn(ink, cell));
  const usual = median(poses.map(({ mass }) => mass));
  // An effect that grows and fades has no body to judge by.
  if (share(poses, ({ mass }) => mass > usual / 1.5 && mass < usual * 1.5) < 0.8) return false;
  const lines = (along: keyof Point, across: keyof Point): number[][] =>
    groupBy(poses, ({ cell }) => cell[across])
      .filter((line) => line.length >= SHORTEST_LINE)
      .map((line) => line.map((pose) => pose[along]));
  const [rows, columns] = [lines('x', 'y'), lines('y', 'x')];
  // One row alone may be a shudder, and copies at different heights may be a jump.
  const wobbles = rows.length > 1 && copiesStray(poses);
  return drift(rows) || drift(columns) || (wobbles && jolt(rows));
}

function poseIn(ink: Runs, cell: Rectangle): Pose {
  const [{ x, y }, box] = [findFooting(ink, cell), ink.boundsIn(cell)!];
  let mass = 0;
  ink.forEachIn(cell, (start, end) => (mass += end - start));
  const shape = [box.width, box.height, mass, x - box.x].join();
  return { x: x - cell.x, y: y - cell.y, cell, mass, shape };
}

/** A smooth drift in only one or two lines is real movement. */
function drift(lines: readonly number[][]): boolean {
  return creep(lines) && (lines.length > 2 || jolt(lines));
}

/** Whether most lines speed up and slow down again and again, by more than rounding would. */
function jolt(lines: readonly number[][]): boolean {
  const jolts = (places: readonly number[]): boolean => {
    const pushes = changes(changes(places)).filter((push) => Math.abs(push) > 1);
    const reversals = changes(pushes.map(Math.sign)).filter((change) => change !== 0);
    return reversals.length >= Math.max(2, places.length / 4);
  };
  return share(lines, jolts) > 0.5;
}

/** Whether the place follows the position in the line, all over the sheet (Pearson's r). */
function creep(lines: readonly number[][]): boolean {
  const [indices, places] = [
    centred(lines.flatMap((line) => [...line.keys()])),
    centred(lines.flat()),
  ];
  const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]!));
  const perfect = Math.sqrt(dot(indices, indices) * dot(places, places));
  const goesFar = (line: number[]): boolean => Math.abs(line.at(-1)! - line[0]!) >= 4;
  return (
    places.length >= 8 &&
    share(lines, goesFar) > 0.7 &&
    Math.abs(dot(indices, places)) > 0.8 * perfect
  );
}

function copiesStray(poses: readonly Pose[]): boolean {
  const shifts = groupBy(poses, ({ shape }) => shape).flatMap((copies) =>
    changes(copies.map(({ x }) => x)),
  );
  return shifts.length >= Math.max(8, poses.length / 4) && share(shifts, (by) => by !== 0) > 0.6;
}

function changes(values: readonly number[]): number[] {
  return values.slice(1).map((value, i) => value - values[i]!);
}

function centred(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}
