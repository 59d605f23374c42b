import type { Point } from '../../geometry';
import type { Random } from '../../Random';
import { FLOOR, ICE, WALL, type Terrain } from '../layout';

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

/** A plan, turned and perhaps widened, on which rocks can be set without spoiling its symmetry. */
export class Landscape {
  private readonly ground: Grid;
  private readonly symmetries: readonly Symmetry[];

  constructor(
    plan: Terrain,
    mayWiden: boolean,
    private readonly random: Random,
  ) {
    let ground = plan.map((row) => row.split(''));
    if (random.integer(2) === 0) ground.reverse();
    if (random.integer(3) === 0) ground = ground[0]!.map((_, x) => ground.map((row) => row[x]!));
    if (mayWiden && (ground[0]!.length < 9 || random.integer(2) === 0)) {
      const wider = widen(ground, 1 + random.integer(3));
      // Symmetry about a diagonal does not survive widening.
      if (symmetriesOf(wider).length > 0) ground = wider;
    }
    this.ground = ground;
    this.symmetries = symmetriesOf(ground);
  }

  /** A fresh scattering of rocks and stepping stones over the ice. */
  decorate(): Terrain {
    const { random } = this;
    const grid = this.ground.map((row) => [...row]);
    const symmetry = random.pick(this.symmetries);
    let wanted = 5 + random.integer(5);
    for (let tries = 0; tries < 30 && wanted > 0; tries++) {
      const first = { x: random.integer(grid[0]!.length), y: random.integer(grid.length) };
      const kind = random.integer(6) === 0 ? FLOOR : WALL;
      const cells = this.counterparts(first, symmetry);
      if (!hasRoom(grid, first, kind)) continue;
      for (const { x, y } of cells) grid[y]![x] = kind;
      wanted -= cells.length;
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

/** Doubles one column and its mirror image. */
function widen(grid: Grid, column: number): Grid {
  return grid.map((row) =>
    row.flatMap((cell, x) => (x === column || x === row.length - 1 - column ? [cell, cell] : cell)),
  );
}

/** A rock or stone stands clear of its own kind, so that the plan's outline stays readable. */
function hasRoom(grid: Grid, { x, y }: Point, kind: string): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (grid[y + dy]?.[x + dx] === kind) return false;
  }
  return grid[y]![x] === ICE;
}
