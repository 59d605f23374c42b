import * as v from 'valibot';
import { Round } from '../../domain/dots/Round';
import { puzzleRound, Rounds } from '../../domain/dots/Rounds';
import { STEPS, type Step } from '../../domain/geometry';
import { puzzleNumber } from '../../protocol/commands/dots';
import { check, fields, listOf, text, wholeNumber } from '../../protocol/schemas';

const LETTERS = Object.entries({ U: STEPS.up, D: STEPS.down, L: STEPS.left, R: STEPS.right });

/** Absent for the first, which is all that versions 1 and 2 knew. */
const edition = v.optional(v.literal(2, 'edition 2'));
const roundFields = {
  start: fields({ x: wholeNumber, y: wholeNumber }),
  puzzle: v.optional(puzzleNumber),
  edition,
  moves: listOf(v.strictTuple([wholeNumber, wholeNumber], 'a pair of whole numbers')),
};
const savedRound = fields(roundFields);
const route = v.pipe(text, v.regex(/^[UDLR]+$/, 'the letters U, D, L and R'));
/** Versions 2 and 3 only added optional fields, so the earlier ones read as they are. */
const savedRounds = fields({
  ...roundFields,
  lastLeft: v.optional(savedRound),
  waitingClassic: v.optional(savedRound),
  unfinished: v.optional(
    listOf(v.strictTuple([puzzleNumber, route, edition], 'a puzzle and its moves')),
  ),
  openedDays: v.optional(listOf(puzzleNumber)),
});

type SavedRound = v.InferOutput<typeof savedRound>;

export const DOTS_VERSION = 3;

export function saveRounds(rounds: Rounds): object {
  const openedDays = rounds.getOpenedDays();
  const [lastLeft, classic] = [rounds.getLastLeft(), rounds.getWaitingClassic()];
  return {
    ...saveRound(rounds.getCurrent()),
    lastLeft: lastLeft && saveRound(lastLeft),
    waitingClassic: classic && saveRound(classic),
    unfinished: [...rounds.getUnfinished()].map(([number, { moves, edition }]) => [
      number,
      toLetters(moves),
      ...(edition > 1 ? [edition] : []),
    ]),
    openedDays: openedDays.length > 0 ? openedDays : undefined,
  };
}

export function reviveRounds(data: unknown): Rounds {
  const {
    lastLeft,
    waitingClassic,
    unfinished = [],
    openedDays,
    ...current
  } = check(savedRounds, data, 'The game');
  return new Rounds(
    reviveRound(current),
    lastLeft && reviveRound(lastLeft),
    new Map(
      unfinished.map(([number, letters, edition]) => [
        number,
        { moves: fromLetters(letters), edition: edition ?? 1 },
      ]),
    ),
    waitingClassic && reviveRound(waitingClassic),
    openedDays,
  );
}

function saveRound(round: Round): SavedRound {
  const moves = round.getMoves().map(({ dx, dy }): [number, number] => [dx, dy]);
  return {
    start: round.start,
    puzzle: round.puzzle?.number,
    edition: round.puzzle?.edition,
    moves,
  };
}

function reviveRound({ start, puzzle, edition, moves }: SavedRound): Round {
  const round = puzzle === undefined ? new Round(start) : puzzleRound(puzzle, edition ?? 1);
  for (const [dx, dy] of moves) {
    if (!round.move({ dx, dy })) throw new Error('One of its moves runs into a wall.');
  }
  return round;
}

function toLetters(moves: readonly Step[]): string {
  const letterOf = ({ dx, dy }: Step): string | undefined =>
    LETTERS.find(([, step]) => step.dx === dx && step.dy === dy)?.[0];
  return moves.map(letterOf).join('');
}

function fromLetters(letters: string): Step[] {
  const steps = new Map<string, Step>(LETTERS);
  return letters.split('').flatMap((letter) => steps.get(letter) ?? []);
}
