import type { Point } from '../../geometry';
import type { Layout, Terrain } from '../layout';

export interface Puzzle extends Layout {
  readonly number: number;
  readonly start: Point;
  readonly terrain: Terrain;
  /** The fewest moves that collect all three dots. */
  readonly par: number;
  /** One short sentence, on the first few puzzles. */
  readonly lesson?: string;
  /** Absent in the first edition. */
  readonly edition?: 2;
}

export const MAX_PUZZLE = 99_999_999;

/** Three stars at par, two within half as many moves again, one for any other win. */
export function starsFor(moves: number, par: number): 1 | 2 | 3 {
  if (moves <= par) return 3;
  return moves <= par + Math.ceil(par / 2) ? 2 : 1;
}

/** Such as ★★☆. */
export function starRow(moves: number, par: number): string {
  return '★'.repeat(starsFor(moves, par)).padEnd(3, '☆');
}

/** The date read as a number: 9 March 2027 is puzzle 20270309. Months count from 1. */
export function dailyPuzzleNumber(year: number, month: number, day: number): number {
  if (!isFromOneTo(year, 9999) || !isFromOneTo(day, daysInMonth(year, month))) {
    throw new RangeError(`There is no daily puzzle for year ${year}, month ${month}, day ${day}.`);
  }
  return year * 10_000 + month * 100 + day;
}

/** 0 for a month that does not exist. */
export function daysInMonth(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

export function isFromOneTo(value: number, highest: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= highest;
}
