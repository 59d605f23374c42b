import * as v from 'valibot';
import { makePuzzle } from '../../domain/dots/puzzles/makePuzzle';
import { MAX_PUZZLE } from '../../domain/dots/puzzles/puzzle';
import { Round } from '../../domain/dots/Round';
import { check, fields, listOf, wholeNumber, wholeNumberIn } from '../schemas';

export const puzzleNumber = wholeNumberIn(1, MAX_PUZZLE);

const savedRound = fields({
  start: fields({ x: wholeNumber, y: wholeNumber }),
  puzzle: v.optional(puzzleNumber),
  moves: listOf(v.strictTuple([wholeNumber, wholeNumber], 'a pair of whole numbers')),
});

export function puzzleRound(number: number): Round {
  const puzzle = makePuzzle(number);
  return new Round(puzzle.start, puzzle);
}

export function saveRound(round: Round): v.InferOutput<typeof savedRound> {
  const moves = round.getMoves().map(({ dx, dy }): [number, number] => [dx, dy]);
  return { start: round.start, puzzle: round.puzzle?.number, moves };
}

export function reviveRound(data: unknown): Round {
  const { start, puzzle, moves } = check(savedRound, data, 'The game');
  const round = puzzle === undefined ? new Round(start) : puzzleRound(puzzle);
  for (const [dx, dy] of moves) {
    if (!round.move({ dx, dy })) throw new Error('One of its moves runs into a wall.');
  }
  return round;
}
