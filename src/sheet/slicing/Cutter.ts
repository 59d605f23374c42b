import { area, type Point } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { findIslands, findRegions, type Island, type Piece, type Regions } from './islands';
import { Runs } from './Runs';
import { findSeam, SMALLEST_SIDE } from './seam';

/** Islands, and the pixels that they were found in. */
export interface Source {
  readonly pixels: Pixels;
  readonly ink: Runs;
  readonly regions: Regions;
}

/** Cuts islands at their seams. Each cut reads pixels again, so it stops after `budget` of them. */
export class Cutter {
  constructor(private budget: number) {}

  /** The parts that an island falls into. Whatever is lighter than `leastMass` stays whole. */
  cut(source: Source, island: Island, leastMass: number): Piece[] {
    const isSmall =
      island.mass < leastMass || Math.max(island.width, island.height) < 2 * SMALLEST_SIDE;
    // An island usually needs several cuts, so one that would use up the budget is skipped.
    if (isSmall || 4 * area(island) > this.budget) return [island];
    this.budget -= area(island);
    const pixels = pictureOf(source, island);
    const sides = findSeam(pixels);
    if (sides.length === 0) return [island];
    const whole = Runs.ofInk(pixels);
    return sides
      .flatMap((side) => {
        const ink = whole.within(side);
        const regions = findRegions(ink, 'corners');
        return findIslands(ink, regions).flatMap((part) =>
          this.cut({ pixels, ink, regions }, part, leastMass),
        );
      })
      .map((part) => moved(part, island));
  }
}

function pictureOf({ pixels, ink, regions }: Source, island: Island): Pixels {
  const { width, height } = island;
  const picture = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  const [from, to] = [wordsOf(pixels), wordsOf(picture)];
  ink.forEachIn(island, (start, end, y, run) => {
    if (regions.ofRun[run] !== island.id) return;
    const row = y * pixels.width;
    to.set(from.subarray(row + start, row + end), (y - island.y) * width + start - island.x);
  });
  return picture;
}

function moved({ x, y, width, height, mass }: Piece, by: Point): Piece {
  return { x: x + by.x, y: y + by.y, width, height, mass };
}
