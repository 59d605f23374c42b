import { LEVELS, type Level } from './ticTacToe/position';

const RESULTS = ['win', 'tie', 'loss'] as const;
export type Result = (typeof RESULTS)[number];

export interface Records {
  /** The fewest moves in which each puzzle was solved, and its par. */
  readonly puzzles: Readonly<Record<number, { moves: number; par: number }>>;
  /** A person's results against each level. */
  readonly results: Readonly<Record<Level, Readonly<Record<Result, number>>>>;
}

// An entry is one fact that never changes, short enough to be a file's name.

export function puzzleEntry(number: number, par: number, moves: number): string {
  return `puzzle-${number}-par-${par}-in-${moves}`;
}

export function matchEntry(id: string, level: Level, result: Result): string {
  return `match-${id}-${level}-${result}`;
}

/** Adds entries up in any order, passing over those it does not know. */
export function tally(entries: Iterable<string>): Records {
  const puzzles: Record<number, { moves: number; par: number }> = {};
  const none = (): Record<Result, number> => ({ win: 0, tie: 0, loss: 0 });
  const results = { easy: none(), medium: none(), best: none() };
  for (const entry of entries) {
    const solved = /^puzzle-(\d+)-par-(\d+)-in-(\d+)$/.exec(entry);
    if (solved) {
      const [number, par, moves] = solved.slice(1).map(Number) as [number, number, number];
      if (moves < (puzzles[number]?.moves ?? Infinity)) puzzles[number] = { moves, par };
    }
    const [, levelWord, resultWord] = /^match-\w+-(\w+)-(\w+)$/.exec(entry) ?? [];
    const level = LEVELS.find((known) => known === levelWord);
    const result = RESULTS.find((known) => known === resultWord);
    if (level && result) results[level][result]++;
  }
  return { puzzles, results };
}

export function firstUnsolved({ puzzles }: Records): number {
  let number = 1;
  while (puzzles[number]) number++;
  return number;
}

export function describeResults({ win, tie, loss }: Records['results'][Level]): string {
  return win + tie + loss > 0 ? `won ${win}, tied ${tie}, lost ${loss}` : 'no games yet';
}
