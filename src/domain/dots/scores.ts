/** The result of a solved puzzle. */
export interface Score {
  readonly moves: number;
  readonly par: number;
  /** It was won on the first edition's board, and the number now has another. */
  readonly isEarlier?: true;
}

export function describePar({ par, isEarlier }: Score): string {
  return `par ${par}${isEarlier ? ' on its earlier board' : ''}`;
}

export function describeStreak(days: number): string {
  return days > 0 ? `${days}-day streak` : '';
}
