import type { Point } from '../geometry';
import type { Dot } from './Dot';

/** The player moves, and counts the dots that it collects. It knows nothing of the field. */
export class Player {
  private collectedDots = 0;

  constructor(
    private x: number,
    private y: number,
  ) {
    checkPosition(x, y);
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  getPosition(): Point {
    return { x: this.x, y: this.y };
  }

  getCollectedDots(): number {
    return this.collectedDots;
  }

  move(dx: number, dy: number): void {
    checkPosition(this.x + dx, this.y + dy);
    this.x += dx;
    this.y += dy;
  }

  /** Collects the dot only if it lies exactly here. */
  collect(dot: Dot): void {
    if (!dot.isAt(this.x, this.y)) return;
    this.collectedDots++;
    dot.disappear();
  }

  toString(): string {
    return `Player[${this.collectedDots}](${this.x},${this.y})`;
  }
}

function checkPosition(x: number, y: number): void {
  if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y)) {
    throw new RangeError(
      `The player cannot stand at (${x},${y}): x and y must be whole numbers within ±${Number.MAX_SAFE_INTEGER}.`,
    );
  }
}
