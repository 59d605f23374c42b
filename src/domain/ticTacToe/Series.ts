import { Match, type MatchOptions } from './Match';

export interface Score {
  readonly X: number;
  readonly O: number;
  readonly ties: number;
}

/** Matches between the same two sides on the same board. */
export class Series {
  private match: Match;

  constructor(
    options: MatchOptions,
    private earlier: Score = { X: 0, O: 0, ties: 0 },
  ) {
    this.match = new Match(options);
  }

  getMatch(): Match {
    return this.match;
  }

  getEarlierScore(): Score {
    return this.earlier;
  }

  /** Counts the current match as it stands, so an undo takes its point back. */
  getScore(): Score {
    if (this.match.getStatus() === 'playing') return this.earlier;
    const column = this.match.getWinner() ?? 'ties';
    return { ...this.earlier, [column]: this.earlier[column] + 1 };
  }

  rematch(): void {
    this.earlier = this.getScore();
    this.match = new Match(this.match.options);
  }
}
