import { isDay } from '../daily';
import { FIRST_FULL_STRENGTH } from './difficulty';

/** Stored moves and records are of one edition. The first levelled off after puzzle 30. */
export type Edition = 1 | 2;

export function latestEdition(number: number): Edition {
  return number > FIRST_FULL_STRENGTH && !isDay(number) ? 2 : 1;
}
