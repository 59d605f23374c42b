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

const nonNegative = wholeNumberIn(0);
const pair = v.strictTuple([nonNegative, nonNegative], 'a row and a column');
const gameFields = {
  options: matchOptions,
  earlier: fields({ X: nonNegative, O: nonNegative, ties: nonNegative }),
  moves: listOf(pair),
  cursor: pair,
  seed: wholeNumber,
  recordId: v.optional(v.pipe(text, v.regex(/^\w+$/, 'letters and digits'))),
  // Version 1 lacks these three, and `lastLeft` below.
  seriesId: v.optional(text, randomId),
  isSwapped: v.optional(yesOrNo, false),
  sittingOut: v.optional(playerName),
};
const savedGame = fields(gameFields);
const savedGames = fields({
  ...gameFields,
  showsOverlay: yesOrNo,
  lastLeft: v.optional(savedGame),
});

type SavedGame = v.InferOutput<typeof savedGame>;

export const TIC_TAC_TOE_VERSION = 2;

export function saveGames(games: GameKeeper): v.InferOutput<typeof savedGames> {
  const lastLeft = games.getLastLeft();
  return {
    ...saveGame(games.getCurrent()),
    showsOverlay: games.showsOverlay,
    lastLeft: lastLeft && saveGame(lastLeft),
  };
}

export function reviveGames(data: unknown): GameKeeper {
  const { lastLeft, showsOverlay, ...current } = check(savedGames, data, 'The game');
  return new GameKeeper(reviveGame(current), lastLeft && reviveGame(lastLeft), showsOverlay);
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
