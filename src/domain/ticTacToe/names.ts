// Who sits where when the opponent changes. A person's name is never dropped on the way.

import type { MatchOptions } from './Match';
import { MARKS, otherMark, type Mark } from './position';

export type Opponent = Pick<MatchOptions, 'computer' | 'level'>;

/** The name at each side. At the computer's side it is that of the person who sits out. */
export type Names = Partial<Record<Mark, string>>;

export function namesBySide(options: MatchOptions, sittingOut: string | undefined): Names {
  const nameAt = (mark: Mark): string | undefined =>
    (mark === options.computer ? sittingOut : options[`player${mark}`]) || undefined;
  return { X: nameAt('X'), O: nameAt('O') };
}

/** The same people against another opponent. One who plays the computer may change sides. */
export function optionsWithNames(
  names: Names,
  before: Opponent,
  { computer, level }: Opponent,
): MatchOptions {
  if (!computer) return { playerX: names.X, playerO: names.O, computer, level };
  const side = otherMark(computer);
  const name = before.computer
    ? names[otherMark(before.computer)]
    : (names[side] ?? names[computer]);
  return { playerX: undefined, playerO: undefined, [`player${side}`]: name, computer, level };
}

/** Which of the people before has no seat in a match with these options. */
export function whoSitsOut(names: Names, before: Opponent, next: MatchOptions): string | undefined {
  if (!next.computer) return undefined;
  const playing = next[`player${otherMark(next.computer)}`];
  const known = [before.computer ?? next.computer, ...MARKS].map((mark) => names[mark]);
  return known.find((name) => name !== undefined && name !== playing);
}
