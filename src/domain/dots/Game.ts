import { Dot } from './Dot';
import { IcyField, OpenField, type IField } from './fields';
import { CLASSIC, type Layout } from './layout';
import { Player } from './Player';

/** One player and three dots. It says what a move consists of, and leaves each part to them. */
export class Game {
  private readonly player: Player;
  private readonly dot1: Dot;
  private readonly dot2: Dot;
  private readonly dot3: Dot;
  private readonly field: IField;

  constructor(x: number, y: number, layout: Layout = CLASSIC) {
    const [first, second, third] = layout.dots;
    this.player = new Player(x, y);
    this.dot1 = new Dot(first.x, first.y);
    this.dot2 = new Dot(second.x, second.y);
    this.dot3 = new Dot(third.x, third.y);
    this.field = layout.terrain ? new IcyField(layout.terrain) : new OpenField();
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

  /** Returns false if the field blocks the step, which is then no move. */
  move(dx: number, dy: number): boolean {
    const distance = this.field.travel(this.player.getPosition(), { dx, dy });
    if (!distance) return false;
    this.player.move(distance.dx, distance.dy);
    for (const dot of this.getDots()) this.player.collect(dot);
    return true;
  }

  toString(): string {
    return [this.player, ...this.getDots()].map(String).join(' ');
  }
}
