import { distance, isInk } from './colour';

// The only loops that visit every pixel. They step four at a time wherever nothing changes.
// Each writes where a row's runs start and end into `edges` from `at`, and returns the next place.

export function scanInk(row: Int32Array, edges: Uint16Array, at: number): number {
  const width = row.length;
  for (let x = 0; ;) {
    while (x + 4 <= width && !isInk(row[x]! | row[x + 1]! | row[x + 2]! | row[x + 3]!)) x += 4;
    while (x < width && !isInk(row[x]!)) x++;
    if (x === width) return at;
    edges[at++] = x;
    while (x + 4 <= width && isInk(row[x]! & row[x + 1]! & row[x + 2]! & row[x + 3]!)) x += 4;
    while (x < width && isInk(row[x]!)) x++;
    edges[at++] = x;
  }
}

export function scanColour(
  word: number,
  tolerance: number,
  row: Int32Array,
  edges: Uint16Array,
  at: number,
): number {
  const width = row.length;
  for (let x = 0; ;) {
    if (tolerance === 0) while (x < width && row[x] !== word) x++;
    else while (x < width && !isNear(row[x]!, word, tolerance)) x++;
    if (x === width) return at;
    edges[at++] = x;
    do {
      x++;
      while (
        x + 4 <= width &&
        row[x] === word &&
        row[x + 1] === word &&
        row[x + 2] === word &&
        row[x + 3] === word
      )
        x += 4;
    } while (x < width && (row[x] === word || (tolerance > 0 && isNear(row[x]!, word, tolerance))));
    edges[at++] = x;
  }
}

function isNear(pixel: number, word: number, tolerance: number): boolean {
  return isInk(pixel) && distance(pixel, word) <= tolerance;
}
