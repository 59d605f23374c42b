import type { Step } from '../geometry';
import type { Edition } from './puzzles/edition';
import { makeFirstEdition, makePuzzle } from './puzzles/makePuzzle';
import { Round } from './Round';

export interface UnfinishedPuzzle {
  readonly moves: readonly Step[];
  readonly edition: Edition;
}

/** The round being played, and those that were left unfinished. */
export class Rounds {
  constructor(
    private current = new Round({ x: 0, y: 0 }),
    private lastLeft?: Round,
    /** Each unfinished puzzle other than the current one. */
    private readonly unfinished = new Map<number, UnfinishedPuzzle>(),
    /** The classic game that was on offer when a new one was begun from a puzzle. It is next after that. */
    private waitingClassic?: Round,
    /** The last two days whose daily puzzle was on the board on that day. */
    private openedDays: readonly number[] = [],
  ) {}

  getCurrent(): Round {
    return this.current;
  }

  getLastLeft(): Round | undefined {
    return this.lastLeft;
  }

  getWaitingClassic(): Round | undefined {
    return this.waitingClassic;
  }

  getUnfinished(): ReadonlyMap<number, UnfinishedPuzzle> {
    return this.unfinished;
  }

  getOpenedDays(): readonly number[] {
    return this.openedDays;
  }

  noteDay(today: number): void {
    if (this.current.puzzle?.number !== today || this.openedDays.includes(today)) return;
    this.openedDays = [...this.openedDays.slice(-1), today];
  }

  play(round: Round): void {
    const left = this.current;
    if (left.isUnfinished()) {
      const displacesClassic = left.puzzle && !round.puzzle && !this.lastLeft?.puzzle;
      this.waitingClassic = displacesClassic ? this.lastLeft : undefined;
      this.lastLeft = left;
      if (left.puzzle) {
        const { number, edition = 1 } = left.puzzle;
        this.unfinished.set(number, { moves: left.getMoves(), edition });
      }
    }
    if (round.puzzle) this.unfinished.delete(round.puzzle.number);
    this.current = round;
    if (!this.lastLeft) [this.lastLeft, this.waitingClassic] = [this.waitingClassic, undefined];
  }

  restart(): void {
    this.play(new Round(this.current.start, this.current.puzzle));
  }

  /** Goes on from where the puzzle was left, if it was left unfinished. */
  continuePuzzle(number: number): void {
    const { current } = this;
    if (current.puzzle?.number === number && !current.getGame().isWon()) return;
    const left = this.unfinished.get(number);
    if (left && this.lastLeft?.puzzle?.number === number) this.lastLeft = undefined;
    const round = puzzleRound(number, left?.edition);
    for (const step of left?.moves ?? []) round.move(step);
    this.play(round);
  }

  /** Changes places with the round that was last left unfinished, if there is one. */
  resume(): void {
    const round = this.lastLeft;
    this.lastLeft = undefined;
    if (round) this.play(round);
  }
}

export function puzzleRound(number: number, edition?: Edition): Round {
  const puzzle = edition === 1 ? makeFirstEdition(number) : makePuzzle(number);
  return new Round(puzzle.start, puzzle);
}
