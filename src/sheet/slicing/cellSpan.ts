import { clamp } from '../../domain/geometry';
import { type Division, isExact } from './divisions';
import type { Profile } from './Profile';

/** A grid along one axis. */
export interface Span {
  readonly margin: number;
  readonly size: number;
  readonly gap: number;
}

const WIDEST_GAP = 16;

/**
 * Where the cells lie between a division's lines. Empty space may be cell, gap or margin, so this
 * takes the most usual layout that holds the ink. `named` is the size in the file's name.
 */
export function cellSpan(profile: Profile, division: Division, named?: number): Span | undefined {
  const { pitch, phase } = division;
  const { length } = profile;
  const exact = { margin: 0, size: pitch, gap: 0 };
  if (isExact(profile, division) && (named ?? pitch) === pitch) return exact;

  const line = profile.lineBeforeInk(pitch, phase);
  const count = profile.strips(pitch, phase).length;
  const [from, to] = inkSpan(profile, pitch, line);
  const holdsInk = ({ margin, size }: Span): boolean =>
    margin >= 0 &&
    margin <= from &&
    margin + size >= to &&
    margin + (count - 1) * pitch + size <= length;

  const spare = length - count * pitch;
  const spans = Array.from({ length: WIDEST_GAP + 1 }, (_, gap) => ({ size: pitch - gap, gap }));
  const centred = spans
    .map((span) => ({ ...span, margin: (spare + span.gap) / 2 }))
    .filter(({ margin }) => Number.isInteger(margin) && margin <= 2 * WIDEST_GAP);
  const flush = spans.map((span) => ({ ...span, margin: 0 }));
  const layouts = [
    ...[...centred, ...flush].filter(({ size }) => size === named),
    ...centred.filter(({ size, gap }) => size % 16 === 0 && gap <= 8),
    ...centred.filter(({ margin, gap }) => margin === gap || margin === 0),
    exact,
    ...centred,
  ];
  const margin = clamp(Math.round((from + to - pitch) / 2), 0, from);
  const size = Math.min(pitch, length - margin - (count - 1) * pitch);
  return [...layouts, { margin, size, gap: pitch - size }].find(holdsInk);
}

/** Whether cells of 32, 64, 128... each have their outermost pixels repeated around them. */
export function isExtruded(profile: Profile, division: Division): boolean {
  const [{ ink, length }, { pitch }] = [profile, division];
  if (pitch < 34 || !Number.isInteger(Math.log2(pitch - 2)) || !isExact(profile, division))
    return false;
  const isCopy = (at: number, of: number): boolean => ink[at] === 0 || ink[at] === ink[of];
  for (let at = 0; at < length; at += pitch) {
    if (!isCopy(at, at + 1) || !isCopy(at + pitch - 1, at + pitch - 2)) return false;
  }
  return true;
}

/** The stretch of the first strip that the ink of all strips, laid on top of it, covers. */
function inkSpan(profile: Profile, pitch: number, line: number): [from: number, to: number] {
  let [from, to] = [pitch, 0];
  profile.ink.forEach((ink, at) => {
    if (ink === 0) return;
    from = Math.min(from, (at - line) % pitch);
    to = Math.max(to, ((at - line) % pitch) + 1);
  });
  return [line + from, line + to];
}
