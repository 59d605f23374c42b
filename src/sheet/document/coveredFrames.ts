// Which found frames give way to rectangles that were stored when the image was cut in another way.

import { area, sharedArea, union, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Place } from './corrections';
import { append, type FrameFinder } from './FrameFinder';

/** A frame with more art than the rest outside the stored rectangles stays, so that none is lost. */
const LEAST_COVER = 2 / 3;
/** Removed pieces that reach all of a frame's edges are its art, unless they are too few for a body. */
const LEAST_COVER_BY_PIECES = 1 / 4;
/** Cover is judged at up to this many points along each side. */
const SAMPLES = 16;

export interface Kept {
  /** All that the user decided about: the frames as they were found then, and what was made of them. */
  readonly places: readonly Place[];
  /** Absent if the art was removed. */
  readonly frame?: Frame;
}

/** By found index, the kept frames that take its place: none, if its art was removed. */
export function coveredFrames(kept: readonly Kept[], finder: FrameFinder): Map<number, Frame[]> {
  const touched = new Map<number, Kept[]>();
  for (const each of kept) {
    const indexes = new Set(each.places.flatMap((place) => finder.touching(place)));
    for (const index of indexes) append(touched, index, each);
  }
  const covered = new Map<number, Frame[]>();
  for (const [index, near] of touched) {
    const art = finder.frames[index]!.ink ?? finder.frames[index]!;
    const places = near.flatMap((each) => each.places);
    const isRemovedInPieces =
      near.every(({ frame }) => !frame) &&
      sharedArea(places.reduce<Rectangle>(union, places[0]!), art) === area(art);
    const least = isRemovedInPieces ? LEAST_COVER_BY_PIECES : LEAST_COVER;
    if (shareCovered(art, places) < least) continue;
    const isOnArt = (place: Place): boolean =>
      sharedArea(place, art) > Math.min(area(place), area(art)) / 2;
    const frames = near.flatMap(({ frame }) => (frame && isOnArt(frame) ? frame : []));
    covered.set(index, frames);
  }
  return covered;
}

/** Stored rectangles may overlap one another, so their areas cannot be added up. */
function shareCovered(box: Rectangle, covers: readonly Rectangle[]): number {
  if (covers.some((cover) => sharedArea(cover, box) === area(box))) return 1;
  const [columns, rows] = [Math.min(box.width, SAMPLES), Math.min(box.height, SAMPLES)];
  let inside = 0;
  for (let at = 0; at < columns * rows; at++) {
    const x = box.x + (((at % columns) + 0.5) * box.width) / columns;
    const y = box.y + ((Math.floor(at / columns) + 0.5) * box.height) / rows;
    const holdsPoint = (cover: Rectangle): boolean =>
      x >= cover.x && x < cover.x + cover.width && y >= cover.y && y < cover.y + cover.height;
    if (covers.some(holdsPoint)) inside++;
  }
  return inside / Math.max(1, columns * rows);
}
