import { clamp } from '../../../domain/geometry';
import type { CodePlace, FoundRectangle, Group } from '../Reading';

type Place = CodePlace & { readonly image?: { toString(): string } };

/** What one picture shows: a place, or the places of a group that lie on one image. */
export interface Picture<P extends Place> {
  /** Where in the text it belongs. */
  readonly start: number;
  readonly places: readonly [P, ...P[]];
  readonly group?: Group;
}

/** The pictures of a file's places. */
export class Pictures<P extends Place> {
  /** In the order of the text, a group before its members. */
  readonly all: Picture<P>[] = [];
  private readonly groups = new Map<P, Picture<P>>();

  constructor(places: readonly P[]) {
    const members = new Map<Group, Map<string, P[]>>();
    const shown = places.filter(({ image, frames }) => image && frames.length > 0);
    for (const place of shown) {
      if (!place.group) continue;
      const byImage = members.get(place.group) ?? new Map<string, P[]>();
      const key = place.image!.toString();
      members.set(place.group, byImage);
      if (!byImage.get(key)?.push(place)) byImage.set(key, [place]);
    }
    for (const [group, byImage] of members) {
      for (const list of byImage.values()) {
        if (list.length < 2) continue;
        const start = Math.min(group.start, list[0]!.start);
        const picture = { start, places: list as [P, ...P[]], group };
        this.all.push(picture);
        for (const place of list) this.groups.set(place, picture);
      }
    }
    for (const place of shown) this.all.push({ start: place.start, places: [place] });
    this.all.sort((a, b) => a.start - b.start);
  }

  /** The animation that it is part of, if it is not alone there. */
  groupOf(place: P): Picture<P> | undefined {
    return this.groups.get(place);
  }
}

export function framesOf({ places }: Picture<Place>): FoundRectangle[] {
  return places.flatMap(({ frames }) => frames);
}

/** Of one line's pictures, the one that goes before the text if there is room, and the others. */
export function arrangeLine<P extends Place>(
  pictures: readonly Picture<P>[],
  hasRoomBefore: boolean,
): { before?: Picture<P>; after: readonly Picture<P>[] } {
  const [first, second] = pictures;
  // A list that begins with a rectangle and goes on below keeps one picture to a line.
  const isFirstStep = pictures.length === 2 && first?.places[0] === second?.places[0];
  const shown = isFirstStep ? pictures.slice(0, 1) : pictures;
  return hasRoomBefore && (shown.length === 1 || first?.group)
    ? { before: first, after: shown.slice(1) }
    : { after: shown };
}

/** Milliseconds. Where the code gives none, a short animation goes slowly enough to be calm. */
export function durationsOf(frames: readonly FoundRectangle[]): number[] {
  const usual = clamp(800 / frames.length, 100, 300);
  return frames.map(({ duration }) => Math.round(clamp(duration || usual, 16, 60_000)));
}
