import type { Rectangle } from '../../domain/geometry';
import { gapBetween } from './islands';

/** Finds the boxes near a place without looking at all of them, by filing them in squares. */
export class BoxIndex<Box extends Rectangle> {
  private readonly squares = new Map<number, Box[]>();

  constructor(
    private readonly side: number,
    boxes: readonly Box[] = [],
  ) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    this.forEachSquare(box, 0, (key) => {
      const square = this.squares.get(key);
      if (square) square.push(box);
      else this.squares.set(key, [box]);
    });
  }

  /** The boxes with no more than `reach` empty pixels between them and the place. */
  near(place: Rectangle, reach: number): Box[] {
    const found = new Set<Box>();
    this.forEachSquare(place, reach, (key) => {
      for (const box of this.squares.get(key) ?? []) {
        if (gapBetween(box, place) <= reach) found.add(box);
      }
    });
    return [...found];
  }

  private forEachSquare(box: Rectangle, reach: number, visit: (key: number) => void): void {
    const square = (position: number): number => Math.max(Math.floor(position / this.side), 0);
    const [left, right] = [square(box.x - reach), square(box.x + box.width + reach)];
    for (let y = square(box.y - reach); y <= square(box.y + box.height + reach); y++) {
      for (let x = left; x <= right; x++) visit((y << 16) | x);
    }
  }
}
