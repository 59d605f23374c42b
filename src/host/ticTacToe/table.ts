import * as v from 'valibot';
import { tidyName, type MatchOptions } from '../../domain/ticTacToe/Match';
import { LEVELS, MARKS, type Cell } from '../../domain/ticTacToe/position';
import { Series } from '../../domain/ticTacToe/Series';
import { randomId } from '../randomId';
import {
  check,
  fields,
  listOf,
  oneOf,
  text,
  wholeNumber,
  wholeNumberIn,
  yesOrNo,
} from '../schemas';

export interface SetUp extends MatchOptions {
  readonly seed?: number;
}

/** A series, and what goes with its current match. */
export interface Table {
  readonly series: Series;
  readonly seed: number;
  /** Names the match in the records. It is dropped once the match is there, as only the first result counts. */
  recordId: string | undefined;
  cursor: Cell;
  showsOverlay: boolean;
}

const name = v.optional(v.pipe(text, v.transform(tidyName)));
const options = {
  rows: v.optional(wholeNumber),
  columns: v.optional(wholeNumber),
  winLength: v.optional(wholeNumber),
  playerX: name,
  playerO: name,
  computer: v.optional(oneOf(MARKS)),
  level: v.optional(oneOf(LEVELS)),
};
export const setUpSchema = fields({ ...options, seed: v.optional(wholeNumber) });

const tally = wholeNumberIn(0);
const pair = v.strictTuple([tally, tally], 'a row and a column');
const savedTable = fields({
  options: fields(options),
  earlier: fields({ X: tally, O: tally, ties: tally }),
  moves: listOf(pair),
  cursor: pair,
  seed: wholeNumber,
  recordId: v.optional(v.pipe(text, v.regex(/^\w+$/, 'letters and digits'))),
  showsOverlay: yesOrNo,
});

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function layTable(series: Series, seed: number, showsOverlay: boolean): Table {
  const { rows, columns } = series.getMatch().getPosition();
  const cursor = { row: (rows - 1) >> 1, column: (columns - 1) >> 1 };
  return { series, seed, recordId: randomId(), cursor, showsOverlay };
}

export function saveTable({ series, cursor, ...rest }: Table): v.InferOutput<typeof savedTable> {
  const match = series.getMatch();
  const toPair = ({ row, column }: Cell): [number, number] => [row, column];
  return {
    ...rest,
    options: match.options,
    earlier: series.getEarlierScore(),
    moves: match.getPosition().moves.map(toPair),
    cursor: toPair(cursor),
  };
}

export function reviveTable(data: unknown): Table {
  const saved = check(savedTable, data, 'The game');
  const series = new Series(saved.options, saved.earlier);
  const match = series.getMatch();
  for (const [row, column] of saved.moves) match.place({ row, column });
  const [row, column] = saved.cursor;
  if (!match.getBoard().contains(row, column)) throw new Error('Its cursor is off the board.');
  const { seed, recordId, showsOverlay } = saved;
  return { series, seed, recordId, showsOverlay, cursor: { row, column } };
}
