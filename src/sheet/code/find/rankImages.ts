import { share, sum } from '../../slicing/statistics';
import type { CodePlace } from '../Reading';
import { candidatesFor, type Candidate } from './candidates';
import { keyOf } from './FileCache';
import type { Project } from './Project';
import { rectanglesOf, unitsOf } from './Unit';

export interface RankedImage {
  readonly path: string;
  /** Absent for one that was beyond the limits, or is a copy of another. */
  readonly image?: Candidate;
  /** The share of the rectangles that frame something on it. */
  readonly fitting: number;
}

/** The project's images, those that the places fit best first. */
export async function rankImages(
  project: Project,
  places: readonly CodePlace[],
): Promise<RankedImage[]> {
  const units = unitsOf(places);
  const rectangles = rectanglesOf(units);
  const candidates = new Map((await candidatesFor(project, units)).map((it) => [it.path, it]));
  const { images, asepriteFiles } = await project.neighbours();
  return [...images, ...asepriteFiles]
    .map(({ path }) => {
      const image = candidates.get(path);
      const scores = image ? rectangles.map((each) => image.scores.get(keyOf(each)) || 0) : [];
      // One sheet of several is bad for most of the rectangles, so only the good ones count.
      const merit = sum(scores.filter((score) => score > 0));
      return { path, image, merit, fitting: share(scores, (score) => score > 1) };
    })
    .sort((a, b) => b.merit - a.merit);
}
