// A day is its date read as a number, which is also the number of its puzzle. No length of time
// is ever added to it, so daylight saving cannot matter.

import { daysInMonth } from './puzzles/puzzle';

/** A local date and time. */
export interface Moment {
  readonly today: number;
  readonly hour: number;
}

/** A puzzle opened on its day may be finished until this hour of the next. */
const END_OF_NIGHT = 3;

/** Whether the number is a date with a year of four digits. */
export function isDay(number: number): boolean {
  const day = number % 100;
  return number >= 10_000_000 && day >= 1 && day <= daysInMonthOf(number);
}

export function dayBefore(day: number): number {
  if (day % 100 > 1) return day - 1;
  const month = day % 10_000 === 101 ? day - 10_101 + 1200 : day - 101;
  return month + daysInMonthOf(month);
}

/** Such as 2027-03-09. */
export function dateOf(day: number): string {
  return String(day).replace(/(..)(..)$/, '-$1-$2');
}

/** Whether a win now counts for that day. `opened` has the days whose puzzle was opened on the day. */
export function isInTime(day: number, { today, hour }: Moment, opened: readonly number[]): boolean {
  return day === today || (day === dayBefore(today) && hour < END_OF_NIGHT && opened.includes(day));
}

/** How many days in a row were solved, up to today or, while today's is still open, yesterday. */
export function streakOn(today: number, solved: ReadonlySet<number>): number {
  let streak = solved.has(today) ? 1 : 0;
  for (let day = dayBefore(today); solved.has(day); day = dayBefore(day)) streak++;
  return streak;
}

/** The same, but a streak is also alive while last night's puzzle can still be finished. */
export function streakAt(
  now: Moment,
  opened: readonly number[],
  solved: ReadonlySet<number>,
): number {
  const yesterday = dayBefore(now.today);
  return (
    streakOn(now.today, solved) ||
    (isInTime(yesterday, now, opened) ? streakOn(yesterday, solved) : 0)
  );
}

/** Whether the day is today or yesterday, and counts for the streak. */
export function endsStreak(day: number, today: number, solved: ReadonlySet<number>): boolean {
  return solved.has(day) && (day === today || day === dayBefore(today));
}

function daysInMonthOf(day: number): number {
  return daysInMonth(Math.floor(day / 10_000), Math.floor(day / 100) % 100);
}
