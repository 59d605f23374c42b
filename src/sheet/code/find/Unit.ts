import type { Rectangle } from '../../../domain/geometry';
import { groupBy, spread, sum } from '../../slicing/statistics';
import type { CodePlace } from '../Reading';
import { keyOf, type KnownImage } from './FileCache';
import { cluesOf, type Lead } from './leads';
import { SEARCH_LIMITS } from './limits';
import { tellingWords } from './names';

/** Places that lie on one image: a list, or a place that stands alone. */
export interface Unit {
  readonly places: readonly CodePlace[];
  /** Those that are tried by fit, each once. A grid has none. */
  readonly rectangles: readonly Rectangle[];
  readonly words: readonly string[];
  /** Whether it may not be a part of an image at all. */
  readonly isDoubtful: boolean;
  lead?: Lead;
}

export function unitsOf(places: readonly CodePlace[]): Unit[] {
  const lists = groupBy(places, (place) => place.group ?? place).flatMap((list) =>
    groupBy(list, (place) => `${place.certainty === 'possible'}${cluesOf(place)}`),
  );
  const tried = new Set(spread(lists, SEARCH_LIMITS.rectangles));
  const most = Math.floor(SEARCH_LIMITS.rectangles / tried.size);
  return lists.map((list) => {
    const { group, name, certainty } = list[0]!;
    const all = new Map(list.flatMap(({ frames }) => frames.map((box) => [keyOf(box), box])));
    return {
      places: list,
      rectangles: tried.has(list) ? spread([...all.values()], most) : [],
      words: tellingWords(group?.name ?? name ?? ''),
      isDoubtful: certainty === 'possible',
    };
  });
}

export function rectanglesOf(units: readonly Unit[]): Rectangle[] {
  return units.flatMap(({ rectangles }) => rectangles);
}

/** NaN if the image was beyond the limits. */
export function scoreOn({ scores }: KnownImage, rectangles: readonly Rectangle[]): number {
  return sum(rectangles.map((rectangle) => scores.get(keyOf(rectangle)) ?? NaN));
}
