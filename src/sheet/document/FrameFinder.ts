import { area, sharedArea, union, type Point, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { LIMITS } from '../limits';
import { BoxIndex } from '../slicing/BoxIndex';
import type { FrameRef } from './corrections';

type IndexedFrame = FrameRef & Pick<Frame, 'ink'> & { readonly index: number };

const INDEX_CELL_SIZE = 128;

export function refTo({ x, y, width, height, page, name }: FrameRef): FrameRef {
  return { x, y, width, height, page, ...(name !== undefined && { name }) };
}

/** Finds frames again by name, by rectangle, or failing those by where they lie. */
export class FrameFinder {
  private readonly byName = new Map<string | undefined, number[]>();
  private readonly byPlace = new Map<string, number[]>();
  private boxIndex: BoxIndex<IndexedFrame> | undefined;

  constructor(private readonly frames: readonly Frame[]) {
    frames.forEach((frame, index) => {
      if (frame.name !== undefined) append(this.byName, frame.name, index);
      append(this.byPlace, placeOf(frame), index);
    });
  }

  /** Every frame with exactly this rectangle; an atlas can have several. */
  exactly(ref: FrameRef): readonly number[] {
    return this.byPlace.get(placeOf(ref)) ?? [];
  }

  find(ref: FrameRef): number | undefined {
    const named = this.byName.get(ref.name) ?? [];
    if (named.length === 1) return named[0];
    // The name is gone from the atlas, so a frame in the same place is a different frame.
    if (ref.name !== undefined && named.length === 0 && this.byName.size > 0) return undefined;
    const exact = this.exactly(ref);
    if (exact.length > 0) return exact.find((index) => named.includes(index)) ?? exact[0];
    const { index, likeness } = this.mostSimilar(ref);
    return likeness >= 0.5 ? index : undefined;
  }

  /** Makes a frame from a rectangle, with the origin of the sprite under it if there is one. */
  frameFrom(ref: FrameRef): Frame {
    const { x, y, width, height, page } = ref;
    const under = this.frames[this.mostSimilar(ref).index];
    const origin: Point =
      under &&
      !under.rotation &&
      sharedArea(under.ink ?? under, ref) >= area(under.ink ?? under) / 2
        ? { x: under.x + under.origin.x - x, y: under.y + under.origin.y - y }
        : { x: Math.floor(width / 2), y: height };
    const inks = this.near(ref).flatMap(({ ink }) =>
      ink && sharedArea(ink, ref) > 0 ? [ink] : [],
    );
    const ink = inks.length > 0 ? intersection(inks.reduce(union), ref) : undefined;
    return { x, y, width, height, page, origin, ...(ink && { ink }) };
  }

  private mostSimilar(ref: FrameRef): { index: number; likeness: number } {
    let best = { index: -1, likeness: 0 };
    for (const frame of this.near(ref)) {
      // A loose cell and a tight box round the same sprite are the same frame.
      const likeness = Math.max(overlap(frame, ref), frame.ink ? overlap(frame.ink, ref) : 0);
      if (likeness > best.likeness) best = { index: frame.index, likeness };
    }
    return best;
  }

  private near(ref: FrameRef): IndexedFrame[] {
    // Only the part within any image is looked up, however large a typed rectangle is.
    const place = intersection(ref, { x: 0, y: 0, width: LIMITS.side, height: LIMITS.side });
    this.boxIndex ??= new BoxIndex(
      INDEX_CELL_SIZE,
      this.frames.map(({ x, y, width, height, page, ink }, index) => ({
        x,
        y,
        width,
        height,
        page,
        ink,
        index,
      })),
    );
    return this.boxIndex
      .near(place, 0)
      .filter((frame) => frame.page === ref.page && sharedArea(frame, ref) > 0);
  }
}

function placeOf({ page, x, y, width, height }: FrameRef): string {
  return [page, x, y, width, height].join();
}

function append<Key>(lists: Map<Key, number[]>, key: Key, index: number): void {
  const list = lists.get(key);
  if (list) list.push(index);
  else lists.set(key, [index]);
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
