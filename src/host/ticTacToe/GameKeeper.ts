import { cycle } from '../../domain/cycle';
import type { MatchOptions } from '../../domain/ticTacToe/Match';
import {
  namesBySide,
  optionsWithNames,
  whoSitsOut,
  type Names,
} from '../../domain/ticTacToe/names';
import type { Opponent } from '../../domain/ticTacToe/names';
import { LEVELS } from '../../domain/ticTacToe/position';
import { presetAfter } from '../../domain/ticTacToe/presets';
import { Series } from '../../domain/ticTacToe/Series';
import { nextInSeries, beginSeries, type SetUp, type GameInPlay } from './GameInPlay';
import { Scores } from './Scores';

/** The game being played and the one last left unfinished, with every way from one to another. */
export class GameKeeper {
  constructor(
    private current = beginSeries(new Series({})),
    private lastLeft?: GameInPlay,
    public showsOverlay = false,
    readonly scores = new Scores(),
  ) {}

  getCurrent(): GameInPlay {
    return this.current;
  }

  getLastLeft(): GameInPlay | undefined {
    return this.lastLeft;
  }

  getNames(): Names {
    return namesBySide(this.options, this.current.sittingOut);
  }

  /** The options that keep the people's names against this opponent. */
  optionsAgainst(opponent: Opponent): MatchOptions {
    return optionsWithNames(this.getNames(), this.options, opponent);
  }

  startSeries({ seed, keepScore, ...options }: SetUp): void {
    const sittingOut = whoSitsOut(this.getNames(), this.options, options);
    const fresh = beginSeries(new Series(options), seed, sittingOut);
    this.scores.note(this.current);
    this.play({ ...fresh, ...(keepScore && this.scores.continueWith(options)) });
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
    // Begin a rematch first, so that `play` keeps this series and its score for `resume`.
    this.rematch();
    const names = this.optionsAgainst({ computer: level && (computer ?? 'O'), level });
    this.startSeries({ ...this.options, ...names, keepScore: true });
  }

  /** Changes places with the game last left, if there is one. */
  resume(): void {
    if (!this.lastLeft) return;
    // As in `nextOpponent`, so that a finished match does not take its score with it.
    if (this.current.series.getMatch().getStatus() !== 'playing') this.rematch();
    const { lastLeft: left, current } = this;
    const isSameSeries = left.seriesId === current.seriesId;
    this.lastLeft = undefined;
    this.play(isSameSeries ? { ...left, series: left.series.withScoreOf(current.series) } : left);
  }

  private get options(): MatchOptions {
    return this.current.series.getMatch().options;
  }

  private continueWith(series: Series): void {
    this.play(nextInSeries(this.current, series));
  }

  private play(next: GameInPlay): void {
    const { current, lastLeft } = this;
    const { X, O, ties } = current.series.getScore();
    const match = current.series.getMatch();
    this.scores.note(current);
    this.current = next;
    if (match.isUnderWay()) {
      this.lastLeft = current;
    } else if (lastLeft?.seriesId === current.seriesId) {
      // Points won in the series while its unfinished game waited stay won.
      this.lastLeft = { ...lastLeft, series: lastLeft.series.withScoreOf(current.series) };
    } else if (X + O + ties > 0 && next.seriesId !== current.seriesId) {
      // A score alone is kept too, but never in place of a game with moves.
      const holdsMoves = lastLeft?.series.getMatch().isUnderWay();
      if (match.getStatus() === 'playing' && !holdsMoves) this.lastLeft = current;
    }
  }

  /** A brush of a shoulder button should not end a game. */
  private refuseInMidGame(): void {
    if (this.current.series.getMatch().isUnderWay()) {
      throw new Error('A game is under way. Finish it, or choose Rematch first.');
    }
  }
}
