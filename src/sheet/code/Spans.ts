/** The stretches that some boxes cover along one axis. Each must end after it starts. */
export class Spans {
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;

  constructor(starts: readonly number[], ends: readonly number[]) {
    this.starts = new Float64Array(starts).sort();
    this.ends = new Float64Array(ends).sort();
  }

  /** Whether a line here passes through any of them. */
  isCrossedAt(place: number): boolean {
    let [started, high] = [0, this.starts.length];
    while (started < high) {
      const middle = (started + high) >> 1;
      if (this.starts[middle]! < place) started = middle + 1;
      else high = middle;
    }
    // Fewer have ended than have started.
    return started > 0 && this.ends[started - 1]! > place;
  }
}
