import { cycle } from '../../domain/cycle';
import type { MatchOptions } from '../../domain/ticTacToe/Match';
import { namesAt, seat, whoSitsOut, type Names } from '../../domain/ticTacToe/names';
import type { Opponent } from '../../domain/ticTacToe/names';
import { LEVELS } from '../../domain/ticTacToe/position';
import { presetAfter } from '../../domain/ticTacToe/presets';
import { Series } from '../../domain/ticTacToe/Series';
import { nextInSeries, beginSeries, type SetUp, type GameInPlay } from './GameInPlay';

/** The game being played and the one last left unfinished, with every way from one to another. */
export class Games {
  constructor(
    private current = beginSeries(new Series({})),
    private lastLeft?: GameInPlay,
    public showsOverlay = false,
  ) {}

  getCurrent(): GameInPlay {
    return this.current;
  }

  getLastLeft(): GameInPlay | undefined {
    return this.lastLeft;
  }

  getNames(): Names {
    return namesAt(this.options, this.current.sittingOut);
  }

  /** The options that keep the people's names against this opponent. */
  against(opponent: Opponent): MatchOptions {
    return seat(this.getNames(), this.options, opponent);
  }

  startSeries({ seed, ...options }: SetUp): void {
    const sittingOut = whoSitsOut(this.getNames(), this.options, options);
    this.play(beginSeries(new Series(options), seed, sittingOut));
  }

  rematch(): void {
    this.continueWith(this.current.series.withRematch());
  }

  nextBoard(): void {
    this.refuseInMidGame();
    const { series } = this.current;
    this.continueWith(series.withRematch(presetAfter(series.getMatch().getPosition())));
  }

  swapSides(): void {
    this.refuseInMidGame();
    this.continueWith(this.current.series.withSidesSwapped());
  }

  /** Two people, then each level of the computer, and round again. */
  nextOpponent(): void {
    this.refuseInMidGame();
    const { computer } = this.options;
    const level = cycle([undefined, ...LEVELS], computer && this.current.series.getMatch().level);
    // One press of a button leads here, so the series is left open for its score to be resumed.
    this.rematch();
    const names = this.against({ computer: level && (computer ?? 'O'), level });
    this.startSeries({ ...this.options, ...names });
  }

  /** Changes places with the game last left, if there is one. */
  resume(): void {
    const { lastLeft: left, current } = this;
    if (!left) return;
    this.lastLeft = undefined;
    // Points won in the same series meanwhile stay won.
    const isSameSeries = left.seriesId === current.seriesId;
    this.play(isSameSeries ? { ...left, series: left.series.withScoreOf(current.series) } : left);
  }

  private get options(): MatchOptions {
    return this.current.series.getMatch().options;
  }

  private continueWith(series: Series): void {
    this.play(nextInSeries(this.current, series));
  }

  private play(next: GameInPlay): void {
    const { series, seriesId } = this.current;
    const { X, O, ties } = series.getScore();
    const losesPoints = X + O + ties > 0 && next.seriesId !== seriesId;
    const match = series.getMatch();
    if (match.isUnderWay() || (losesPoints && match.getStatus() === 'playing')) {
      this.lastLeft = this.current;
    }
    this.current = next;
  }

  /** A brush of a shoulder button should not end a game. */
  private refuseInMidGame(): void {
    if (this.current.series.getMatch().isUnderWay()) {
      throw new Error('A game is under way. Finish it, or choose Rematch first.');
    }
  }
}
