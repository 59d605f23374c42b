import { area, type Rectangle, type Size } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { noiseError } from './refusals';
import { scanColour, scanInk } from './scanRow';

type RowScanner = (row: Int32Array, edges: Uint16Array, at: number) => number;

type Visitor = (start: number, end: number, y: number, run: number) => void;

/**
 * A set of pixels, as horizontal stretches in reading order. A sheet has some fifty times fewer
 * runs than pixels, so the slicer reads the pixels once and then works on these.
 */
export class Runs {
  private constructor(
    readonly size: Size,
    private readonly edges: Uint16Array,
    private readonly firstOfRow: Int32Array,
  ) {}

  static ofInk(pixels: Pixels): Runs {
    return Runs.scan(pixels, scanInk);
  }

  static ofColour(pixels: Pixels, word: number, tolerance: number): Runs {
    return Runs.scan(pixels, (row, edges, at) => scanColour(word, tolerance, row, edges, at));
  }

  /** Slower than the two above, as it asks of each pixel. */
  static where(pixels: Pixels, passes: (word: number, x: number, y: number) => boolean): Runs {
    let y = 0;
    return Runs.scan(pixels, (row, edges, at) => {
      for (let x = 0; x < row.length; x++)
        if (Number(passes(row[x]!, x, y)) !== (at & 1)) edges[at++] = x;
      if (at & 1) edges[at++] = row.length;
      y++;
      return at;
    });
  }

  private static scan(pixels: Pixels, scanRow: RowScanner): Runs {
    const { width, height } = pixels;
    const words = wordsOf(pixels);
    const mostEdges = 1_000_000 + area(pixels) / 4;
    const firstOfRow = new Int32Array(height + 1);
    let edges = new Uint16Array(16 * (width + 1));
    let used = 0;
    for (let y = 0; y < height; y++) {
      if (used > mostEdges) throw noiseError();
      if (used + width >= edges.length) {
        const full = edges;
        edges = new Uint16Array(2 * full.length);
        edges.set(full);
      }
      used = scanRow(words.subarray(y * width, (y + 1) * width), edges, used);
      firstOfRow[y + 1] = used / 2;
    }
    return new Runs({ width, height }, edges, firstOfRow);
  }

  get count(): number {
    return this.first(this.size.height);
  }

  /** The number of row y's first run. The row's runs end where the next row's begin. */
  first(y: number): number {
    return this.firstOfRow[y]!;
  }

  start(run: number): number {
    return this.edges[2 * run]!;
  }

  /** One past the run's last pixel. */
  end(run: number): number {
    return this.edges[2 * run + 1]!;
  }

  // The three walks read the arrays directly: they run too briefly for calls to be optimised away.

  forEach(visit: Visitor): void {
    const { edges, firstOfRow } = this;
    for (let y = 0, run = 0; y < this.size.height; y++) {
      for (const last = firstOfRow[y + 1]!; run < last; run++) {
        visit(edges[2 * run]!, edges[2 * run + 1]!, y, run);
      }
    }
  }

  /** Visits the runs cut to a box that lies within the image, in every `step`th row. */
  forEachIn(box: Rectangle, visit: Visitor, step = 1): void {
    const { edges, firstOfRow } = this;
    const right = box.x + box.width;
    for (let y = box.y + (step >> 1); y < box.y + box.height; y += step) {
      const last = firstOfRow[y + 1]!;
      for (let run = this.firstPast(box.x, y); run < last && edges[2 * run]! < right; run++) {
        visit(Math.max(edges[2 * run]!, box.x), Math.min(edges[2 * run + 1]!, right), y, run);
      }
    }
  }

  /** Visits each two runs, in rows y - 1 and y, that share `overlap` columns: 0 at a corner. */
  forEachContact(visit: (above: number, below: number, overlap: number, y: number) => void): void {
    const { edges, firstOfRow } = this;
    for (let y = 1; y < this.size.height; y++) {
      const [lastAbove, lastBelow] = [firstOfRow[y]!, firstOfRow[y + 1]!];
      let [above, below] = [firstOfRow[y - 1]!, lastAbove];
      while (above < lastAbove && below < lastBelow) {
        const end = Math.min(edges[2 * above + 1]!, edges[2 * below + 1]!);
        const overlap = end - Math.max(edges[2 * above]!, edges[2 * below]!);
        if (overlap >= 0) visit(above, below, overlap, y);
        if (edges[2 * above + 1] === end) above++;
        else below++;
      }
    }
  }

  hasAnyIn({ x, y: top, width, height }: Rectangle): boolean {
    for (let y = top; y < top + height; y++) {
      const run = this.firstPast(x, y);
      if (run < this.first(y + 1) && this.start(run) < x + width) return true;
    }
    return false;
  }

  /** The tight box around the runs within a box. */
  boundsIn(box: Rectangle): Rectangle | undefined {
    let [left, right, top, bottom] = [this.size.width, 0, -1, 0];
    this.forEachIn(box, (start, end, y) => {
      if (start < left) left = start;
      if (end > right) right = end;
      if (top < 0) top = y;
      bottom = y + 1;
    });
    return top < 0 ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** The runs that pass, cut to a box. */
  within(box: Rectangle, keep: (run: number) => boolean = () => true): Runs {
    const edges = new Uint16Array(2 * (this.first(box.y + box.height) - this.first(box.y)));
    const firstOfRow = new Int32Array(this.size.height + 1);
    let used = 0;
    this.forEachIn(box, (start, end, y, run) => {
      if (!keep(run)) return;
      edges[used++] = start;
      edges[used++] = end;
      firstOfRow[y + 1]!++;
    });
    for (let y = 0; y < this.size.height; y++) firstOfRow[y + 1]! += firstOfRow[y]!;
    return new Runs(this.size, edges, firstOfRow);
  }

  private firstPast(x: number, y: number): number {
    let low = this.first(y);
    let high = this.first(y + 1);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.end(middle) > x) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
