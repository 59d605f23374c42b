import * as opponent from '../../domain/ticTacToe/opponent/opponent';
import type { Cell, Position } from '../../domain/ticTacToe/position';
import type { Advice } from '../../protocol/ticTacToe';
import { isAbort } from '../interruptions';
import type { GameKeeper } from './GameKeeper';
import { think } from './think';

interface IListener {
  onReply(cell: Cell): void;
  onHint(hint: opponent.Hint): void;
  onAdvice(): void;
  /** Called with each search's promise, so that its failure is reported. */
  onThought(thought: Promise<unknown>): void;
}

/** The computer's thoughts about the position on the board: its reply, a hint, and the outcomes. */
export class Computer {
  private advice: Advice = {};
  private thinking = new AbortController();
  private reply: Promise<unknown> | undefined;
  private hint: Promise<opponent.Hint> | undefined;

  constructor(private readonly listener: IListener) {}

  getAdvice(): Advice {
    return { ...this.advice, isFindingHint: this.hint !== undefined && !this.advice.hint };
  }

  isReplying(): boolean {
    return this.reply !== undefined;
  }

  /** Resolves once it has moved, or has stopped thinking about its move. */
  async replied(): Promise<void> {
    await this.reply?.catch((error: unknown) => {
      if (!isAbort(error)) throw error;
    });
  }

  /** Starts whatever thought the position calls for and does not have yet. */
  consider(games: GameKeeper): void {
    const { series, seed } = games.getCurrent();
    const match = series.getMatch();
    const position = match.getPosition();
    if (match.isComputersTurn()) {
      this.reply ??= this.start(
        (isOutOfTime) => opponent.chooseMove(position, match.level, seed, isOutOfTime),
        (cell) => this.listener.onReply(cell),
      );
    } else if (match.getStatus() === 'won' && !this.advice.losingMove) {
      void this.start(
        (isOutOfTime) => opponent.findLosingMove(position, isOutOfTime),
        (losingMove) => this.advise({ losingMove }),
      );
    } else if (games.showsOverlay && opponent.isSolvable(position) && !this.advice.values) {
      void this.start(
        () => opponent.valueCells(position),
        (values) => this.advise({ values }),
      );
    }
  }

  /** Asking again for the same position joins the thought that is under way. */
  findHint(position: Position): Promise<opponent.Hint> {
    if (this.advice.hint) this.listener.onHint(this.advice.hint);
    return (this.hint ??= this.start(
      (isOutOfTime) => opponent.findHint(position, isOutOfTime),
      (hint) => {
        this.advice = { ...this.advice, hint };
        this.listener.onHint(hint);
      },
    ));
  }

  stop(): void {
    // Only a hint's caller gets to see this reason.
    this.thinking.abort(
      new DOMException('The game changed before the hint was found.', 'AbortError'),
    );
    this.thinking = new AbortController();
    this.reply = this.hint = undefined;
  }

  /** For a new position, of which nothing is known yet. */
  forget(): void {
    this.stop();
    this.advice = {};
  }

  private start<T>(
    begin: (isOutOfTime: () => boolean) => opponent.Thought<T>,
    use: (answer: T) => void,
  ): Promise<T> {
    const thought = think(begin, use, this.thinking.signal);
    this.listener.onThought(thought);
    return thought;
  }

  private advise(advice: Advice): void {
    this.advice = { ...this.advice, ...advice };
    this.listener.onAdvice();
  }
}
