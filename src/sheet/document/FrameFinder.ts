import { area, sharedArea, union, type Point, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { FoundFrame } from '../FoundSheet';
import { LIMITS } from '../limits';
import { BoxIndex } from '../slicing/BoxIndex';
import { keyOf, placeOf, type FrameRef, type Place } from './corrections';

type IndexedFrame = Place & Pick<Frame, 'ink'> & { readonly index: number };

const INDEX_CELL_SIZE = 128;
const ANY_IMAGE = { x: 0, y: 0, width: LIMITS.side, height: LIMITS.side };
const finders = new WeakMap<readonly FoundFrame[], FrameFinder>();

/** Finds frames again: by name, by rectangle, by their art, or by where they lie. */
export class FrameFinder {
  private readonly byName = new Map<string | undefined, number[]>();
  private readonly byPlace = new Map<string, number[]>();
  private readonly byPixels = new Map<string | undefined, number[]>();
  private boxIndex: BoxIndex<IndexedFrame> | undefined;

  private constructor(readonly frames: readonly FoundFrame[]) {
    frames.forEach((frame, index) => {
      if (frame.name !== undefined) append(this.byName, frame.name, index);
      if (frame.pixels !== undefined) append(this.byPixels, frame.pixels, index);
      append(this.byPlace, keyOf(frame), index);
    });
  }

  /** A list is indexed once, so that an edit costs no more on a large sheet. */
  static of(frames: readonly FoundFrame[]): FrameFinder {
    const finder = finders.get(frames) ?? new FrameFinder(frames);
    finders.set(frames, finder);
    return finder;
  }

  refTo(frame: FoundFrame): FrameRef {
    const { name, pixels } = frame;
    const twins = this.withPixels(pixels).length;
    const nth = this.alike(frame).findIndex((index) => this.frames[index] === frame);
    return {
      ...placeOf(frame),
      ...(name !== undefined && { name }),
      ...(pixels !== undefined && { pixels }),
      ...(twins > 1 && { twins }),
      ...(nth > 0 && { nth }),
    };
  }

  /** Every frame with exactly this rectangle; an atlas can have several. */
  at(place: Place): readonly number[] {
    return this.byPlace.get(keyOf(place)) ?? [];
  }

  withPixels(pixels: string | undefined): readonly number[] {
    return this.byPixels.get(pixels) ?? [];
  }

  /** Whether the name settles which frame is meant, or that it is gone. */
  knowsByName({ name }: FrameRef): boolean {
    return name !== undefined && this.byName.size > 0 && (this.byName.get(name)?.length ?? 0) < 2;
  }

  /** By its name, or else by its very rectangle. */
  exactly(ref: FrameRef): number | undefined {
    if (this.knowsByName(ref)) return this.byName.get(ref.name)?.[0];
    const alike = this.alike(ref);
    return alike[ref.nth ?? 0] ?? alike[0] ?? this.at(ref)[0];
  }

  /** As `exactly`, or else the frame that lies in much the same place. */
  find(ref: FrameRef): number | undefined {
    const exact = this.exactly(ref);
    if (exact !== undefined || this.knowsByName(ref)) return exact;
    const { index, likeness } = this.mostSimilar(ref);
    return likeness >= 0.5 ? index : undefined;
  }

  /** As `find`, or else the only frame in the rectangle, as when a roomy cell has become a tight box. */
  findArt(ref: FrameRef): number | undefined {
    const similar = this.find(ref);
    if (similar !== undefined || this.knowsByName(ref)) return similar;
    const [only, ...others] = this.within(ref);
    return others.length === 0 ? only : undefined;
  }

  /** The frames whose art lies mostly within the rectangle. */
  within(place: Place): number[] {
    return this.near(place)
      .filter((frame) => sharedArea(frame.ink ?? frame, place) > area(frame.ink ?? frame) / 2)
      .map(({ index }) => index)
      .sort((a, b) => a - b);
  }

  touching(place: Place): number[] {
    return this.near(place).map(({ index }) => index);
  }

  /** The frame that shares most with the rectangle, if any touches it. */
  under(place: Place): FoundFrame | undefined {
    return this.frames[this.mostSimilar(place).index];
  }

  /** Makes a frame from a rectangle, with the origin of the sprite under it if there is one. */
  frameFrom(place: Place): Frame {
    const { x, y, width, height } = place;
    const under = this.under(place);
    const origin: Point =
      under &&
      !under.rotation &&
      sharedArea(under.ink ?? under, place) >= area(under.ink ?? under) / 2
        ? { x: under.x + under.origin.x - x, y: under.y + under.origin.y - y }
        : { x: Math.floor(width / 2), y: height };
    const inks = this.near(place).flatMap(({ ink }) =>
      ink && sharedArea(ink, place) > 0 ? [ink] : [],
    );
    const ink = inks.length > 0 ? intersection(inks.reduce(union), place) : undefined;
    return { ...placeOf(place), origin, ...(ink && { ink }) };
  }

  private alike(ref: FrameRef): readonly number[] {
    if (this.knowsByName(ref)) return [];
    const exact = this.at(ref);
    return this.byName.size > 0
      ? exact.filter((index) => this.frames[index]!.name === ref.name)
      : exact;
  }

  private mostSimilar(place: Place): { index: number; likeness: number } {
    let best = { index: -1, likeness: 0 };
    for (const frame of this.near(place)) {
      // A loose cell and a tight box round the same sprite are the same frame.
      const likeness = Math.max(overlap(frame, place), frame.ink ? overlap(frame.ink, place) : 0);
      if (likeness > best.likeness) best = { index: frame.index, likeness };
    }
    return best;
  }

  private near(place: Place): IndexedFrame[] {
    // Of frames with one rectangle, the first stands for all.
    this.boxIndex ??= new BoxIndex(
      INDEX_CELL_SIZE,
      [...this.byPlace.values()].map(([index = 0]) => {
        const { x, y, width, height, page, ink } = this.frames[index]!;
        return { x, y, width, height, page, ink, index };
      }),
    );
    // Only the part within any image is looked up, however large a typed rectangle is.
    return this.boxIndex
      .near(intersection(place, ANY_IMAGE), 0)
      .filter((frame) => frame.page === place.page && sharedArea(frame, place) > 0);
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function overlap(a: Rectangle, b: Rectangle): number {
  const shared = sharedArea(a, b);
  return shared / (area(a) + area(b) - shared);
}

function intersection(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}
