import type { Art } from './art';

/** The ink seen along one axis: how much each column holds, or each row. */
export class Profile {
  /** Where the ink begins, and one past where it ends. */
  readonly start: number;
  readonly end: number;
  readonly mass: number;
  private readonly totals: Int32Array;
  /** Square roots of the ink, so that a short row still looks like a full one. */
  private readonly shape: Float32Array;

  /**
   * `bonds[i]` counts the pixels that a cut just before `i` would part from their neighbours.
   * Cells must lie between `from` and `to`.
   */
  private constructor(
    readonly ink: Int32Array,
    readonly bonds: Int32Array,
    readonly from: number,
    readonly to: number,
    readonly page: readonly [from: number, to: number],
  ) {
    [this.start, this.end] = [from, to];
    while (ink[this.start] === 0) this.start++;
    while (ink[this.end - 1] === 0) this.end--;
    [this.shape, this.totals] = [new Float32Array(this.end), new Int32Array(this.end + 1)];
    for (let at = this.start; at < this.end; at++) {
      this.shape[at] = Math.sqrt(ink[at]!);
      this.totals[at + 1] = this.totals[at]! + ink[at]!;
    }
    this.mass = this.totals[this.end]!;
  }

  static of({ ink: runs, room, page }: Art): [columns: Profile, rows: Profile] {
    const { width, height } = runs.size;
    const [columnInk, columnBonds] = [new Int32Array(width + 1), new Int32Array(width)];
    const [rowInk, rowBonds] = [new Int32Array(height), new Int32Array(height)];
    runs.forEach((start, end, y) => {
      columnInk[start]!++;
      columnInk[end]!--;
      columnBonds[start]!--;
      rowInk[y]! += end - start;
    });
    runs.forEachContact((above, below, overlap, y) => {
      rowBonds[y]! += overlap || 1;
      if (overlap === 0) columnBonds[Math.max(runs.start(above), runs.start(below))]!++;
    });
    for (let x = room.x, open = 0; x < room.x + room.width; x++) {
      columnBonds[x]! += columnInk[x] = open += columnInk[x]!;
    }
    return [
      new Profile(columnInk.subarray(0, width), columnBonds, room.x, room.x + room.width, [
        0,
        width,
      ]),
      new Profile(rowInk, rowBonds, room.y, room.y + room.height, [page.y, page.y + page.height]),
    ];
  }

  /** Of the whole image. */
  get length(): number {
    return this.ink.length;
  }

  inkBetween(from: number, to: number): number {
    return this.inkBefore(to) - this.inkBefore(from);
  }

  /** The correlation of the profile with itself `shift` further on: 1 where it repeats exactly. */
  likeness(shift: number): number {
    const { shape, start, end } = this;
    const step = 1 + 2 * Math.floor((end - start) / 400);
    let [n, a, b, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
    for (let at = start; at + shift < end; at += step) {
      const here = shape[at]!;
      const there = shape[at + shift]!;
      n++;
      a += here;
      b += there;
      aa += here * here;
      bb += there * there;
      ab += here * there;
    }
    const variation = Math.sqrt((n * aa - a * a) * (n * bb - b * b));
    return variation > 1e-6 * n * aa ? (n * ab - a * b) / variation : 0;
  }

  private inkBefore(at: number): number {
    return at <= 0 ? 0 : at >= this.end ? this.mass : this.totals[at]!;
  }
}
