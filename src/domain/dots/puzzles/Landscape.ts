import type { Point } from '../../geometry';
import type { Random } from '../../Random';
import { FLOOR, ICE, WALL, type Terrain } from '../layout';
import { DIRECTIONS } from './solve';

type Grid = string[][];

/** Takes a cell to its counterpart; `right` and `bottom` are the last column and row. */
type Symmetry = (cell: Point, right: number, bottom: number) => Point;

const SYMMETRIES: readonly Symmetry[] = [
  ({ x, y }, right) => ({ x: right - x, y }),
  ({ x, y }, _, bottom) => ({ x, y: bottom - y }),
  ({ x, y }, right, bottom) => ({ x: right - x, y: bottom - y }),
  ({ x, y }, right) => ({ x: right - y, y: x }),
  ({ x, y }) => ({ x: y, y: x }),
  ({ x, y }, right, bottom) => ({ x: bottom - y, y: right - x }),
];

/** A plan, turned and perhaps resized, on which rocks can be set without spoiling its symmetry. */
export class Landscape {
  private readonly ground: Grid;
  private readonly symmetries: readonly Symmetry[];

  constructor(
    plan: Terrain,
    stretch: number,
    private readonly random: Random,
  ) {
    let ground = plan.map((row) => row.split(''));
    if (random.integer(2) === 0) ground.reverse();
    // The shortest plans may grow taller as well as wider.
    if (ground.length === 7 && stretch > 0 && random.integer(2) === 0) {
      ground = transpose(resize(transpose(ground), random.integer(3), stretch));
    }
    if (ground.length === ground[0]!.length && random.integer(2) === 0) ground = transpose(ground);
    const resized = resize(ground, 1 + random.integer(3), stretch);
    const kept = symmetriesOf(resized);
    // Symmetry about a diagonal does not survive resizing.
    this.ground = kept.length > 0 ? resized : ground;
    this.symmetries = kept.length > 0 ? kept : symmetriesOf(ground);
  }

  getBare(): Terrain {
    return this.ground.map((row) => row.join(''));
  }

  /** A fresh scattering of rocks and stepping stones, one or two cells long, over the ice. */
  decorate(): Terrain {
    const { random } = this;
    const grid = this.ground.map((row) => [...row]);
    const symmetry = random.pick(this.symmetries);
    let wanted = Math.floor((grid.length * grid[0]!.length) / 16) + random.integer(3);
    for (let tries = 0; tries < 30 && wanted > 0; tries++) {
      const first = { x: random.integer(grid[0]!.length), y: random.integer(grid.length) };
      const kind = tries === 0 && random.integer(3) === 0 ? FLOOR : WALL;
      const shape = [first];
      if (random.integer(5) === 0) {
        const { dx, dy } = random.pick(DIRECTIONS);
        shape.push({ x: first.x + dx, y: first.y + dy });
      }
      if (!shape.every((cell) => hasRoom(grid, cell, kind))) continue;
      const cells = shape.flatMap((cell) => this.counterparts(cell, symmetry));
      for (const { x, y } of cells) grid[y]![x] = kind;
      // A symmetric group counts as two at most, or one group could be all that a board gets.
      wanted -= Math.min(cells.length, 2);
    }
    return grid.map((row) => row.join(''));
  }

  private counterparts(first: Point, symmetry: Symmetry): Point[] {
    const cells: Point[] = [];
    let cell = first;
    do {
      cells.push(cell);
      cell = symmetry(cell, this.ground[0]!.length - 1, this.ground.length - 1);
    } while (cell.x !== first.x || cell.y !== first.y);
    return cells;
  }
}

function symmetriesOf(grid: Grid): Symmetry[] {
  return SYMMETRIES.filter((symmetry) =>
    grid.every((row, y) =>
      row.every((cell, x) => {
        const twin = symmetry({ x, y }, row.length - 1, grid.length - 1);
        return grid[twin.y]?.[twin.x] === cell;
      }),
    ),
  );
}

/** Doubles (1) or drops (-1) one column and its mirror image. */
function resize(grid: Grid, column: number, stretch: number): Grid {
  return grid.map((row) =>
    row.flatMap((cell, x) =>
      x === column || x === row.length - 1 - column ? Array<string>(1 + stretch).fill(cell) : cell,
    ),
  );
}

function transpose(grid: Grid): Grid {
  return grid[0]!.map((_, x) => grid.map((row) => row[x]!));
}

/** A rock or stone must not touch another of its kind, so that the plan's outline stays clear. */
function hasRoom(grid: Grid, { x, y }: Point, kind: string): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (grid[y + dy]?.[x + dx] === kind) return false;
  }
  return grid[y]?.[x] === ICE;
}
