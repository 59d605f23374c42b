import { groupBy } from '../../slicing/statistics';
import type { KnownImage } from './FileCache';
import { SEARCH_LIMITS } from './limits';
import { likeness, tellingWords } from './names';
import { fileNameOf, stemOf } from './paths';
import type { Project } from './Project';
import { rectanglesOf, type Unit } from './Unit';

export interface Candidate extends KnownImage {
  readonly words: readonly string[];
  /** Whether other images lie nearer to the source file. */
  readonly isFar: boolean;
  /** Its own path, and those of files with the same bytes. */
  readonly copies: readonly string[];
}

const LOOKS_LIKE_SHEET = /sprite|sheet|atlas|tile|texture/i;

/** The project's images, measured against the units. Of more than the limit, the likeliest. */
export async function candidatesFor(
  project: Project,
  units: readonly Unit[],
): Promise<Candidate[]> {
  const { images } = await project.neighbours();
  const words = [
    ...new Set([stemOf(project.source), ...units.flatMap((unit) => unit.words)]),
  ].flatMap(tellingWords);
  const promise = (path: string): number =>
    likeness(words, tellingWords(stemOf(path))) +
    Number(LOOKS_LIKE_SHEET.test(fileNameOf(path))) -
    Number(/\.jpe?g$/i.test(path));
  const ranked = images
    .map((image) => ({ ...image, promise: promise(image.path) }))
    .sort((a, b) => a.distance - b.distance || b.promise - a.promise);
  const led = new Set(units.flatMap(({ lead }) => lead?.images ?? []));
  const paths = [...new Set([...led, ...ranked.map(({ path }) => path)])];
  const near = new Set(
    images.filter(({ distance }) => distance === images[0]!.distance).map(({ path }) => path),
  );
  const tried = paths.slice(0, SEARCH_LIMITS.images);
  return measureCandidates(project, tried, units, (path) => !led.has(path) && !near.has(path));
}

/** Of files with the same bytes, the first stands for all. */
export async function measureCandidates(
  { cache }: Project,
  paths: readonly string[],
  units: readonly Unit[],
  isFar: (path: string) => boolean = () => false,
): Promise<Candidate[]> {
  const images = await cache.measure(paths, rectanglesOf(units));
  return groupBy(images, ({ digest }) => digest).map((same) => {
    const image = same[0]!;
    const copies = same.map(({ path }) => path);
    return { ...image, words: tellingWords(stemOf(image.path)), isFar: isFar(image.path), copies };
  });
}
