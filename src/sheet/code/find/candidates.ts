import { groupBy } from '../../slicing/statistics';
import type { KnownImage } from './FileCache';
import { SEARCH_LIMITS } from './limits';
import { likeness, distinctiveWords } from './names';
import { fileNameOf, stemOf } from './paths';
import type { Project } from './Project';
import { rectanglesOf, type Unit } from './Unit';

export interface Candidate extends KnownImage {
  readonly words: readonly string[];
  /** Whether others lie nearer to the source file, or no code mentions it, or its name is no sheet's. */
  readonly isUnlikely: boolean;
  /** Its own path, and those of files with the same bytes. */
  readonly copies: readonly string[];
}

const SHEET_NAME = /sprite|sheet|atlas|tile|texture/i;
const PHOTO = /\.jpe?g$/i;
const OTHER_NAME = /icon[^s/]*$|launcher[^/]*$|screenshot/i;

export function isNamedLikeSheet(path: string): boolean {
  return SHEET_NAME.test(fileNameOf(path));
}

/** The project's images, measured against the units. Of too many, the likeliest. */
export async function candidatesFor(
  project: Project,
  units: readonly Unit[],
): Promise<Candidate[]> {
  const all = (await project.neighbours()).images;
  const words = [
    ...distinctiveWords(stemOf(project.source)),
    ...units.flatMap((unit) => unit.words),
  ];
  const known = [...new Set(words)];
  const isOther = (path: string): boolean => OTHER_NAME.test(path.split('/').slice(-2).join('/'));
  const promise = (path: string): number =>
    likeness(known, distinctiveWords(stemOf(path))) +
    Number(isNamedLikeSheet(path)) -
    Number(PHOTO.test(path));
  const ranked = all
    .map(({ path, distance }) => ({
      path,
      distance: isOther(path) ? Number.MAX_VALUE : distance,
      promise: promise(path),
    }))
    .sort((a, b) => a.distance - b.distance || b.promise - a.promise);
  const led = new Set(units.flatMap(({ lead }) => lead?.images ?? []));
  const near = ranked.filter(
    ({ path, distance }) => distance === ranked[0]!.distance && !isOther(path),
  );
  const nearPaths = worthReading(
    near.map(({ path }) => path),
    units,
  );
  const isSure = units.some(({ isDoubtful }) => !isDoubtful);
  const likely = new Set([...led, ...(isSure ? await inUse(project, nearPaths) : nearPaths)]);
  const paths = worthReading([...new Set([...led, ...ranked.map(({ path }) => path)])], units);
  return measureCandidates(project, paths, units, (path) => !likely.has(path));
}

/** Most files with only doubtful rectangles are not a game's, so little is read for them. */
export function worthReading(paths: readonly string[], units: readonly Unit[]): string[] {
  if (!units.every(({ isDoubtful }) => isDoubtful)) return paths.slice(0, SEARCH_LIMITS.images);
  return paths
    .filter((path) => !PHOTO.test(path) || isNamedLikeSheet(path))
    .slice(0, SEARCH_LIMITS.imagesIfDoubtful);
}

/** Without those that no source file mentions, such as an old version beside the one in use. */
async function inUse(project: Project, images: readonly string[]): Promise<readonly string[]> {
  if (images.length < 2) return images;
  const { sources } = await project.neighbours();
  const texts = await Promise.all(sources.map(({ path }) => project.cache.mentionsIn(path)));
  // Code may add a number to a name.
  const mentioned = images.filter((path) => {
    const name = stemOf(path)
      .toLowerCase()
      .replace(/[\d_ -]+$/, '');
    return texts.some((text) => text.includes(name));
  });
  // If it mentions few of the images, it builds their paths, and its silence says nothing.
  return 3 * mentioned.length >= images.length ? mentioned : images;
}

/** Of files with the same bytes, the first stands for all. */
export async function measureCandidates(
  { cache }: Project,
  paths: readonly string[],
  units: readonly Unit[],
  isUnlikely: (path: string) => boolean = () => false,
): Promise<Candidate[]> {
  const outlines = units.flatMap(({ outline }) => outline ?? []);
  const images = await cache.measure(paths, [...rectanglesOf(units), ...outlines]);
  return groupBy(images, ({ digest }) => digest).map((same) => {
    const image = same[0];
    return {
      ...image,
      words: distinctiveWords(stemOf(image.path)),
      isUnlikely: same.every(({ path }) => isUnlikely(path)),
      copies: same.map(({ path }) => path),
    };
  });
}
