import type { Point, Step } from '../geometry';
import { Game } from './Game';
import type { Puzzle } from './puzzles/puzzle';
import { solve } from './puzzles/solve';

/** One play of a classic game or a puzzle, kept as its start and its moves so that it can be replayed. */
export class Round {
  private game: Game;
  private moves: Step[] = [];
  private winningMove: number | undefined;

  constructor(
    readonly start: Point,
    readonly puzzle?: Puzzle,
  ) {
    this.game = new Game(start.x, start.y, puzzle);
  }

  getGame(): Game {
    return this.game;
  }

  getMoves(): readonly Step[] {
    return this.moves;
  }

  /** How many moves the win took; the player may have walked on since. */
  getWinningMove(): number | undefined {
    return this.winningMove;
  }

  /** Begun, and not yet won. */
  isUnfinished(): boolean {
    return this.moves.length > 0 && !this.game.isWon();
  }

  getPosition(): Point {
    return this.game.getPlayer().getPosition();
  }

  /** Returns false for a blocked step, which is no move. */
  move({ dx, dy }: Step): boolean {
    if (!this.game.move(dx, dy)) return false;
    this.moves.push({ dx, dy });
    if (this.game.isWon()) this.winningMove ??= this.moves.length;
    return true;
  }

  undo(): void {
    const kept = this.moves.slice(0, -1);
    this.game = new Game(this.start.x, this.start.y, this.puzzle);
    this.moves = [];
    this.winningMove = undefined;
    for (const step of kept) this.move(step);
  }

  /** A shortest way to finish the puzzle from here, or undefined where only undo helps. */
  solution(): Step[] | undefined {
    if (!this.puzzle) throw new Error('Hints are for puzzles, and this is the classic game.');
    const dots = this.game.getDots().filter((dot) => dot.doesExist());
    const places = dots.map((dot) => ({ x: dot.getX(), y: dot.getY() }));
    return solve(this.puzzle.terrain, this.getPosition(), places);
  }
}
