import * as v from 'valibot';
import type { Cell } from '../../domain/ticTacToe/position';
import { Series } from '../../domain/ticTacToe/Series';
import { matchOptions, playerName } from '../../protocol/commands/ticTacToe';
import {
  check,
  fields,
  listOf,
  text,
  wholeNumber,
  wholeNumberIn,
  yesOrNo,
} from '../../protocol/schemas';
import { randomId } from '../randomId';
import type { GameInPlay } from './GameInPlay';
import { GameKeeper } from './GameKeeper';
import { Scores } from './Scores';

const nonNegative = wholeNumberIn(0);
const pair = v.strictTuple([nonNegative, nonNegative], 'a row and a column');
const score = fields({ X: nonNegative, O: nonNegative, ties: nonNegative });
const gameFields = {
  options: matchOptions,
  earlier: score,
  moves: listOf(pair),
  cursor: pair,
  seed: wholeNumber,
  recordId: v.optional(v.pipe(text, v.regex(/^\w+$/, 'letters and digits'))),
  // Version 1 lacks these three, and `lastLeft` and `scores` below.
  seriesId: v.optional(text, randomId),
  isSwapped: v.optional(yesOrNo, false),
  sittingOut: v.optional(playerName),
};
const savedGame = fields(gameFields);
const savedGames = fields({
  ...gameFields,
  showsOverlay: yesOrNo,
  lastLeft: v.optional(savedGame),
  scores: v.optional(
    listOf(fields({ X: text, O: text, score, seriesId: text, isSwapped: yesOrNo })),
  ),
});

type SavedGame = v.InferOutput<typeof savedGame>;

export const TIC_TAC_TOE_VERSION = 2;

export function saveGames(games: GameKeeper): v.InferOutput<typeof savedGames> {
  const [lastLeft, scores] = [games.getLastLeft(), games.scores.list()];
  return {
    ...saveGame(games.getCurrent()),
    showsOverlay: games.showsOverlay,
    lastLeft: lastLeft && saveGame(lastLeft),
    scores: scores.length > 0 ? [...scores] : undefined,
  };
}

export function reviveGames(data: unknown): GameKeeper {
  const { lastLeft, showsOverlay, scores, ...current } = check(savedGames, data, 'The game');
  return new GameKeeper(
    reviveGame(current),
    lastLeft && reviveGame(lastLeft),
    showsOverlay,
    new Scores(scores),
  );
}

function saveGame({ series, cursor, ...rest }: GameInPlay): SavedGame {
  const match = series.getMatch();
  const toPair = ({ row, column }: Cell): [number, number] => [row, column];
  return {
    ...rest,
    options: match.options,
    earlier: series.getEarlierScore(),
    isSwapped: series.isSwapped,
    moves: match.getPosition().moves.map(toPair),
    cursor: toPair(cursor),
  };
}

function reviveGame(saved: SavedGame): GameInPlay {
  const series = new Series(saved.options, saved.earlier, saved.isSwapped);
  const match = series.getMatch();
  for (const [row, column] of saved.moves) match.place({ row, column });
  const [row, column] = saved.cursor;
  if (!match.getBoard().contains(row, column)) throw new Error('Its cursor is off the board.');
  const { seriesId, seed, sittingOut, recordId } = saved;
  return { series, seriesId, seed, sittingOut, recordId, cursor: { row, column } };
}
