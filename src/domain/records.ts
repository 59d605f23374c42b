import { LEVELS, type BoardShape, type Level } from './ticTacToe/position';

const RESULTS = ['win', 'tie', 'loss'] as const;
export type Result = (typeof RESULTS)[number];

export type Results = Readonly<Record<Result, number>>;

export interface Records {
  /** The fewest moves in which each puzzle was solved, and its par. */
  readonly puzzles: Readonly<Record<number, { moves: number; par: number }>>;
  /** A person's results by level and board; read them with `resultsAgainst`. */
  readonly results: ReadonlyMap<string, Results>;
}

const NO_RESULTS: Results = { win: 0, tie: 0, loss: 0 };

// An entry is one fact that never changes, short enough to be a file's name.

export function puzzleEntry(number: number, par: number, moves: number): string {
  return `puzzle-${number}-par-${par}-in-${moves}`;
}

export function matchEntry(id: string, board: BoardShape, level: Level, result: Result): string {
  return `match-${id}_${boardName(board)}-${level}-${result}`;
}

/** Adds entries up in any order, passing over those it does not know. */
export function tally(entries: Iterable<string>): Records {
  const puzzles: Record<number, { moves: number; par: number }> = {};
  const results = new Map<string, Results>();
  for (const entry of entries) {
    const solved = /^puzzle-(\d+)-par-(\d+)-in-(\d+)$/.exec(entry);
    if (solved) {
      const [number, par, moves] = solved.slice(1).map(Number) as [number, number, number];
      if (moves < (puzzles[number]?.moves ?? Infinity)) puzzles[number] = { moves, par };
    }
    const [, board = '', levelWord, resultWord] =
      /^match-\w+?(?:_(\d+x\d+x\d+))?-(\w+)-(\w+)$/.exec(entry) ?? [];
    const level = LEVELS.find((known) => known === levelWord);
    const result = RESULTS.find((known) => known === resultWord);
    if (!level || !result) continue;
    const before = results.get(`${level} ${board}`) ?? NO_RESULTS;
    results.set(`${level} ${board}`, { ...before, [result]: before[result] + 1 });
  }
  return { puzzles, results };
}

export function firstUnsolved({ puzzles }: Records): number {
  let number = 1;
  while (puzzles[number]) number++;
  return number;
}

/** Without a board, the results of older entries, which do not say on which board they were won. */
export function resultsAgainst({ results }: Records, level: Level, board?: BoardShape): Results {
  return results.get(`${level} ${board ? boardName(board) : ''}`) ?? NO_RESULTS;
}

function hasResults({ win, tie, loss }: Results): boolean {
  return win + tie + loss > 0;
}

export function describeResults(results: Results): string {
  const { win, tie, loss } = results;
  return hasResults(results) ? `won ${win}, tied ${tie}, lost ${loss}` : 'no games yet';
}

export function describeOlderResults(results: Results): string | undefined {
  return hasResults(results) ? `${describeResults(results)} in older games, all boards` : undefined;
}

function boardName({ rows, columns, winLength }: BoardShape): string {
  return `${rows}x${columns}x${winLength}`;
}
