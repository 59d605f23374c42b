import { groupBy, sum } from '../../slicing/statistics';
import { bestRun } from './bestRun';
import { isNamedLikeSheet, type Candidate } from './candidates';
import {
  evidenceFor,
  isAtCorner,
  isBorneOut,
  isConvincing,
  isFurtherSheet,
  isLedTo,
  isOnlyLead,
} from './evidence';
import { cluesOf } from './leads';
import { likeness } from './names';
import { meanOn, rectanglesOf, type Unit } from './Unit';

/** The evidence that it takes to begin using an image, or to stop using any. */
const COST = { unknown: 5, unlikely: 3, inUse: 2.5, guessed: 0.5, none: 1 };
/** Off the cost of an image that is named like the source file. */
const NAMESAKE = 4;
const LEAD = 2;
/** What the only image that fits must score, by its name, and what all others may. */
const ONLY_FIT = { sheet: 1.25, any: 4, others: -2.5 };

/**
 * The image of each unit, where one is clearly best. Neighbours in the text tend to share a sheet,
 * so a unit that fits several keeps theirs, and a run of units that fit another sheet gets that.
 */
export function fitUnits(
  units: readonly Unit[],
  all: readonly Candidate[],
  fileWords: readonly string[],
): Map<Unit, Candidate> {
  const images = all.filter((image) => units.some((unit) => evidenceFor(image, unit) > 0));
  const scores = units.map((unit) => [0, ...images.map((image) => evidenceFor(image, unit))]);
  // The more images there are, the sooner one fits by chance.
  const crowding = Math.max(0, Math.log(all.length / 20));
  const run = (inUse: ReadonlySet<Candidate>): Map<Unit, Candidate> => {
    const costs = images.map((image) => {
      if (units.some((unit) => isOnlyLead(image, unit))) return COST.guessed;
      if (inUse.has(image) || units.some((unit) => isLedTo(image, unit))) return COST.inUse;
      const cost = COST.unknown + crowding - NAMESAKE * likeness(fileWords, image.words);
      return Math.max(cost, COST.inUse) + (image.isUnlikely ? COST.unlikely : 0);
    });
    return new Map(
      bestRun(scores, [COST.none, ...costs]).flatMap(({ state, lead }, at) =>
        state > 0 && lead >= LEAD ? [[units[at]!, images[state - 1]!]] : [],
      ),
    );
  };
  const fits = run(new Set(run(new Set()).values()));

  for (const [unit, image] of fits) {
    if (unit.isDoubtful ? !isBorneOut(image, unit) : meanOn(image, unit) < -1) fits.delete(unit);
  }
  const sheets = groupBy([...fits], ([, image]) => image)
    .map((pairs) => ({ image: pairs[0][1], sharing: pairs.map(([unit]) => unit) }))
    .sort((a, b) => rectanglesOf(b.sharing).length - rectanglesOf(a.sharing).length);
  const main = sheets[0]?.image;
  for (const { image, sharing } of sheets) {
    const isNeeded = image === main || isFurtherSheet(image, sharing, main!);
    if (isNeeded && isConvincing(image, sharing, images, fileWords)) continue;
    for (const unit of sharing) fits.delete(unit);
  }
  for (const alike of groupBy(units, (unit) => cluesOf(unit.places[0]!))) {
    includeStragglers(alike, fits, images);
    fallBackOnOnlyLoad(alike, fits, all);
  }
  if (fits.size === 0) takeOnlyFit(units, fits, all);
  return fits;
}

/** Where one sheet serves the rest, a unit that fits nothing has a wrong number or seamless art. */
function includeStragglers(
  units: readonly Unit[],
  fits: Map<Unit, Candidate>,
  images: readonly Candidate[],
): void {
  const placed = units.filter((unit) => fits.has(unit));
  const [image, ...others] = new Set(placed.map((unit) => fits.get(unit)!));
  if (!image || others.length > 0) return;
  const known = rectanglesOf(placed);
  const left = units.filter((unit) => !fits.has(unit));
  const sure = left.filter(({ isDoubtful }) => !isDoubtful);
  const areFew = rectanglesOf(sure).length <= known.length;
  // What lies in a row or column with sprites of its size is one too.
  const isKin = ({ rectangles }: Unit): boolean =>
    rectangles.every((box) =>
      known.some(
        ({ x, y, width, height }) =>
          (box.x === x && box.width === width) || (box.y === y && box.height === height),
      ),
    );
  for (const unit of left) {
    const own = evidenceFor(image, unit);
    const isContested = images.some((rival) => evidenceFor(rival, unit) >= Math.max(own + LEAD, 4));
    const belongs = unit.isDoubtful
      ? meanOn(image, unit) > -3 && !isAtCorner(unit) && isKin(unit)
      : areFew && (!unit.grid || own > 0);
    if (belongs && !isContested) fits.set(unit, image);
  }
}

/** Rectangles that suit no other image better are the file's only image's, and wrong on it. */
function fallBackOnOnlyLoad(
  units: readonly Unit[],
  fits: Map<Unit, Candidate>,
  images: readonly Candidate[],
): void {
  const left = units.filter((unit) => unit.lead?.isOwn && !unit.isDoubtful && !fits.has(unit));
  const image = images.find((each) => left.some((unit) => isOnlyLead(each, unit)));
  if (!image || units.some((unit) => (fits.get(unit) ?? image) !== image)) return;
  const mean = (each: Candidate): number =>
    sum(left.map((unit) => meanOn(each, unit))) / left.length;
  if (images.some((rival) => mean(rival) > Math.max(mean(image) + 1, -1))) return;
  for (const unit of left) fits.set(unit, image);
}

/** A class with one or two rectangles gives little evidence, but enough if no other image can hold them. */
function takeOnlyFit(
  units: readonly Unit[],
  fits: Map<Unit, Candidate>,
  images: readonly Candidate[],
): void {
  const sure = units.filter((unit) => !unit.isDoubtful && !unit.grid && !unit.lead?.isNamesake);
  if (sure.every(isAtCorner)) return;
  const mean = (each: Candidate): number =>
    sum(sure.map((unit) => meanOn(each, unit))) / sure.length;
  const [image, rival] = images.filter((each) => !(mean(each) <= ONLY_FIT.others));
  if (!image || rival) return;
  const needed = isNamedLikeSheet(image.path) ? ONLY_FIT.sheet : ONLY_FIT.any;
  if (!(mean(image) >= needed)) return;
  for (const unit of sure) if (evidenceFor(image, unit) > 0) fits.set(unit, image);
}
