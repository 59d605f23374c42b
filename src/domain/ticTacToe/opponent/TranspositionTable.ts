import type { SearchBoard } from './SearchBoard';

/** What a search of some depth learnt: the score lies from `lower` to `upper`. */
export interface SearchResult {
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  readonly bestCell: number;
}

const FIELDS = 6;
const MOST_SLOTS = 2 ** 14;

/**
 * Remembers positions, since many orders of play reach the same one. It is one flat array, because
 * a Map stalls whenever it grows. A new result replaces the one in its slot.
 */
export class TranspositionTable {
  private readonly size: number;
  private readonly slots: Float64Array;

  constructor(board: SearchBoard) {
    this.size = Math.min(MOST_SLOTS, 2 ** (board.cellCount - board.moveCount));
    this.slots = new Float64Array(this.size * FIELDS);
  }

  get(board: SearchBoard): SearchResult | undefined {
    const { slots } = this;
    const at = this.slotOf(board);
    // An unused slot is all zeros, as is the empty board's hash; a result's depth is above 0.
    if (slots[at] !== board.hashLow || slots[at + 1] !== board.hashHigh || !slots[at + 2]) return;
    return {
      depth: slots[at + 2]!,
      lower: slots[at + 3]!,
      upper: slots[at + 4]!,
      bestCell: slots[at + 5]!,
    };
  }

  set(board: SearchBoard, { depth, lower, upper, bestCell }: SearchResult): void {
    const { slots } = this;
    const at = this.slotOf(board);
    slots[at] = board.hashLow;
    slots[at + 1] = board.hashHigh;
    slots[at + 2] = depth;
    slots[at + 3] = lower;
    slots[at + 4] = upper;
    slots[at + 5] = bestCell;
  }

  private slotOf(board: SearchBoard): number {
    return ((board.hashLow >>> 1) % this.size) * FIELDS;
  }
}
