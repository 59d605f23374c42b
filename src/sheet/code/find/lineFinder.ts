/** Gives the line and column of an offset in the text, both counted from 1. */
export function lineFinder(text: string): (offset: number) => { line: number; column: number } {
  const ends = [...text.matchAll(/\r\n?|\n/g)];
  const starts = [0, ...ends.map((end) => end.index + end[0].length)];
  return (offset) => {
    let [low, high] = [1, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (starts[middle]! <= offset) low = middle + 1;
      else high = middle;
    }
    return { line: low, column: offset - starts[low - 1]! + 1 };
  };
}
