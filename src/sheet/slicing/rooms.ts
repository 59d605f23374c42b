import type { Rectangle } from '../../domain/geometry';
import type { Profile } from './Profile';

/** Across, or down. */
export type Axis = 0 | 1;

interface Gap {
  readonly from: number;
  readonly to: number;
}

const MOST_GAPS = 16;

/**
 * Ways to part a room along lines that cut nothing: at its widest gaps, and into all of its rows.
 * A region includes the gaps on both sides, as its cells may reach into them.
 */
export function findRooms(profile: Profile, room: Rectangle, axis: Axis): Rectangle[][] {
  const { start, end, ink, bonds, mass } = profile;
  const all: Gap[] = [];
  for (let at = start + 1; at < end; at++) {
    const from = at;
    while (ink[at] === 0) at++;
    if (bonds[at] === 0) all.push({ from, to: at });
  }
  const width = ({ from, to }: Gap): number => to - from;
  const isSliver = (from: number, to: number): boolean =>
    to - from < 8 || profile.inkBetween(from, to) < mass / 100;
  const gaps: Gap[] = [];
  for (const gap of all.sort((a, b) => width(b) - width(a))) {
    const before = Math.max(start, ...gaps.map(({ to }) => (to <= gap.from ? to : 0)));
    const after = Math.min(end, ...gaps.map(({ from }) => (from >= gap.to ? from : end)));
    if (!isSliver(before, gap.from) && !isSliver(gap.to, after) && gaps.push(gap) === MOST_GAPS)
      break;
  }
  if (gaps.length === 0) return [];
  const widest = gaps.filter((gap) => width(gap) >= 0.6 * width(gaps[0]!));
  return (axis === 1 && widest.length < gaps.length ? [widest, gaps] : [widest]).map((way) => {
    const sorted = way.toSorted((a, b) => a.from - b.from);
    return [...sorted, { to: profile.to }].map(({ to }, index) => {
      const from = sorted[index - 1]?.from ?? profile.from;
      return axis === 1
        ? { ...room, y: from, height: to - from }
        : { ...room, x: from, width: to - from };
    });
  });
}
