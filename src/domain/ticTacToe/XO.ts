/** One mark. Each new one takes its name from whose turn it is, and passes the turn on. */
export class XO {
  private static turn: 0 | 1 = 1;
  private name: string;

  constructor() {
    this.name = XO.turn === 1 ? 'X' : 'O';
    XO.turn = XO.turn === 1 ? 0 : 1;
  }

  static getTurn(): number {
    return XO.turn;
  }

  static setTurn(turn: number): void {
    if (turn !== 0 && turn !== 1) throw new RangeError(`The turn must be 0 or 1, not ${turn}.`);
    XO.turn = turn;
  }

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    this.name = name;
  }

  equals(other: unknown): boolean {
    return other instanceof XO && other.name === this.name;
  }

  toString(): string {
    return this.name;
  }
}
