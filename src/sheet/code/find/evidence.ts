// What speaks for an image, in the scores of `scoreRectangles`.

import { groupBy, share, sum } from '../../slicing/statistics';
import type { Candidate } from './candidates';
import { keyOf } from './FileCache';
import { likeness } from './names';
import { isOnGrid } from './isOnGrid';
import { meanOn, rectanglesOf, scoreOn, type Unit } from './Unit';

const BONUS = { sameName: 8, partOfName: 5, guessed: 1.5 };
const RULED_OUT = -1000;
/** A rival that gets this share of an image's evidence leaves it in doubt, however long the file. */
const RIVAL_SHARE = { loose: 0.8, cells: 0.5 };
/** What doubtful units must score, each and together, by how the code leads to the image. */
const NEEDED = {
  named: { each: 0.5, together: 2.5 },
  guessed: { each: 1.5, together: 6 },
  unled: { each: 1.5, together: 12 },
};
/** A file's further sheet needs a unit that fits it this well, or this lead over its main sheet. */
const FURTHER = { best: 6, lead: 15 };
/** Fewer doubtful rectangles than this could fit some image by chance. */
export const FEWEST_DOUBTFUL = 3;

export function evidenceFor(image: Candidate, unit: Unit): number {
  const score = scoreOn(image, unit);
  const isFree = (unit.lead?.kind ?? 'guessed') === 'guessed';
  if (Number.isNaN(score) || !(isFree || isLedTo(image, unit))) return RULED_OUT;
  const alike = score > 0 ? likeness(unit.words, image.words) : 0;
  const name = alike === 1 ? BONUS.sameName : BONUS.partOfName * alike;
  const evidence = score + name + (isOnlyLead(image, unit) ? BONUS.guessed : 0);
  // A hit box among sprites says nothing against their sheet.
  return unit.isDoubtful ? Math.max(evidence, -1) : evidence;
}

/** Whether the pixels show that a doubtful unit is a part of the image. */
export function isBorneOut(image: Candidate, unit: Unit): boolean {
  const needed = neededFor(image, [unit]);
  return meanOn(image, unit) >= needed.each && (needed === NEEDED.named || !isAtCorner(unit));
}

/** A hit box mostly begins at the corner too, and so matches a sheet's first cell. */
export function isAtCorner({ rectangles }: Unit): boolean {
  return rectangles.every(({ x, y }) => x === 0 && y === 0);
}

/** Whether the units, taken together, lie on this image rather than on another or on none. */
export function isConvincing(
  image: Candidate,
  units: readonly Unit[],
  images: readonly Candidate[],
  fileWords: readonly string[],
): boolean {
  // The same numbers over and over are no more evidence than once.
  const different = groupBy(units, (unit) => unit.rectangles.map(keyOf).join());
  const total = (each: Candidate): number =>
    sum(different.map(([unit]) => evidenceFor(each, unit)));
  const own = total(image);
  if (units.every(({ isDoubtful }) => isDoubtful)) {
    const needed = neededFor(image, units);
    if (own < needed.together) return false;
    if (needed === NEEDED.unled && rectanglesOf(units).length < FEWEST_DOUBTFUL) return false;
  }
  // One or two rectangles do not outweigh a name that points elsewhere.
  const isNamedOtherwise = units.every((unit) => unit.lead?.isNamesake && !isLedTo(image, unit));
  if (isNamedOtherwise && rectanglesOf(units).length < FEWEST_DOUBTFUL) return false;
  const standing = (each: Candidate): number =>
    2 * Number(units.some((unit) => isLedTo(each, unit))) +
    likeness(fileWords, each.words) -
    Number(each.isUnlikely);
  const ownStanding = standing(image);
  // The cells of a grid fit any sheet with that grid, some better than their own.
  const areCells = share(rectanglesOf(units), isOnGrid) > 0.5;
  const tooClose = RIVAL_SHARE[areCells ? 'cells' : 'loose'] * own;
  return images.every(
    (rival) => rival === image || total(rival) < tooClose || standing(rival) < ownStanding,
  );
}

/** Sheets with the same grid fit each other's rectangles fairly well, so a second must fit very well. */
export function isFurtherSheet(image: Candidate, units: readonly Unit[], main: Candidate): boolean {
  const isPlain = (unit: Unit): boolean =>
    isOnlyLead(image, unit) ||
    meanOn(image, unit) >= FURTHER.best ||
    likeness(unit.words, image.words) >= 0.5;
  const leads = units.map((unit) => evidenceFor(image, unit) - evidenceFor(main, unit));
  return units.some(isPlain) || sum(leads) >= FURTHER.lead;
}

function neededFor(image: Candidate, units: readonly Unit[]): (typeof NEEDED)['named'] {
  const led = units.filter((unit) => isOnlyLead(image, unit));
  if (led.some(({ lead }) => lead?.kind !== 'guessed')) return NEEDED.named;
  return led.length > 0 ? NEEDED.guessed : NEEDED.unled;
}

export function isLedTo({ copies }: Candidate, { lead }: Unit): boolean {
  return lead?.images.some((path) => copies.includes(path)) ?? false;
}

export function isOnlyLead({ copies }: Candidate, { lead }: Unit): boolean {
  return !!lead?.images.length && lead.images.every((path) => copies.includes(path));
}
