import { groupBy, sum } from '../../slicing/statistics';
import { bestRun } from './bestRun';
import type { Candidate } from './candidates';
import { likeness } from './names';
import { rectanglesOf, scoreOn, type Unit } from './Unit';

/** What it takes to begin using an image, in the scores of `scoreRectangles`. */
const COST = { unknown: 5, far: 3, inUse: 2.5, guessed: 0.5, none: 1 };
const BONUS = { name: 5, fileName: 4, guessed: 1.5 };
const LEAD = 2;
/** A rival that gets this share of an image's score leaves it in doubt, however long the file. */
const RIVAL_SHARE = 0.8;
/** What a doubtful unit must score for each rectangle, and all those on one image together. */
export const EVIDENCE = { each: 1.5, together: 12 };

/**
 * The image of each unit, where one is clearly best. Neighbours in the text tend to share a sheet,
 * so a unit with a wrong number keeps theirs, and a run of units that fit another sheet gets that.
 */
export function fitUnits(
  units: readonly Unit[],
  all: readonly Candidate[],
  fileWords: readonly string[],
): Map<Unit, Candidate> {
  const images = all.filter((image) => units.some((unit) => evidenceFor(image, unit) > 0));
  const scores = units.map((unit) => [0, ...images.map((image) => evidenceFor(image, unit))]);
  const run = (inUse: ReadonlySet<Candidate>): Map<Unit, Candidate> => {
    const costs = images.map((image) => {
      if (units.some((unit) => isOnlyLead(image, unit))) return COST.guessed;
      if (inUse.has(image) || units.some((unit) => isLedTo(image, unit))) return COST.inUse;
      const cost = COST.unknown - BONUS.fileName * likeness(fileWords, image.words);
      return Math.max(cost, COST.inUse) + (image.isFar ? COST.far : 0);
    });
    return new Map(
      bestRun(scores, [COST.none, ...costs]).flatMap(({ state, lead }, at) =>
        state > 0 && lead >= LEAD ? [[units[at]!, images[state - 1]!]] : [],
      ),
    );
  };
  const first = new Set(run(new Set()).values());
  const fits = run(first);

  for (const [unit, image] of fits) {
    const own = scoreOn(image, unit.rectangles);
    const lacksEvidence = unit.isDoubtful
      ? !hasEvidence(image, unit)
      : // Among several sheets, a misfit is as likely to lie on yet another.
        first.size > 1 && own < -unit.rectangles.length;
    if (lacksEvidence) fits.delete(unit);
  }
  for (const sharing of groupBy([...fits.keys()], (unit) => fits.get(unit))) {
    if (isConvincing(fits.get(sharing[0]!)!, sharing, images, fileWords)) continue;
    for (const unit of sharing) fits.delete(unit);
  }
  return fits;
}

export function hasEvidence(image: Candidate, { rectangles }: Unit): boolean {
  // A hit box mostly begins at the corner too, and so matches a sheet's first cell.
  const isAtCorner = rectangles.every(({ x, y }) => x === 0 && y === 0);
  return !isAtCorner && scoreOn(image, rectangles) >= EVIDENCE.each * rectangles.length;
}

export function evidenceFor(image: Candidate, unit: Unit): number {
  const isLed = isLedTo(image, unit);
  const score = scoreOn(image, unit.rectangles);
  if (Number.isNaN(score) || (!isLed && unit.lead && unit.lead.kind !== 'guessed')) return -1000;
  const name = score > 0 ? BONUS.name * likeness(unit.words, image.words) : 0;
  const evidence = score + name + (isOnlyLead(image, unit) ? BONUS.guessed : 0);
  // A hit box among sprites says nothing against their sheet.
  return unit.isDoubtful ? Math.max(evidence, -1) : evidence;
}

function isConvincing(
  image: Candidate,
  units: readonly Unit[],
  images: readonly Candidate[],
  fileWords: readonly string[],
): boolean {
  const isLed = units.some((unit) => isOnlyLead(image, unit));
  const total = (each: Candidate): number => sum(units.map((unit) => evidenceFor(each, unit)));
  const own = total(image);
  if (units.every(({ isDoubtful }) => isDoubtful)) {
    if (isLed ? own < EVIDENCE.together / 3 : own < EVIDENCE.together) return false;
    if (!isLed && rectanglesOf(units).length < 3) return false;
  }
  const standing = (each: Candidate): number =>
    2 * Number(units.some((unit) => isLedTo(each, unit))) +
    likeness(fileWords, each.words) -
    Number(each.isFar);
  return images.every(
    (rival) =>
      rival === image || standing(rival) < standing(image) || total(rival) < RIVAL_SHARE * own,
  );
}

function isLedTo({ copies }: Candidate, { lead }: Unit): boolean {
  return lead?.images.some((path) => copies.includes(path)) ?? false;
}

function isOnlyLead({ copies }: Candidate, { lead }: Unit): boolean {
  return !!lead?.images.length && lead.images.every((path) => copies.includes(path));
}
