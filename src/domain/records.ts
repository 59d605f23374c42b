import { isDay } from './dots/daily';
import { latestEdition, type Edition } from './dots/puzzles/edition';
import { starsFor, type Puzzle } from './dots/puzzles/puzzle';
import type { Score } from './dots/scores';
import { LEVELS, type BoardShape, type Level } from './ticTacToe/position';

const RESULTS = ['win', 'tie', 'loss'] as const;
export type Result = (typeof RESULTS)[number];

export type Results = Readonly<Record<Result, number>>;

export interface Records {
  /** The best score of each puzzle, in either edition. */
  readonly puzzles: Readonly<Record<number, Score>>;
  /** The fewest moves on each board; read them with `bestOn`. */
  readonly bests: ReadonlyMap<string, number>;
  /** The days whose daily puzzle was solved in time. */
  readonly days: ReadonlySet<number>;
  /** A person's results by level and board; read them with `resultsAgainst`. */
  readonly results: ReadonlyMap<string, Results>;
}

const NO_RESULTS: Results = { win: 0, tie: 0, loss: 0 };

// An entry is one fact that never changes, short enough to be a file's name.

/**
 * With a `remark`, readers that know only the plain entry pass it over. A plain one of a daily
 * puzzle counts for the streak, so that those from before there were streaks do too.
 */
export function puzzleEntry(
  number: number,
  par: number,
  moves: number,
  remark?: 'edition-2' | 'another-day',
): string {
  return `puzzle-${number}-par-${par}-in-${moves}${remark ? `-${remark}` : ''}`;
}

export function winEntry(
  { number, par, edition }: Puzzle,
  moves: number,
  isInTime: boolean,
): string {
  if (edition) return puzzleEntry(number, par, moves, 'edition-2');
  return puzzleEntry(number, par, moves, isDay(number) && !isInTime ? 'another-day' : undefined);
}

export function matchEntry(id: string, board: BoardShape, level: Level, result: Result): string {
  return `match-${id}_${boardName(board)}-${level}-${result}`;
}

/** Adds entries up in any order, passing over those it does not know. */
export function tally(entries: Iterable<string>): Records {
  const puzzles: Record<number, Score> = {};
  const bests = new Map<string, number>();
  const days = new Set<number>();
  const results = new Map<string, Results>();
  for (const entry of entries) {
    const solved = /^puzzle-(\d+)-par-(\d+)-in-(\d+)(?:-(edition-2|another-day))?$/.exec(entry);
    if (solved) {
      const [number, par, moves] = solved.slice(1).map(Number) as [number, number, number];
      const edition = solved[4] === 'edition-2' ? 2 : 1;
      const score = scoreOf({ number, par }, edition, moves);
      if (isBetter(score, puzzles[number])) puzzles[number] = score;
      const key = `${number} ${edition}`;
      bests.set(key, Math.min(moves, bests.get(key) ?? Infinity));
      if (!solved[4] && isDay(number)) days.add(number);
    }
    const [, board = '', levelWord, resultWord] =
      /^match-\w+?(?:_(\d+x\d+x\d+))?-(\w+)-(\w+)$/.exec(entry) ?? [];
    const level = LEVELS.find((known) => known === levelWord);
    const result = RESULTS.find((known) => known === resultWord);
    if (!level || !result) continue;
    const before = results.get(`${level} ${board}`) ?? NO_RESULTS;
    results.set(`${level} ${board}`, { ...before, [result]: before[result] + 1 });
  }
  return { puzzles, bests, days, results };
}

export function scoreOf(
  { number, par }: Pick<Puzzle, 'number' | 'par'>,
  edition: Edition,
  moves: number,
): Score {
  return edition < latestEdition(number) ? { moves, par, isEarlier: true } : { moves, par };
}

/** Stars are never lost. Moves compare only on one board, so with equal stars the later board wins. */
function isBetter(score: Score, other: Score | undefined): boolean {
  if (!other) return true;
  if (score.isEarlier === other.isEarlier) return score.moves < other.moves;
  const lead = starsFor(score.moves, score.par) - starsFor(other.moves, other.par);
  return lead > 0 || (lead === 0 && !score.isEarlier);
}

/** The fewest moves in which this very board was solved. */
export function bestOn({ bests }: Records, { number, edition }: Puzzle): number | undefined {
  return bests.get(`${number} ${edition ?? 1}`);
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
