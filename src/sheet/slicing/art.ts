import type { Rectangle } from '../../domain/geometry';
import { type Pixels, wordsOf } from '../pixels';
import type { Background } from './background';
import { findIslands, findRegions, type Island, massOf } from './islands';
import { findLabels } from './labels';
import { findBanners } from './plaques';
import type { Runs } from './Runs';
import { sum } from './statistics';

/** What a sheet or a part of it shows, with its writing set apart. */
export interface Art {
  readonly pixels: Pixels;
  /** The image without its banners, and the part of that in which these frames may lie. */
  readonly page: Rectangle;
  readonly room: Rectangle;
  readonly ink: Runs;
  readonly islands: readonly Island[];
  /** The island of each of the ink's runs. */
  readonly islandOf: Int32Array;
  readonly labels?: Runs;
  /** The art if its labels are sprites after all, as thick and colourful ones may be. */
  readonly orElse?: Art;
}

/** With `region`, the ink must lie within that. */
export function findArt(
  pixels: Pixels,
  ink: Runs,
  background: Background,
  region?: Rectangle,
): Art {
  const whole = { x: 0, y: 0, ...ink.size };
  const banners = region ? [] : findBanners(pixels);
  const y = banners.find((banner) => banner.y === 0)?.height ?? 0;
  const page = { ...whole, y, height: whole.height - sum(banners.map(({ height }) => height)) };
  const all =
    banners.length > 0 && ink.hasAnyIn(page)
      ? artOf(pixels, ink.within(page), page)
      : artOf(pixels, ink, region ?? whole, whole);
  const ids = findLabels(pixels, all.islands, background);
  if (ids.size === 0) return all;
  const isLabel = (run: number): boolean => ids.has(all.islandOf[run]!);
  const writing = all.islands.filter(({ id }) => ids.has(id));
  const drawn = all.ink.within(whole, (run) => !isLabel(run));
  const bounds = drawn.boundsIn(whole)!;
  let [top, bottom] = [all.room.y, all.room.y + all.room.height];
  for (const { y, height } of writing) {
    if (y + height <= bounds.y) top = Math.max(top, y + height);
    if (y >= bounds.y + bounds.height) bottom = Math.min(bottom, y);
  }
  const room = { ...all.room, y: top, height: bottom - top };
  const labels = all.ink.within(whole, isLabel);
  const [words, pens] = [wordsOf(pixels), new Set<number>()];
  labels.forEach((start, end, y) => pens.add(words[y * pixels.width + ((start + end) >> 1)]!));
  const isDoubted = pens.size > 4 && massOf(writing) > 4 * labels.count;
  return { ...artOf(pixels, drawn, room, all.page), labels, orElse: isDoubted ? all : undefined };
}

export function artOf(pixels: Pixels, ink: Runs, room: Rectangle, page = room): Art {
  const regions = findRegions(ink, 'corners');
  return { pixels, page, room, ink, islands: findIslands(ink, regions), islandOf: regions.ofRun };
}
