import type { Rectangle } from '../../domain/geometry';
import { findFooting } from './origin';
import type { Runs } from './Runs';
import { groupBy, share } from './statistics';

const [SHORTEST_ROW, SAMPLE] = [5, 100];

/**
 * Whether the sprites only happen to fit these cells. An artist moves a body smoothly, or as its
 * pose changes. Other spacing makes even copies of one drawing creep or jolt, in most rows.
 */
export function isSpacedByEye(ink: Runs, cells: readonly Rectangle[]): boolean {
  const poses = cells.slice(0, SAMPLE).map((cell) => {
    const [{ x }, box] = [findFooting(ink, cell), ink.boundsIn(cell)!];
    let mass = 0;
    ink.forEachIn(cell, (start, end) => (mass += end - start));
    return { x: x - cell.x, row: cell.y, shape: [box.width, box.height, mass, x - box.x].join() };
  });
  const placesBy = (key: 'row' | 'shape'): number[][] =>
    groupBy(poses, (pose) => pose[key]).map((group) => group.map(({ x }) => x));
  const shifts = placesBy('shape').flatMap(changes);
  const copiesStray =
    shifts.length >= Math.max(8, poses.length / 4) && share(shifts, Boolean) > 0.6;
  const rows = placesBy('row').filter(({ length }) => length >= SHORTEST_ROW);
  // One row alone may be a shudder, and two a dash.
  const isUneven = share(rows, jolts) > 0.5 || (rows.length > 2 && share(rows, creeps) > 0.7);
  return copiesStray && rows.length > 1 && isUneven;
}

function creeps(places: readonly number[]): boolean {
  return Math.abs(places.at(-1)! - places[0]!) >= 4 && changes(places).every((by) => by ** 2 < 16);
}

/** Whether it speeds up and slows down again and again, by more than rounding would. */
function jolts(places: readonly number[]): boolean {
  const pushes = changes(changes(places)).filter((push) => Math.abs(push) > 1);
  return changes(pushes.map(Math.sign)).filter(Boolean).length >= Math.max(2, places.length / 4);
}

function changes(values: readonly number[]): number[] {
  return values.slice(1).map((value, i) => value - values[i]!);
}
