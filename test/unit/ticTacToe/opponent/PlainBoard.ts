import type { Cell, Position } from '../../../../src/domain/ticTacToe/position';

const WAYS = [
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
];

/** The tests' referee. It shares no code with the engine, and takes none of its short cuts. */
export class PlainBoard {
  readonly moves: Cell[] = [];
  private readonly cells: Cell[] = [];
  private readonly marks: number[];
  private readonly scores = new Map<number, number>();
  /** The marks as a number in base 3. Exact for up to 33 cells. */
  private key = 0;

  constructor(private readonly position: Position) {
    for (let row = 0; row < position.rows; row++) {
      for (let column = 0; column < position.columns; column++) this.cells.push({ row, column });
    }
    this.marks = this.cells.map(() => 0);
    for (const move of position.moves) this.play(move);
  }

  freeCells() {
    return this.cells.filter((_, index) => this.marks[index] === 0);
  }

  play(cell: Cell) {
    if (this.markAt(cell.row, cell.column) !== 0) throw new Error('That cell is not free.');
    this.setMark(cell, this.mover());
    this.moves.push(cell);
  }

  undo() {
    this.setMark(this.moves.pop(), 0);
  }

  wouldWin({ row, column }: Cell, mark = this.mover()) {
    for (const { down, across } of WAYS) {
      let ahead = 1;
      let behind = 1;
      while (this.markAt(row + ahead * down, column + ahead * across) === mark) ahead++;
      while (this.markAt(row - behind * down, column - behind * across) === mark) behind++;
      if (ahead + behind - 1 >= this.position.winLength) return true;
    }
    return false;
  }

  /** Where the player to move could win at once. */
  wins() {
    return this.freeCells().filter((cell) => this.wouldWin(cell));
  }

  /** Where the other player could. */
  threats() {
    return this.freeCells().filter((cell) => this.wouldWin(cell, 3 - this.mover()));
  }

  /**
   * Whether the mover wins with at most so many fours, each of which must be blocked. `threats` are
   * the other player's.
   */
  hasChain(maxFours: number, threats = this.threats(), deadEnds = new Set<string>()): boolean {
    const key = this.marks.join('');
    if (maxFours === 0 || threats.length > 1 || deadEnds.has(key)) return false;
    deadEnds.add(key);
    const cells = threats.length > 0 ? threats : this.freeCells();
    return cells.some((cell) => {
      if (!this.mightMakeFour(cell)) return false;
      this.play(cell);
      const blocks = this.threatsInLineWith(cell);
      let wins = blocks.length > 1;
      if (blocks.length === 1) {
        this.play(blocks[0]);
        wins = this.hasChain(maxFours - 1, this.threatsInLineWith(blocks[0]), deadEnds);
        this.undo();
      }
      this.undo();
      return wins;
    });
  }

  /** Each free cell by minimax, with no pruning. */
  values() {
    const free = this.freeCells();
    return free.map((cell) => {
      const score = this.minimax(cell);
      if (score === 0) return { ...cell, outcome: 'draw', plies: free.length };
      const plies = 100 - Math.abs(score) - this.moves.length;
      return { ...cell, outcome: score > 0 ? 'win' : 'loss', plies };
    });
  }

  private minimax(cell: Cell): number {
    if (this.wouldWin(cell)) return 100 - (this.moves.length + 1);
    this.play(cell);
    if (!this.scores.has(this.key)) {
      const replies = this.freeCells().map((reply) => this.minimax(reply));
      this.scores.set(this.key, replies.length > 0 ? -Math.max(...replies) : 0);
    }
    const score = this.scores.get(this.key);
    this.undo();
    return score;
  }

  private mightMakeFour({ row, column }: Cell) {
    const [mark, reach] = [this.mover(), this.position.winLength - 1];
    return WAYS.some(({ down, across }) => {
      let marks = 0;
      for (let step = -reach; step <= reach; step++) {
        if (this.markAt(row + step * down, column + step * across) === mark) marks++;
      }
      return marks >= reach - 1;
    });
  }

  private threatsInLineWith(cell: Cell) {
    const found: Cell[] = [];
    const reach = this.position.winLength - 1;
    for (const { down, across } of WAYS) {
      for (let step = -reach; step <= reach; step++) {
        const other = { row: cell.row + step * down, column: cell.column + step * across };
        if (this.markAt(other.row, other.column) !== 0) continue;
        if (this.wouldWin(other, 3 - this.mover())) found.push(other);
      }
    }
    return found;
  }

  private mover() {
    return 1 + (this.moves.length % 2);
  }

  private markAt(row: number, column: number) {
    const { rows, columns } = this.position;
    const isOnBoard = row >= 0 && row < rows && column >= 0 && column < columns;
    return isOnBoard ? this.marks[row * columns + column] : -1;
  }

  private setMark({ row, column }: Cell, mark: number) {
    const index = row * this.position.columns + column;
    this.key += (mark - this.marks[index]) * 3 ** index;
    this.marks[index] = mark;
  }
}
