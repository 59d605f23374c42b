import type { Profile } from './Profile';
import type { Repetition } from './Repetition';
import { share, weightedMedian } from './statistics';

/** One way to divide an axis: lines at `phase` and every `pitch` from it. */
export interface Division {
  readonly pitch: number;
  readonly phase: number;
  /** Whether the ink repeats so closely that the lines are beyond doubt. */
  readonly plain?: boolean;
}

const SMALLEST_PITCH = 6;
const LARGEST_LOOSE_PITCH = 1024;
/** Lines may cut this much ink: a stray speck, or the tip of a sword. */
const SLIGHT_DAMAGE = 0.08;
export const MOST_DAMAGE = 0.8;

/**
 * The believable ways to divide an axis, finest first, ending with leaving it whole. Lines are
 * believed when they divide the image exactly and cut next to nothing, or when the ink or
 * its colours repeat.
 */
export function findDivisions(profile: Profile, colours: Repetition): Division[] {
  const believed: Division[] = [];
  for (let pitch = SMALLEST_PITCH; pitch < profile.length && believed.length < 24; pitch++) {
    const isTiled = profile.length % pitch === 0 && colours.repeatsAt(pitch);
    const division =
      exactDivision(profile, pitch) ??
      repeatingDivision(profile, pitch) ??
      (isTiled ? { pitch, phase: 0 } : undefined);
    if (division && isEvenlyFilled(profile, division))
      believed.push({ ...division, plain: isTiled || repeatsPlainly(profile, pitch) });
  }
  const isRival = (a: Division, b: Division): boolean =>
    Math.abs(a.pitch - b.pitch) < 0.2 * Math.min(a.pitch, b.pitch);
  const doubts = believed.map((division) => doubt(profile, division));
  const best = believed.filter(
    (division, i) =>
      !believed.some((other, j) => isRival(division, other) && doubts[j]! < doubts[i]!),
  );
  return [...best.slice(0, 4), { pitch: profile.length, phase: 0 }];
}

export function isExact({ length }: Profile, { pitch, phase }: Division): boolean {
  return phase === 0 && length % pitch === 0;
}

/** Of two close pitches, the exact one wins unless the other repeats far better. */
function doubt(profile: Profile, division: Division): number {
  const { pitch, phase } = division;

  const unlikeness = 1 - profile.likeness(pitch);
  return (
    profile.damage(pitch, phase) +
    (isExact(profile, division) ? unlikeness / 5 : unlikeness + 0.002)
  );
}

function exactDivision(profile: Profile, pitch: number): Division | undefined {
  if (profile.length % pitch !== 0) return undefined;
  const damage = profile.damage(pitch, 0);
  const touching = damage > SLIGHT_DAMAGE;
  // The less the lines cut, the less alike the frames need be: a walk's rows face different ways.
  const likeEnough = Math.min(2 * damage - 0.3, 0.45 + damage / 2);
  const believed =
    !touching || (isNotch(profile, pitch, 0) && profile.likeness(pitch) > likeEnough);
  return believed ? { pitch, phase: 0 } : undefined;
}

/** A grid with margins or gaps, or on a canvas larger than itself. */
function repeatingDivision(profile: Profile, pitch: number): Division | undefined {
  if (pitch > LARGEST_LOOSE_PITCH || pitch + SMALLEST_PITCH > profile.end - profile.start)
    return undefined;
  let [phase, damage] = [0, Infinity];
  const likeness = profile.likeness(pitch);
  if (likeness < 0.7) return undefined;
  if (likeness < profile.likeness(pitch - 1) || likeness < profile.likeness(pitch + 1))
    return undefined;
  for (let candidate = 0; candidate < pitch && damage > 0; candidate++) {
    const cut = profile.damage(pitch, candidate);
    if (cut < damage) [phase, damage] = [candidate, cut];
  }
  const touching = damage > SLIGHT_DAMAGE;
  const believed = !touching || (isNotch(profile, pitch, phase) && likeness > 0.8 + damage / 5);
  return believed ? { pitch, phase } : undefined;
}

/** Where frames touch, the lines between them still cut less than lines through them. */
function isNotch(profile: Profile, pitch: number, phase: number): boolean {
  const through = profile.damage(pitch, (phase + (pitch >> 1)) % pitch);
  const hasThree = profile.end - profile.start > 2 * pitch;
  // Two halves may be alike by chance, as a head and a trunk are, so more is asked of them.
  const [usually, ifPlain] = hasThree ? [MOST_DAMAGE, 0.95] : [0.4, MOST_DAMAGE];
  const limit = repeatsPlainly(profile, pitch) ? ifPlain : usually;
  return profile.damage(pitch, phase) < Math.min(through, 1) * limit;
}

function repeatsPlainly(profile: Profile, pitch: number): boolean {
  return profile.likeness(pitch) > 0.97;
}

/** Lines that are too close leave strips empty, or with only a weapon or a shadow in them. */
function isEvenlyFilled(profile: Profile, { pitch, phase }: Division): boolean {
  const strips = profile.strips(pitch, phase);
  const usual = weightedMedian(strips, Number, Number);
  const empty = share(strips, (ink) => ink === 0);
  // An effect may grow from nothing and fade away, but it does not flicker.
  const dips = strips.filter(
    (ink, i) => ink < 0.4 * Math.min(strips[i - 1] ?? 0, strips[i + 1] ?? 0),
  );
  const lopsided = strips.length === 2 && Math.min(...strips) < 0.2 * usual;
  return strips.length > 1 && empty < 0.25 && dips.length < 0.24 * strips.length && !lopsided;
}
