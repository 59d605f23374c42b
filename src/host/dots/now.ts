import type { Moment } from '../../domain/dots/daily';
import { dailyPuzzleNumber } from '../../domain/dots/puzzles/puzzle';

export function now(): Moment {
  const date = new Date();
  return {
    today: dailyPuzzleNumber(date.getFullYear(), date.getMonth() + 1, date.getDate()),
    hour: date.getHours(),
  };
}
