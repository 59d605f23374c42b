import { liesWithin } from '../../../domain/geometry';
import { groupBy, largest, share, sum } from '../../slicing/statistics';
import type { CodePlace, Reading } from '../Reading';
import { candidatesFor, measureCandidates, worthReading, type Candidate } from './candidates';
import { evidenceFor, FEWEST_DOUBTFUL } from './evidence';
import { keyOf, type KnownImage } from './FileCache';
import { fitUnits } from './fitUnits';
import { cluesOf, outerLead, ownLead, type Lead } from './leads';
import { distinctiveWords } from './names';
import { stemOf } from './paths';
import type { Project } from './Project';
import { meanOn, rectanglesOf, scoreOn, unitsOf, type Unit } from './Unit';

export interface Match {
  readonly image: KnownImage;
  readonly foundBy: 'code' | 'choice' | 'fit';
}

/**
 * The image of each place that has one. `chosen` are the sheets that the user named for the file.
 * `isSureOnly` leaves out what only the pixels could tell, and the cost of trying them.
 */
export async function findImages(
  project: Project,
  { places, loads }: Reading,
  chosen: readonly string[] = [],
  { isSureOnly = false } = {},
): Promise<Map<CodePlace, Match>> {
  const matches = new Map<CodePlace, Match>();
  const settle = (unit: Unit, image: KnownImage, foundBy: Match['foundBy']): void => {
    for (const place of unit.places) {
      if (foundBy === 'choice' && unit.isDoubtful && !liesOn(image, [place])) continue;
      matches.set(place, { image, foundBy });
    }
  };
  const sheets = (await project.cache.measure(chosen)).map(({ path }) => path);
  const units = unitsOf(places);
  const open = new Set(units);

  for (const alike of groupBy(units, (unit) => cluesOf(unit.places[0]!))) {
    const clues = alike[0].places[0]!;
    const lead =
      (await ownLead(project, clues, loads)) ??
      (sheets.length > 0 ? undefined : await outerLead(project, clues, loads));
    for (const unit of alike) unit.lead = lead;
    const sure = alike.filter(({ isDoubtful }) => !isDoubtful);
    const image = lead && sure.length > 0 ? await follow(project, lead, sure) : undefined;
    // A path is believed even if the rectangles leave its image, until the user says otherwise.
    const isBelieved = lead?.kind === 'stated' && sheets.length === 0;
    if (
      !image ||
      !(
        isBelieved ||
        liesOn(
          image,
          sure.flatMap((unit) => unit.places),
        )
      )
    )
      continue;
    for (const unit of sure) {
      settle(unit, image, 'code');
      open.delete(unit);
    }
  }

  const rest = [...open];
  if (sheets.length === 0) {
    const tried = isSureOnly ? rest.filter(({ lead }) => lead?.kind === 'stated') : rest;
    for (const [unit, image] of await fit(project, tried)) {
      settle(unit, image, unit.lead?.kind === 'stated' ? 'code' : 'fit');
    }
    includeRepeats(places, matches);
    return matches;
  }
  if (isSureOnly) {
    const [only, ...others] = await project.cache.measure(sheets);
    const unled = rest.filter(({ lead }) => lead?.kind !== 'stated');
    if (only && others.length === 0) for (const unit of unled) settle(unit, only, 'choice');
    return matches;
  }
  for (const unit of rest) unit.lead = undefined;
  for (const [unit, image] of await shareOut(project, rest, sheets)) {
    settle(unit, image, sheets.includes(image.path) ? 'choice' : 'fit');
  }
  return matches;
}

/** The image of a firm lead. Of several, the one that fits, or else the least deeply buried. */
async function follow(
  project: Project,
  { kind, images }: Lead,
  units: readonly Unit[],
): Promise<KnownImage | undefined> {
  if (kind !== 'stated' && kind !== 'traced') return undefined;
  const distinct = await measureCandidates(project, images, []);
  if (distinct.length < 2) return distinct[0];
  const measured = await measureCandidates(project, images, units);
  const score = (image: Candidate): number => sum(units.map((unit) => scoreOn(image, unit))) || 0;
  const best = score(largest(measured, score));
  const close = measured.filter((image) => score(image) >= best - Math.max(2, best / 5));
  if (close.length === 1 && new Set(images.map(stemOf)).size > 1) return undefined;
  const depth = ({ path }: Candidate): number => path.split('/').length;
  const [first, second] = close.sort((a, b) => depth(a) - depth(b));
  return !second || (stemOf(first!.path) === stemOf(second.path) && depth(first!) < depth(second))
    ? first
    : undefined;
}

async function fit(project: Project, units: readonly Unit[]): Promise<Map<Unit, Candidate>> {
  const isFree = ({ lead }: Unit): boolean => !lead || lead.kind === 'guessed';
  const hopeful = units.filter((unit) => isFree(unit) || unit.lead!.images.length > 0);
  const led = [...new Set(hopeful.flatMap(({ lead }) => lead?.images ?? []))];
  const free = hopeful.filter(isFree);
  const isWorthSearching =
    rectanglesOf(free).length >= (free.every((unit) => unit.isDoubtful) ? FEWEST_DOUBTFUL : 1);
  const images = await (isWorthSearching
    ? candidatesFor(project, hopeful)
    : measureCandidates(project, worthReading(led, hopeful), hopeful));
  const words = distinctiveWords(stemOf(project.source));
  const fits = fitUnits(hopeful, images, words);

  // A file's sheets lie together, so one that fits from further off is another project's.
  const distances = new Map(
    fits.size > 0 && isWorthSearching
      ? (await project.neighbours()).images.map(({ path, distance }) => [path, distance])
      : [],
  );
  const distanceOf = ({ path }: Candidate): number => distances.get(path) ?? 0;
  const [main] = groupBy([...fits.values()], (image) => image).sort((a, b) => b.length - a.length);
  const isNear = (image: Candidate): boolean =>
    distanceOf(image) <= distanceOf(main![0]) || image.copies.some((path) => led.includes(path));
  return [...fits.values()].every(isNear) ? fits : fitUnits(hopeful, images.filter(isNear), words);
}

/** Each unit gets the chosen sheet that suits it best, or else that of the one before it. */
async function shareOut(
  project: Project,
  units: readonly Unit[],
  sheets: readonly string[],
): Promise<Map<Unit, Candidate>> {
  const images = await measureCandidates(project, sheets, units);
  const fits = images.length > 1 ? fitUnits(units, images, []) : undefined;
  const shares = new Map<Unit, Candidate>();
  let previous = images[0];
  for (const unit of previous ? units : []) {
    const best = largest(images, (image) => evidenceFor(image, unit));
    previous = fits?.get(unit) ?? (evidenceFor(best, unit) > 0 ? best : previous!);
    shares.set(unit, previous);
  }
  // Naming one sheet of a file that plainly uses several does not put the others' sprites on it.
  const misfits = [...shares].filter(([unit, image]) => meanOn(image, unit) < 0);
  const unaided = misfits.length > 0 ? await fit(project, units) : new Map<Unit, Candidate>();
  const isAgreed = [...unaided.values()].some(({ copies }) =>
    copies.some((path) => sheets.includes(path)),
  );
  for (const [unit, chosen] of isAgreed ? misfits : []) {
    const image = unaided.get(unit);
    if (image && evidenceFor(image, unit) > evidenceFor(chosen, unit) + 2) shares.set(unit, image);
  }
  return shares;
}

/** A record and the call that draws it give the same rectangle, though only the call names the image. */
function includeRepeats(places: readonly CodePlace[], matches: Map<CodePlace, Match>): void {
  const [match, ...others] = matches.values();
  if (!match || others.some(({ image }) => image.path !== match.image.path)) return;
  const known = new Set([...matches.keys()].flatMap(({ frames }) => frames.map(keyOf)));
  for (const place of places) {
    const { frames, certainty, paths, imageNames } = place;
    const isOpen = certainty !== 'possible' && paths.length + imageNames.length === 0;
    if (isOpen && !matches.has(place) && frames.length === 1 && known.has(keyOf(frames[0]!))) {
      matches.set(place, match);
    }
  }
}

function liesOn(image: KnownImage, places: readonly CodePlace[]): boolean {
  const frames = places.flatMap((place) => place.frames);
  return share(frames, (frame) => !liesWithin(frame, image)) <= 0.5;
}
