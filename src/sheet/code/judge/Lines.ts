/** The lines of a text, for a file that has no editor to ask. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g))
      this.starts.push(index + end.length);
  }

  /** Both count from 0. */
  positionAt(offset: number): [line: number, column: number] {
    let [line, after] = [0, this.starts.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if (this.starts[middle]! <= offset) line = middle;
      else after = middle;
    }
    return [line, offset - this.starts[line]!];
  }

  /** The lines on which a word stands. */
  withWord(word: RegExp): Set<number> {
    return new Set(Array.from(this.text.matchAll(word), ({ index }) => this.positionAt(index)[0]));
  }
}
