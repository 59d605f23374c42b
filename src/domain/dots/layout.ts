import type { Point, Step } from '../geometry';

export const WALL = '#';
export const FLOOR = '.';
export const ICE = '~';

/** `terrain[y][x]` is a wall, floor or ice. */
export type Terrain = readonly string[];

export interface Layout {
  readonly dots: readonly [Point, Point, Point];
  /** Without one, the field is the classic one: open, edgeless, and any jump is allowed. */
  readonly terrain?: Terrain;
}

export const CLASSIC: Layout = {
  dots: [
    { x: 1, y: 1 },
    { x: 2, y: 2 },
    { x: 3, y: 3 },
  ],
};

/** Where a unit step ends: on the first floor it enters, or before a wall or the edge. */
export function slide(terrain: Terrain, from: Point, { dx, dy }: Step): Point {
  let { x, y } = from;
  for (;;) {
    const next = terrain[y + dy]?.[x + dx] ?? WALL;
    if (next === WALL) return { x, y };
    x += dx;
    y += dy;
    if (next !== ICE) return { x, y };
  }
}
