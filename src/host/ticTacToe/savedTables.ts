import * as v from 'valibot';
import { tidyName } from '../../domain/ticTacToe/Match';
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
import type { Table } from './table';
import { Tables } from './Tables';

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
const tableFields = {
  options: fields(options),
  earlier: fields({ X: tally, O: tally, ties: tally }),
  moves: listOf(pair),
  cursor: pair,
  seed: wholeNumber,
  recordId: v.optional(v.pipe(text, v.regex(/^\w+$/, 'letters and digits'))),
  // Version 1 lacks these three, and `lastLeft` below.
  seriesId: v.optional(text, randomId),
  isSwapped: v.optional(yesOrNo, false),
  sittingOut: name,
};
const savedTable = fields(tableFields);
const savedTables = fields({
  ...tableFields,
  showsOverlay: yesOrNo,
  lastLeft: v.optional(savedTable),
});

type SavedTable = v.InferOutput<typeof savedTable>;

export const TIC_TAC_TOE_VERSION = 2;

export function saveTables(tables: Tables): v.InferOutput<typeof savedTables> {
  const lastLeft = tables.getLastLeft();
  return {
    ...saveTable(tables.getCurrent()),
    showsOverlay: tables.showsOverlay,
    lastLeft: lastLeft && saveTable(lastLeft),
  };
}

export function reviveTables(data: unknown): Tables {
  const { lastLeft, showsOverlay, ...current } = check(savedTables, data, 'The game');
  return new Tables(reviveTable(current), lastLeft && reviveTable(lastLeft), showsOverlay);
}

function saveTable({ series, cursor, ...rest }: Table): SavedTable {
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

function reviveTable(saved: SavedTable): Table {
  const series = new Series(saved.options, saved.earlier, saved.isSwapped);
  const match = series.getMatch();
  for (const [row, column] of saved.moves) match.place({ row, column });
  const [row, column] = saved.cursor;
  if (!match.getBoard().contains(row, column)) throw new Error('Its cursor is off the board.');
  const { seriesId, seed, sittingOut, recordId } = saved;
  return { series, seriesId, seed, sittingOut, recordId, cursor: { row, column } };
}
