import { FLOOR, ICE, slide, WALL, type Terrain } from '../layout';
import type { Placement } from './placeDots';
import { Routes } from './Routes';
import { solve } from './solve';

const LONGEST_WALK = 3;

/** Mostly slides, no long walk, no ice sealed off by rocks, and a par that depends on the ice. */
export function playsWell(terrain: Terrain, { start, dots, par }: Placement): boolean {
  let at = start;
  let slides = 0;
  let walk = 0;
  for (const step of solve(terrain, start, dots)!) {
    const to = slide(terrain, at, step);
    if (to.x === at.x + step.dx && to.y === at.y + step.dy) {
      if (++walk > LONGEST_WALK) return false;
    } else {
      slides++;
      walk = 0;
    }
    at = to;
  }
  if (2 * slides <= par) return false;
  const withoutIce = terrain.map((row) => row.replaceAll(ICE, FLOOR));
  const openCells = terrain.join('').replaceAll(WALL, '').length;
  if (new Routes(withoutIce).stops.length < openCells) return false;
  return solve(withoutIce, start, dots)!.length !== par;
}
