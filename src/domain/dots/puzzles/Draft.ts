import type { Point } from '../../geometry';
import type { Random } from '../../Random';
import { WALL, type Terrain } from '../layout';
import { MOST_UNUSED_ICE, type Goal } from './difficulty';
import { LEAST_SPREAD, spansBoard, spreadOf, type Placement } from './placeDots';
import { FLOOR_CODE, ICE_CODE, NO_ROUTE, Survey, WALL_CODE, type Distances } from './Survey';

/** The start and the three dots. */
type Marks = [number, number, number, number];

/** A puzzle that is changed by a rock, a dot or the start at a time, until it meets a goal. */
export class Draft {
  /** Boards are kept as a `Survey` takes them, and marks as places in that row. */
  private readonly stride: number;
  private readonly plan: Uint8Array;
  /** Where a rock may be set. */
  private readonly ice: number[];
  private readonly survey: Survey;
  private readonly cells: Uint8Array;
  private marks: Marks;
  /** From each mark. */
  private readonly distances: Distances[];
  private par = 0;

  /** `terrain` is `bare` with some rocks on it. Only those may be taken away. */
  constructor(
    private readonly bare: Terrain,
    terrain: Terrain,
    private readonly random: Random,
  ) {
    this.stride = bare[0]!.length + 1;
    this.plan = toCells(bare);
    this.cells = toCells(terrain);
    this.ice = [...this.plan.keys()].filter((cell) => this.plan[cell] === ICE_CODE);
    this.survey = new Survey(this.cells.length, this.stride);
    const start = this.cells.indexOf(FLOOR_CODE);
    this.survey.explore(this.cells, start);
    this.marks = [start, this.pickStop(), this.pickStop(), this.pickStop()];
    this.distances = this.marks.map(() => ({
      moves: this.cells.slice(),
      steps: this.cells.slice(),
    }));
  }

  /** Keeps each change that brings the goal nearer, and some that do not, to get out of dead ends. */
  improve(goal: Goal, changes: number): (Placement & { terrain: Terrain }) | undefined {
    const { cells, random } = this;
    const kept = cells.slice();
    let keptCost = Infinity;
    for (let change = 0; change < changes; change++) {
      const marks: Marks = [...this.marks];
      // The first turn only finds what the draft costs as it stands.
      if (change > 0) this.change();
      const allowed = keptCost + Math.max(random.integer(12) - 6, 0);
      const cost = this.shortfall(goal, allowed);
      if (cost === 0) return this.finish();
      if (cost <= allowed) {
        keptCost = cost;
        kept.set(cells);
      } else {
        this.marks = marks;
        cells.set(kept);
      }
    }
    return undefined;
  }

  private change(): void {
    if (this.random.integer(5) < 2) this.moveMark();
    else this.toggleRock();
  }

  /** A dot goes to the furthest of a few stops from another mark, as a nearby one is too easy. */
  private moveMark(): void {
    const { cells, marks, random } = this;
    const mark = random.integer(4);
    let stop = this.pickStop();
    if (mark === 0) {
      if (cells[stop] === WALL_CODE) return;
      // The start is always on floor, so it takes its stepping stone along.
      cells[marks[0]] = this.plan[marks[0]]!;
      cells[stop] = FLOOR_CODE;
    } else {
      const { moves } = this.distances[(mark + 1 + random.integer(3)) % 4]!;
      for (let draw = 0; draw < 3; draw++) {
        const other = this.pickStop();
        if (moves[other]! > moves[stop]!) stop = other;
      }
    }
    marks[mark] = stop;
  }

  /** A new rock takes the place of those that it would touch. */
  private toggleRock(): void {
    const { cells, plan, stride } = this;
    const cell = this.random.pick(this.ice);
    if (this.marks.includes(cell)) return;
    const wasIce = cells[cell] === ICE_CODE;
    cells[cell] = ICE_CODE;
    if (!wasIce) return;
    for (let row = cell - stride; row <= cell + stride; row += stride) {
      for (let near = row - 1; near <= row + 1; near++)
        if (cells[near] === WALL_CODE) cells[near] = plan[near]!;
    }
    cells[cell] = WALL_CODE;
  }

  /** How far the goal is, in a weighted sum. Above `limit` it may stop adding. */
  private shortfall(goal: Goal, limit: number): number {
    const { cells, marks, distances, survey } = this;
    survey.explore(cells, marks[0]);
    let sum =
      2 * Math.max(survey.countUnvisited(cells, ICE_CODE) - MOST_UNUSED_ICE, 0) +
      8 * survey.countUnvisited(cells, FLOOR_CODE);
    if (sum > limit) return sum;
    for (let mark = 0; mark < 4; mark++) {
      survey.measure(marks[mark]!, distances[mark]!);
      // Every dot must be in reach, and leave a way back.
      if (this.between(0, mark) === NO_ROUTE || this.between(mark, 0) === NO_ROUTE) return 1000;
    }
    let par = NO_ROUTE;
    let nearest = NO_ROUTE;
    let greedy = NO_ROUTE;
    let steps = 0;
    // The six orders in which the dots can be collected.
    for (let order = 0; order < 6; order++) {
      const a = 1 + (order >> 1);
      const b = 1 + ((a + (order & 1)) % 3);
      const c = 6 - a - b;
      const toFirst = this.between(0, a);
      const total = toFirst + this.between(a, b) + this.between(b, c);
      if (total < par) {
        par = total;
        steps = this.stepsBetween(0, a) + this.stepsBetween(a, b) + this.stepsBetween(b, c);
      }
      if (toFirst < nearest || (toFirst === nearest && total < greedy)) greedy = total;
      nearest = Math.min(nearest, toFirst);
    }
    this.par = par;
    sum += 4 * Math.max(goal.lowestPar - par, par - goal.highestPar, 0);
    // Most moves are to be slides.
    sum += Math.max(5 * steps - 2 * par, 0);
    sum += 4 * Math.max(goal.greedPenalty - (greedy - par), 0);
    if (sum > limit) return sum;
    const dots = this.getDots();
    if (nearest === 0 || spreadOf(dots) < LEAST_SPREAD || !spansBoard(dots, this.bare)) sum += 8;
    const traps = survey.countTraps();
    if (traps === 0 && goal.needsTrap) return sum + 12;
    return traps > (goal.allowsTraps ? survey.stopCount / 4 : 0) ? sum + 8 : sum;
  }

  private between(from: number, to: number): number {
    return this.distances[from]!.moves[this.marks[to]!]!;
  }

  private stepsBetween(from: number, to: number): number {
    return this.distances[from]!.steps[this.marks[to]!]!;
  }

  private pickStop(): number {
    return this.survey.stops[this.random.integer(this.survey.stopCount)]!;
  }

  private getDots(): Placement['dots'] {
    const { marks } = this;
    return [this.pointOf(marks[1]), this.pointOf(marks[2]), this.pointOf(marks[3])];
  }

  private pointOf(cell: number): Point {
    return { x: cell % this.stride, y: Math.floor(cell / this.stride) - 1 };
  }

  private finish(): Placement & { terrain: Terrain } {
    const row = String.fromCharCode(...this.cells);
    const terrain = this.bare.map(({ length }, y) =>
      row.slice((y + 1) * this.stride).slice(0, length),
    );
    return { terrain, start: this.pointOf(this.marks[0]), dots: this.getDots(), par: this.par };
  }
}

function toCells(terrain: Terrain): Uint8Array {
  const edge = WALL.repeat(terrain[0]!.length);
  return Uint8Array.from([edge, ...terrain, edge, ''].join(WALL), (cell) => cell.charCodeAt(0));
}
