import { area, union, type Rectangle } from '../../../domain/geometry';
import { groupBy, spread, sum } from '../../slicing/statistics';
import type { CodeGrid, CodePlace } from '../Reading';
import { keyOf, type KnownImage } from './FileCache';
import { cluesOf, type Lead } from './leads';
import { SEARCH_LIMITS } from './limits';
import { distinctiveWords } from './names';

/** Places that lie on one image: a list, or a place that stands alone. */
export interface Unit {
  readonly places: readonly CodePlace[];
  /** Those that are tried by fit, each once. Of a grid, its first cell. */
  readonly rectangles: readonly Rectangle[];
  /** The box that they fill together, as the quarters of a brick do. */
  readonly outline?: Rectangle;
  readonly grid?: CodeGrid;
  readonly words: readonly string[];
  /** Whether it may not be a part of an image at all. */
  readonly isDoubtful: boolean;
  lead?: Lead;
}

/** The frames of one list are alike, so each further one says less. */
const GROWTH = 0.7;

export function unitsOf(places: readonly CodePlace[]): Unit[] {
  const lists = groupBy(places, (place) => place.group ?? place).flatMap((list) =>
    groupBy(list, (place) => `${place.certainty === 'possible'}${cluesOf(place)}`),
  );
  const tried = new Set(spread(lists, SEARCH_LIMITS.rectangles));
  const most = Math.floor(SEARCH_LIMITS.rectangles / tried.size);
  return lists.map((list) => {
    const { group, name, certainty, grid } = list[0];
    const all = tried.has(list) ? distinct(list.flatMap(boxesOf)) : [];
    const outline = all.length > 1 ? all.reduce(union) : undefined;
    return {
      places: list,
      rectangles: spread(all, most),
      outline: outline && area(outline) === sum(all.map(area)) ? outline : undefined,
      grid,
      words: distinctiveWords(group?.name ?? name ?? ''),
      isDoubtful: certainty === 'possible',
    };
  });
}

export function distinct(rectangles: readonly Rectangle[]): Rectangle[] {
  return [...new Map(rectangles.map((box) => [keyOf(box), box])).values()];
}

export function rectanglesOf(units: readonly Unit[]): Rectangle[] {
  return distinct(units.flatMap(({ rectangles }) => rectangles));
}

/** As `scoreRectangles` gives it for one of its rectangles. NaN if the image was beyond the limits. */
export function meanOn({ scores, ...image }: KnownImage, unit: Unit): number {
  const { rectangles, outline, grid } = unit;
  const scoreOf = (box: Rectangle): number => scores.get(keyOf(box)) ?? NaN;
  if (rectangles.length === 0) return 0;
  const mean = sum(rectangles.map(scoreOf)) / rectangles.length;
  if (!grid) return outline ? Math.max(mean, scoreOf(outline) / 2) : mean;

  const { margin = 0, spacing = 0 } = grid;
  const { width, height } = rectangles[0]!;
  const divides = (whole: number, cell: number): number => {
    if ((whole - 2 * margin + spacing) % (cell + spacing) !== 0) return -1;
    // Most images divide by 8.
    return cell % 8 === 0 ? 0.5 : 2.5;
  };
  const isOneCell = image.width < 2 * width && image.height < 2 * height;
  return isOneCell ? -1 : mean + divides(image.width, width) + divides(image.height, height);
}

export function scoreOn(image: KnownImage, unit: Unit): number {
  return meanOn(image, unit) * unit.rectangles.length ** GROWTH;
}

function boxesOf({ frames, grid }: CodePlace): readonly Rectangle[] {
  if (!grid) return frames;
  const { cell, margin = 0 } = grid;
  return cell?.width && cell.height ? [{ x: margin, y: margin, ...cell }] : [];
}
