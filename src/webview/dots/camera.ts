import { clamp, type Point } from '../../domain/geometry';

/** The classic field is seen through a window of this many cells a side. */
export const WINDOW = 9;
const MARGIN = 2;
/** Has the start and the three dots in the middle. */
const HOME: Point = { x: -3, y: -3 };

/** The window's top left cell. It moves only when the player nears an edge, so that steps show. */
export function follow(player: Point, camera: Point | undefined): Point {
  const from = camera ?? HOME;
  const along = (position: number, start: number): number => {
    const isInSight = position >= start && position < start + WINDOW;
    if (!isInSight) return position - (WINDOW - 1) / 2;
    return clamp(start, position - (WINDOW - 1 - MARGIN), position - MARGIN);
  };
  return { x: along(player.x, from.x), y: along(player.y, from.y) };
}
