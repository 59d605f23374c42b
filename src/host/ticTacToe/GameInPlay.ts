import type { MatchOptions } from '../../domain/ticTacToe/Match';
import type { Cell } from '../../domain/ticTacToe/position';
import type { Series } from '../../domain/ticTacToe/Series';
import { randomId } from '../randomId';

export interface SetUp extends MatchOptions {
  readonly seed?: number;
  /** The two players go on from the points that they last had against each other. */
  readonly keepScore?: boolean;
}

/** A series, and what goes with its current match. */
export interface GameInPlay {
  readonly series: Series;
  /** The same for all matches of one series. */
  readonly seriesId: string;
  readonly seed: number;
  /** The name of the person whose side the computer has taken. */
  readonly sittingOut?: string;
  /** Names the match in the records. It is dropped once the match is there, as only the first result counts. */
  recordId: string | undefined;
  cursor: Cell;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function beginSeries(series: Series, seed = randomSeed(), sittingOut?: string): GameInPlay {
  const { rows, columns } = series.getMatch().getPosition();
  const cursor = { row: (rows - 1) >> 1, column: (columns - 1) >> 1 };
  return { series, seriesId: randomId(), seed, sittingOut, recordId: randomId(), cursor };
}

/** The next match of the same series. */
export function nextInSeries(
  { seriesId, seed, sittingOut }: GameInPlay,
  series: Series,
): GameInPlay {
  return { ...beginSeries(series, (seed + 1) % 2 ** 32, sittingOut), seriesId };
}
