/** A dot knows where it lies, and whether it is still there to be collected. */
export class Dot {
  private exists = true;

  constructor(
    private readonly x: number,
    private readonly y: number,
  ) {}

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  doesExist(): boolean {
    return this.exists;
  }

  isAt(x: number, y: number): boolean {
    return this.exists && this.x === x && this.y === y;
  }

  disappear(): void {
    this.exists = false;
  }

  toString(): string {
    return this.exists ? `Dot(${this.x},${this.y})` : 'Dot(-,-)';
  }
}
