// Scores are for the player to move. A win or a loss is always proven; anything between is a
// guess, unless the search was exhaustive.
export type Outcome = 'win' | 'draw' | 'loss' | 'unknown';

const WIN = 1e15;

/** Worse than any guess, yet short of a proven loss. */
export const WORST_GUESS = -WIN / 2;

/** The score of winning with the game's nth move: the sooner, the higher. */
export function winOnMove(moveCount: number): number {
  return WIN - moveCount;
}

/** The number of moves in the game that a won or lost score foresees. */
export function lengthOfGame(score: number): number {
  return WIN - Math.abs(score);
}

export function isLoss(score: number): boolean {
  return score < WORST_GUESS;
}

export function isWin(score: number): boolean {
  return isLoss(-score);
}

export function outcomeOfExact(score: number): Exclude<Outcome, 'unknown'> {
  if (score === 0) return 'draw';
  return score > 0 ? 'win' : 'loss';
}
