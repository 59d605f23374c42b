/** The whole numbers of an entry such as "2 3", "2,3" or "(2; -3)"; undefined if it holds anything else. */
export function readWholeNumbers(entry: string): number[] | undefined {
  const words = entry
    .normalize('NFKC')
    .replaceAll('−', '-')
    .split(/[\s,;()]+/)
    .filter(Boolean);
  return words.every((word) => /^[+-]?\d+$/.test(word)) ? words.map(Number) : undefined;
}

/** The middle value, or the lower of two. There must be one. */
export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The value that this part of the values, from 0 to 1, lies below. */
export function quantile(values: readonly number[], part: number): number {
  return new Float64Array(values).sort()[Math.floor(part * (values.length - 1))]!;
}
