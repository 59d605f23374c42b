import { Dot } from './Dot';
import { CLASSIC, slide, type Layout, type Terrain } from './layout';
import { Player } from './Player';

export class Game {
  private readonly player: Player;
  private readonly dot1: Dot;
  private readonly dot2: Dot;
  private readonly dot3: Dot;
  private readonly terrain: Terrain | undefined;

  constructor(x: number, y: number, layout: Layout = CLASSIC) {
    const [first, second, third] = layout.dots;
    this.player = new Player(x, y);
    this.dot1 = new Dot(first.x, first.y);
    this.dot2 = new Dot(second.x, second.y);
    this.dot3 = new Dot(third.x, third.y);
    this.terrain = layout.terrain;
  }

  getPlayer(): Player {
    return this.player;
  }

  getDots(): Dot[] {
    return [this.dot1, this.dot2, this.dot3];
  }

  isWon(): boolean {
    return this.getDots().every((dot) => !dot.doesExist());
  }

  /** Returns false for a puzzle step that goes nowhere, which is no move. */
  move(dx: number, dy: number): boolean {
    if (this.terrain) {
      if (dx * dy !== 0 || Math.abs(dx + dy) !== 1) {
        throw new RangeError(
          `In a puzzle a move is one step up, down, left or right, not (${dx},${dy}).`,
        );
      }
      const from = { x: this.player.getX(), y: this.player.getY() };
      const to = slide(this.terrain, from, { dx, dy });
      if (to.x === from.x && to.y === from.y) return false;
      this.player.move(to.x - from.x, to.y - from.y);
    } else {
      this.player.move(dx, dy);
    }
    for (const dot of this.getDots()) this.player.collect(dot);
    return true;
  }

  toString(): string {
    return [this.player, ...this.getDots()].map(String).join(' ');
  }
}
