import { FLOOR, ICE, WALL } from '../layout';

export const NO_ROUTE = 255;
export const WALL_CODE = WALL.charCodeAt(0);
export const FLOOR_CODE = FLOOR.charCodeAt(0);
export const ICE_CODE = ICE.charCodeAt(0);

export interface Distances {
  readonly moves: Uint8Array;
  readonly steps: Uint8Array;
}

/**
 * Where the moves lead on a board that is one row of character codes, with walls all round.
 * A draft asks this thousands of times, for which `Routes` is too slow.
 */
export class Survey {
  /** The first `stopCount` are the cells where a player can come to rest. */
  readonly stops: Uint8Array;
  stopCount = 0;
  private readonly strides: readonly number[];
  /** Four to a cell. */
  private readonly exits: Uint8Array;
  private readonly entered: Uint8Array;
  private readonly queue: Uint8Array;
  private readonly flags: Uint8Array;

  /** `stride` is the distance from a cell to the one below it. */
  constructor(size: number, stride: number) {
    this.strides = [-stride, stride, -1, 1];
    this.exits = new Uint8Array(4 * size);
    this.stops = new Uint8Array(size);
    this.entered = new Uint8Array(size);
    this.queue = new Uint8Array(size);
    this.flags = new Uint8Array(size);
  }

  /** The other methods speak of the board that was last explored. */
  explore(cells: Uint8Array, start: number): void {
    const { stops, exits, entered, strides, flags: isKnown } = this;
    entered.fill(0);
    isKnown.fill(0)[start] = 1;
    stops[0] = start;
    let count = 1;
    for (let head = 0; head < count; head++) {
      for (let way = 0; way < 4; way++) {
        const stride = strides[way]!;
        let at = stops[head]!;
        while (cells[at + stride] !== WALL_CODE) {
          entered[(at += stride)] = 1;
          if (cells[at] === FLOOR_CODE) break;
        }
        exits[4 * stops[head]! + way] = at;
        if (!isKnown[at]) stops[count++] = at;
        isKnown[at] = 1;
      }
    }
    this.stopCount = count;
  }

  /** Notes the fewest moves from a stop to each cell, and how many of them are single steps. */
  measure(from: number, { moves, steps }: Distances): void {
    const { queue, exits, strides } = this;
    steps[from] = 0;
    moves.fill(NO_ROUTE)[from] = 0;
    queue[0] = from;
    for (let head = 0, count = 1; head < count; head++) {
      const stop = queue[head]!;
      for (let exit = 4 * stop; exit < 4 * stop + 4; exit++) {
        const next = exits[exit]!;
        if (moves[next] !== NO_ROUTE) continue;
        moves[next] = moves[stop]! + 1;
        steps[next] = steps[stop]! + (next - stop === strides[exit % 4] ? 1 : 0);
        queue[count++] = next;
      }
    }
  }

  /** How many cells of one kind no move ever enters. */
  countUnvisited(cells: Uint8Array, kind: number): number {
    const { entered } = this;
    let count = 0;
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] === kind && !entered[cell]) count++;
    return count;
  }

  /** How many stops have no way back to the start. */
  countTraps(): number {
    const { stops, stopCount, exits, flags: isSafe } = this;
    isSafe.fill(0)[stops[0]!] = 1;
    let traps = stopCount - 1;
    for (let before = Infinity; traps > 0 && traps < before;) {
      before = traps;
      for (let i = 1; i < stopCount; i++) {
        const stop = stops[i]!;
        for (let exit = 4 * stop; exit < 4 * stop + 4 && !isSafe[stop]; exit++) {
          if (!isSafe[exits[exit]!]) continue;
          isSafe[stop] = 1;
          traps--;
        }
      }
    }
    return traps;
  }
}
