import { Match, type MatchOptions } from './Match';
import { otherMark, type BoardShape } from './position';

export interface Score {
  readonly X: number;
  readonly O: number;
  readonly ties: number;
}

/** Matches between the same two players, whose points follow them from side to side. */
export class Series {
  private readonly match: Match;

  constructor(
    options: MatchOptions,
    private readonly earlier: Score = { X: 0, O: 0, ties: 0 },
    /** Whether the players sit the other way round than in their first match. */
    readonly isSwapped = false,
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

  /** The series with its next match begun, on the same board unless another is given. */
  withRematch(shape?: BoardShape): Series {
    return new Series({ ...this.match.options, ...shape }, this.getScore(), this.isSwapped);
  }

  /** The series with its next match begun, in which the other player starts. */
  withSidesSwapped(): Series {
    const { options } = this.match;
    const computer = options.computer && otherMark(options.computer);
    const swapped: MatchOptions = {
      ...options,
      playerX: options.playerO,
      playerO: options.playerX,
      computer,
    };
    return new Series(swapped, swap(this.getScore()), !this.isSwapped);
  }

  /** This match, with the points that its players have reached in a later one. */
  withScoreOf(later: Series): Series {
    const score = later.isSwapped === this.isSwapped ? later.getScore() : swap(later.getScore());
    const series = new Series(this.match.options, score, this.isSwapped);
    for (const cell of this.match.getPosition().moves) series.match.place(cell);
    return series;
  }
}

function swap({ X, O, ties }: Score): Score {
  return { X: O, O: X, ties };
}
