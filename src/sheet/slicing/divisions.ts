import type { Profile } from './Profile';
import { largest } from './statistics';

/** One way to divide an axis into strips of one width. */
export interface Division {
  readonly pitch: number;
  /** The last line before the ink. It may lie outside the image. */
  readonly first: number;
  /** How many strips there are, from the first with ink to the last. */
  readonly strips: number;
  /** What the lines cut: 0 is nothing, 1 as much as any would. */
  readonly damage: number;
  /** How well the ink repeats at this pitch, up to 1. */
  readonly repeats: number;
  /** At how many of the image's two ends a line would lie. */
  readonly ends: number;
  /** Picks the few divisions that are worth scoring in full. */
  readonly merit: number;
}

export const SMALLEST_PITCH = 6;
const LARGEST_LOOSE_PITCH = 1024;

/** An axis left whole, and its likeliest divisions: from an end of the image, or as ink repeats. */
export function findDivisions(profile: Profile, most: number): Division[] {
  const span = profile.end - profile.start;
  const isExact = (pitch: number): boolean =>
    profile.length % pitch === 0 || (profile.page[1] - profile.page[0]) % pitch === 0;
  const pitches: number[] = [];
  const likeness = new Float32Array(profile.length + 1);
  for (let pitch = SMALLEST_PITCH; pitch < Math.min(profile.to - profile.from, 2 * span); pitch++) {
    if (pitch > Math.min(LARGEST_LOOSE_PITCH, 1.2 * span) && !isExact(pitch)) continue;
    pitches.push(pitch);
    likeness[pitch] = profile.likeness(pitch);
  }
  const isPeak = (at: number): boolean =>
    likeness[at]! > Math.max(0.3, likeness[at - 1]!, likeness[at + 1]!);
  // A multiple of the pitch repeats as well as the pitch does, so the smaller is favoured.
  const peaks = pitches
    .filter(isPeak)
    .sort((a, b) => likeness[b]! / b ** 0.1 - likeness[a]! / a ** 0.1)
    .slice(0, most);
  // Along a long axis, a true pitch that does not divide it shows as a peak.
  const tried = pitches.filter((pitch) => span <= 1024 || isExact(pitch) || isPeak(pitch));
  const all = [
    ...tried.map((pitch) => fromAnEnd(profile, pitch, likeness[pitch]!)),
    ...peaks.map((pitch) => bestPlaced(profile, pitch)),
  ].filter(({ strips }) => strips > 1);
  const chosen: Division[] = [];
  for (const division of all.sort((a, b) => b.merit - a.merit)) {
    // Where the gaps are wide, many pitches part the same sprites.
    const rivals = chosen.filter(({ strips }) => strips === division.strips);
    const isNew =
      (rivals.length < 2 || division.ends === 2) &&
      rivals.every(({ pitch }) => pitch !== division.pitch);
    if (isNew && chosen.push(division) === most) break;
  }
  return [divide(profile, profile.to - profile.from, profile.from, 0), ...chosen];
}

/** Lines of this pitch from an end of the image, unless another place is clearly better. */
export function bestPlaced(profile: Profile, pitch: number): Division {
  const [repeats, step] = [profile.likeness(pitch), Math.ceil(pitch / 128)];
  const all = Array.from({ length: pitch / step }, (_, at) =>
    divide(profile, pitch, at * step, repeats),
  );
  return largest([fromAnEnd(profile, pitch, repeats), ...all], ({ merit }) => merit);
}

function fromAnEnd(profile: Profile, pitch: number, repeats: number): Division {
  const ends = [...new Set([0, profile.length, ...profile.page])];
  return largest(
    ends.map((end) => divide(profile, pitch, end, repeats)),
    ({ merit }) => merit,
  );
}

function divide(profile: Profile, pitch: number, through: number, repeats: number): Division {
  const first = through + Math.floor((profile.start - through) / pitch) * pitch;
  const reach = Math.max(1, pitch >> 3);
  let [strips, cut, beside, near, dips, before, last] = [0, 0, 0, 0, 0, 0, 0];
  for (let line = first; line < profile.end; line += pitch, strips++) {
    const ink = profile.inkBetween(line, line + pitch);
    near += ink - profile.inkBetween(line + reach, line + pitch - reach);
    if (strips > 0) {
      cut += profile.bonds[line]!;
      beside += (last + ink) / 2;
    }
    // An effect may grow from nothing and fade away, but it does not flicker.
    if (strips > 1 && last <= 0.3 * Math.min(before, ink)) dips++;
    before = last;
    last = ink;
  }
  const damage = (cut * pitch) / (beside || 1);
  const rim = (near * pitch) / (2 * reach * profile.mass);
  const isLine = (at: number): boolean => (at - first) % pitch === 0;
  const atStart = isLine(0) || isLine(profile.page[0]);
  const atEnd = isLine(profile.length) || isLine(profile.page[1]);
  const roundness =
    (atStart && atEnd ? 0.75 : atStart ? 0.2 : atEnd ? 0.1 : 0) + (pitch % 8 === 0 ? 0.15 : 0);
  const evidence = (strips > 2 ? 0.6 : 0.3) * repeats + 0.2 * Math.log(strips);
  const merit = roundness + evidence - 1.2 * Math.sqrt(damage) - 0.4 * rim - (2 * dips) / strips;
  return { pitch, first, strips, damage, repeats, ends: Number(atStart) + Number(atEnd), merit };
}
