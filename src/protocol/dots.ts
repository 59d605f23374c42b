import type { Point, Step } from '../domain/geometry';
import type { Records } from '../domain/records';

/** What the game's commands resolve to. */
export interface DotsState {
  readonly text: string;
  readonly moves: number;
  readonly won: boolean;
  readonly player: Point & { readonly collectedDots: number };
  readonly dots: readonly (Point & { readonly exists: boolean })[];
  /** Days in a row, up to today or yesterday, on which the daily puzzle was solved. */
  readonly streak: number;
  readonly puzzle?: {
    readonly number: number;
    readonly terrain: readonly string[];
    readonly par: number;
  };
}

/** What its page draws. */
export interface DotsView extends DotsState {
  readonly winningMove?: number;
  readonly isStuck: boolean;
  /** The number of today's puzzle. */
  readonly today: number;
  readonly isTodaySolved: boolean;
  /** Whether the puzzle is today's, or yesterday's and part of the streak. */
  readonly isOnStreak: boolean;
  /** How many moves each unfinished puzzle other than this one has. */
  readonly unfinished: Readonly<Record<number, number>>;
  /** What `dots.resume` would bring back. */
  readonly lastLeft?: { readonly puzzle?: number; readonly moves: number };
  readonly lesson?: string;
  readonly hint?: Step;
  /** The step that a wall has just blocked. */
  readonly blocked?: Step;
  /** The fewest moves in which this board was solved. */
  readonly best?: number;
  readonly records: Records['puzzles'];
}
