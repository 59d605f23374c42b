/** The whole numbers of an entry such as "2 3", "2,3" or "(2; -3)"; undefined if it holds anything else. */
export function readWholeNumbers(entry: string): number[] | undefined {
  const words = entry
    .normalize('NFKC')
    .replaceAll('−', '-')
    .split(/[\s,;()]+/)
    .filter(Boolean);
  return words.every((word) => /^[+-]?\d+$/.test(word)) ? words.map(Number) : undefined;
}
