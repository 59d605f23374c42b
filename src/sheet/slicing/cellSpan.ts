import { clamp } from '../../domain/geometry';
import { type Division, SMALLEST_PITCH } from './divisions';
import type { Profile } from './Profile';

/** A grid along one axis. */
export interface Span extends Division {
  readonly margin: number;
  readonly size: number;
  /** Whether the lines meet each end of the image that is not taken up by something else. */
  readonly fits: boolean;
  /** How well the ink would repeat at a half, a third or a quarter of the pitch. */
  readonly finer: number;
}

const WIDEST_GAP = 16;

/**
 * Where the cells lie between a division's lines. Empty space may be cell, gap or margin, so this
 * takes the most usual layout that holds the ink. `named` is a size that was stated.
 */
export function cellSpan(profile: Profile, division: Division, named?: number): Span | undefined {
  const { pitch, first, strips, ends } = division;
  // The stretch of the first strip that the ink of all strips, laid on top of it, covers.
  let [from, to] = [first + pitch, first];
  for (let at = profile.start; at < profile.end; at++) {
    if (profile.ink[at] === 0) continue;
    const place = first + ((at - first) % pitch);
    from = Math.min(from, place);
    to = Math.max(to, place + 1);
  }
  const last = profile.to - (strips - 1) * pitch;

  const sizes = Array.from({ length: WIDEST_GAP + 1 }, (_, gap) => pitch - gap);
  const centred = sizes
    .map((size) => ({ size, margin: (profile.length - (strips - 1) * pitch - size) / 2 }))
    .filter(({ margin }) => Number.isInteger(margin) && margin <= 2 * WIDEST_GAP);
  const asDivided = { size: pitch, margin: first };
  const middle = clamp(Math.round((from + to - pitch) / 2), profile.from, from);
  const layout = [
    ...[asDivided, ...centred, ...sizes.map((size) => ({ size, margin: 0 }))].filter(
      ({ size }) => size === named,
    ),
    ...(ends === 2 ? [asDivided] : []),
    ...centred.filter(({ size }) => size % 16 === 0 && size < pitch && size >= pitch - 8),
    ...centred.filter(({ size, margin }) => margin === pitch - size || margin === 0),
    ...(ends === 1 ? [asDivided] : []),
    ...centred,
    { margin: middle, size: Math.min(pitch, last - middle) },
  ].find(
    ({ margin, size }) =>
      margin >= profile.from && margin <= from && margin + size >= to && margin + size <= last,
  );
  if (!layout) return undefined;
  const isPart = profile.to - profile.from < profile.length;
  const fits = ends === 2 || (isPart && (ends === 1 || strips === 1));
  const fractions = [2, 3, 4]
    .map((parts) => Math.round(pitch / parts))
    .filter((part) => part >= SMALLEST_PITCH);
  const finer = Math.max(0, ...fractions.map((part) => profile.likeness(part)));
  return { ...division, ...layout, fits, finer };
}

/** Whether cells of 32, 64, 128... each have their outermost pixels repeated around them. */
export function isExtruded({ ink, length }: Profile, { size, pitch, ends }: Span): boolean {
  if (size < 34 || size < pitch || !Number.isInteger(Math.log2(size - 2)) || ends < 2) return false;
  const isCopy = (at: number, of: number): boolean => ink[at] === 0 || ink[at] === ink[of];
  for (let at = 0; at < length; at += pitch) {
    if (!isCopy(at, at + 1) || !isCopy(at + pitch - 1, at + pitch - 2)) return false;
  }
  return true;
}
