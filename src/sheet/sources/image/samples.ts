/** Reads the values that are packed in a row, with the highest bits first. */
export function sampleReader(bits: number): (row: Uint8Array, index: number) => number {
  if (bits === 8) return (row, index) => row[index]!;
  if (bits === 16) return (row, index) => (row[2 * index]! << 8) | row[2 * index + 1]!;
  const mask = 2 ** bits - 1;
  return (row, index) => (row[(index * bits) >> 3]! >> (8 - bits - ((index * bits) & 7))) & mask;
}
