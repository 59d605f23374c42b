import type { Step } from '../geometry';
import { makePuzzle } from './puzzles/makePuzzle';
import { Round } from './Round';

/** The round being played, and those that were left unfinished. */
export class Rounds {
  constructor(
    private current = new Round({ x: 0, y: 0 }),
    private lastLeft?: Round,
    /** The moves of each unfinished puzzle other than the current one. */
    private readonly unfinished = new Map<number, readonly Step[]>(),
    /** The classic game that was on offer when a new one was begun from a puzzle. It is next after that. */
    private waitingClassic?: Round,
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

  getUnfinished(): ReadonlyMap<number, readonly Step[]> {
    return this.unfinished;
  }

  play(round: Round): void {
    const left = this.current;
    if (left.isUnfinished()) {
      const displacesClassic = left.puzzle && !round.puzzle && !this.lastLeft?.puzzle;
      this.waitingClassic = displacesClassic ? this.lastLeft : undefined;
      this.lastLeft = left;
      if (left.puzzle) this.unfinished.set(left.puzzle.number, left.getMoves());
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
    const moves = this.unfinished.get(number);
    if (moves && this.lastLeft?.puzzle?.number === number) this.lastLeft = undefined;
    const round = puzzleRound(number);
    for (const step of moves ?? []) round.move(step);
    this.play(round);
  }

  /** Changes places with the round that was last left unfinished, if there is one. */
  resume(): void {
    const round = this.lastLeft;
    this.lastLeft = undefined;
    if (round) this.play(round);
  }
}

export function puzzleRound(number: number): Round {
  const puzzle = makePuzzle(number);
  return new Round(puzzle.start, puzzle);
}
