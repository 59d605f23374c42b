import type { MatchOptions } from '../../domain/ticTacToe/Match';
import { Series, type Score } from '../../domain/ticTacToe/Series';
import type { GameInPlay } from './GameInPlay';

const MOST_PAIRS = 20;

/** The points between two players, as they last sat. */
export interface PairScore {
  readonly X: string;
  readonly O: string;
  readonly score: Score;
  readonly seriesId: string;
  readonly isSwapped: boolean;
}

/** Each pair's points wait for them, whoever plays in between. The latest pair comes first. */
export class Scores {
  constructor(private pairs: readonly PairScore[] = []) {}

  list(): readonly PairScore[] {
    return this.pairs;
  }

  note({ series, seriesId }: GameInPlay): void {
    const { X, O } = namesIn(series);
    const score = series.getScore();
    const others = this.pairs.filter((pair) => !isBetween(pair, X, O));
    const noted =
      score.X + score.O + score.ties > 0
        ? [{ X, O, score, seriesId, isSwapped: series.isSwapped }]
        : [];
    this.pairs = [...noted, ...others].slice(0, MOST_PAIRS);
  }

  /** The next match of the series that these two were playing, if they have any points. */
  continueWith(options: MatchOptions): Pick<GameInPlay, 'series' | 'seriesId'> | undefined {
    const { X, O } = namesIn(new Series(options));
    const pair = this.pairs.find((each) => isBetween(each, X, O));
    if (!pair) return undefined;
    const hasTurned = pair.X !== X;
    const score = hasTurned ? { ...pair.score, X: pair.score.O, O: pair.score.X } : pair.score;
    return {
      series: new Series(options, score, pair.isSwapped !== hasTurned),
      seriesId: pair.seriesId,
    };
  }
}

function namesIn(series: Series): { X: string; O: string } {
  return { X: series.getMatch().nameOf('X'), O: series.getMatch().nameOf('O') };
}

function isBetween(pair: PairScore, one: string, other: string): boolean {
  return (pair.X === one && pair.O === other) || (pair.X === other && pair.O === one);
}
