/** The requirements for a generated puzzle. */
export interface Difficulty {
  readonly lowestPar: number;
  readonly highestPar: number;
  /** How many extra moves it must cost to go to the nearest dot first. */
  readonly greedPenalty: number;
  readonly allowsTraps: boolean;
  /** How many columns the board may gain or lose, on each side of its plan. */
  readonly stretches: readonly (-1 | 0 | 1)[];
}

export const FIRST_FULL_STRENGTH = 30;

export function difficultyOf(number: number): Difficulty {
  const isFullStrength = number >= FIRST_FULL_STRENGTH;
  const lowestPar = isFullStrength ? 15 : 4 + Math.floor(number / 3);
  return {
    lowestPar,
    highestPar: isFullStrength ? Math.min(14 + Math.floor(number / 10), 26) : lowestPar + 1,
    greedPenalty: Math.min(Math.floor(number / 12), 2),
    allowsTraps: number >= 40,
    stretches: number < 15 ? [-1] : number < 25 ? [0] : [0, 1, 1],
  };
}
