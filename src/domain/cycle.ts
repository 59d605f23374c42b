/** The remainder that is never negative, for counting round in either direction. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** The item `by` places after `current`, going round. */
export function cycle<T>(items: readonly T[], current: T, by = 1): T {
  return items[wrap(items.indexOf(current) + by, items.length)]!;
}
