import type { Runs } from './Runs';
import { sum } from './statistics';

/** The ink seen along one axis: how much each column holds, or each row. */
export class Profile {
  /** Where the ink begins, and one past where it ends. */
  readonly start: number;
  readonly end: number;
  private readonly meanBond: number;
  /** Square roots of the ink, so that a short row still looks like a full one. */
  private readonly shape: Float32Array;

  /** `bonds[i]` counts the pixels that a cut just before `i` would part from their neighbours. */
  private constructor(
    readonly ink: Int32Array,
    readonly bonds: Int32Array,
  ) {
    this.start = ink.findIndex((count) => count > 0);
    this.end = ink.findLastIndex((count) => count > 0) + 1;
    this.shape = Float32Array.from(ink, Math.sqrt);
    this.meanBond = sum(bonds) / (this.end - this.start) || 1;
  }

  static of(runs: Runs): [columns: Profile, rows: Profile] {
    const { width, height } = runs.size;
    const [starts, ends] = [new Int32Array(width), new Int32Array(width + 1)];
    const [rowInk, rowBonds] = [new Int32Array(height), new Int32Array(height)];
    runs.forEach((start, end, y) => {
      starts[start]!++;
      ends[end]!++;
      rowInk[y]! += end - start;
    });
    runs.forEachContact((_above, _below, overlap, y) => (rowBonds[y]! += overlap));
    let open = 0;
    const columnInk = starts.map((count, x) => (open += count - ends[x]!));
    const columnBonds = columnInk.map((count, x) => count - starts[x]!);
    return [new Profile(columnInk, columnBonds), new Profile(rowInk, rowBonds)];
  }

  get length(): number {
    return this.ink.length;
  }

  /** What lines at `phase` and every `pitch` from it cut: 0 is nothing, 1 as much as any would. */
  damage(pitch: number, phase: number): number {
    let [cut, lines] = [0, 0];
    for (let at = phase; at < this.end; at += pitch) {
      if (at <= this.start) continue;
      cut += this.bonds[at]!;
      lines++;
    }
    return lines === 0 ? 0 : cut / lines / this.meanBond;
  }

  /** The ink between each two of those lines, from the first strip with any to the last. */
  strips(pitch: number, phase: number): number[] {
    const strips: number[] = [];
    for (let at = this.lineBeforeInk(pitch, phase); at < this.end; at += pitch) {
      strips.push(sum(this.ink.subarray(Math.max(at, 0), at + pitch)));
    }
    return strips;
  }

  /** May lie before the image. */
  lineBeforeInk(pitch: number, phase: number): number {
    return phase + Math.floor((this.start - phase) / pitch) * pitch;
  }

  /** The correlation of the profile with itself `shift` further on: 1 where it repeats exactly. */
  likeness(shift: number): number {
    const { shape, start, end } = this;
    const step = 1 + 2 * Math.floor((end - start) / 1536);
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
}
