/** The requirements for a puzzle of the first edition. */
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
const FIRST_WITH_TRAPS = 40;
export const MOST_UNUSED_ICE = 6;

export function difficultyOf(number: number): Difficulty {
  const isFullStrength = number >= FIRST_FULL_STRENGTH;
  const lowestPar = isFullStrength ? 15 : 4 + Math.floor(number / 3);
  return {
    lowestPar,
    highestPar: isFullStrength ? Math.min(14 + Math.floor(number / 10), 26) : lowestPar + 1,
    greedPenalty: Math.min(Math.floor(number / 12), 2),
    allowsTraps: number >= FIRST_WITH_TRAPS,
    stretches: number < 15 ? [-1] : number < 25 ? [0] : [0, 1, 1],
  };
}

/** What a puzzle of the second edition is to reach. */
export interface Goal extends Omit<Difficulty, 'stretches'> {
  readonly needsTrap: boolean;
}

const HARDEST = 250;
const PATIENT_ROUNDS = 12;
const ROUNDS_FOR_A_TRAP = 8;

/** A search that has gone on for many `rounds` asks for less, so that it ends in time. */
export function goalOf(number: number, rounds: number): Goal {
  const level = Math.min(number, HARDEST) - FIRST_FULL_STRENGTH;
  // One more move every 12 puzzles, and from about 100 every 24.
  const par = 17 + Math.floor(Math.min(level / 12, 3 + level / 24));
  const greedPenalty = 2 + Math.floor((level + 40) / 80);
  const ease = Math.max(rounds - PATIENT_ROUNDS, 0);
  const allowsTraps = number >= FIRST_WITH_TRAPS;
  return {
    lowestPar: Math.max(par - ease, 15),
    highestPar: par + 1,
    greedPenalty: Math.max(greedPenalty - Math.floor(ease / 4), 2),
    allowsTraps,
    needsTrap: allowsTraps && number % 4 === 0 && rounds < ROUNDS_FOR_A_TRAP,
  };
}

/** The fewest cells of a board in the second edition. The largest has 99. */
export function leastCellsOf(number: number): number {
  return number > 100 ? 99 : number > 50 ? 77 : 0;
}
