import type { Point } from '../../geometry';
import { FLOOR, ICE, slide, type Terrain } from '../layout';
import { DIRECTIONS } from './solve';

const NO_ROUTE = 255;

/** The cells where a player can come to rest, by number, and the fewest moves between them. */
export class Routes {
  /** Stop 0 is the first floor cell. The others are all those that can be reached from it. */
  readonly stops: Point[] = [];
  private readonly exits: number[][] = [];
  private readonly distances: (Uint8Array | undefined)[] = [];
  /** The terrain in one row, with a blank for each cell that some move enters. */
  private readonly unvisited: string[];

  constructor(readonly terrain: Terrain) {
    const width = terrain[0]!.length;
    this.unvisited = terrain.join('').split('');
    const home = this.unvisited.indexOf(FLOOR);
    const stopAt = new Int16Array(this.unvisited.length).fill(-1);
    stopAt[home] = 0;
    this.stops.push({ x: home % width, y: Math.floor(home / width) });
    for (const from of this.stops) {
      const exits = DIRECTIONS.map((step) => {
        const to = slide(terrain, from, step);
        const end = to.y * width + to.x;
        const stride = step.dy * width + step.dx;
        for (let cell = from.y * width + from.x; cell !== end; cell += stride) {
          this.unvisited[cell + stride] = '';
        }
        if (stopAt[end] === -1) stopAt[end] = this.stops.push(to) - 1;
        return stopAt[end]!;
      });
      this.exits.push(exits);
    }
  }

  /** The fewest moves from one stop to each of the others. */
  from(stop: number): Uint8Array {
    return (this.distances[stop] ??= this.search(stop));
  }

  /** The stops with a way back to stop 0, and so to every other stop. */
  safeStops(): number[] {
    return [...this.stops.keys()].filter((stop) => this.from(stop)[0] !== NO_ROUTE);
  }

  /** How many cells of one kind no move ever enters. */
  countUnvisited(kind: typeof FLOOR | typeof ICE): number {
    return this.unvisited.filter((cell) => cell === kind).length;
  }

  isOnIce(stop: number): boolean {
    const { x, y } = this.stops[stop]!;
    return this.terrain[y]![x] === ICE;
  }

  private search(origin: number): Uint8Array {
    const moves = new Uint8Array(this.stops.length).fill(NO_ROUTE);
    moves[origin] = 0;
    const queue = [origin];
    for (let head = 0; head < queue.length; head++) {
      const stop = queue[head]!;
      const exits = this.exits[stop]!;
      for (let i = 0; i < exits.length; i++) {
        const next = exits[i]!;
        if (moves[next] !== NO_ROUTE) continue;
        moves[next] = moves[stop]! + 1;
        queue.push(next);
      }
    }
    return moves;
  }
}
