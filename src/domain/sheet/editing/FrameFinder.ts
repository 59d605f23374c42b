import { area, sharedArea, union, type Point, type Rectangle } from '../../geometry';
import type { Frame } from '../sheet';
import type { FrameRef } from './notes';

export function refTo({ x, y, width, height, page, name }: FrameRef): FrameRef {
  return { x, y, width, height, page, ...(name !== undefined && { name }) };
}

/** Finds frames again by name, by rectangle, or failing those by where they lie. */
export class FrameFinder {
  private readonly byName = new Map<string | undefined, number[]>();
  private readonly byPlace = new Map<string, number[]>();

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
    const exact = this.exactly(ref);
    if (exact.length > 0) return exact.find((index) => named.includes(index)) ?? exact[0];
    const { index, likeness } = this.likest(ref);
    return likeness >= 0.5 ? index : undefined;
  }

  /** Makes a frame of a bare rectangle. It stands where the sprite under it stands. */
  frameFrom(ref: FrameRef): Frame {
    const { x, y, width, height, page } = ref;
    const { index, likeness } = this.likest(ref);
    const under = this.frames[index];
    const origin: Point =
      under && !under.rotation && likeness >= 0.5
        ? { x: under.x + under.origin.x - x, y: under.y + under.origin.y - y }
        : { x: Math.floor(width / 2), y: height };
    const inks = this.frames.flatMap((frame) =>
      frame.page === page && frame.ink && sharedArea(frame.ink, ref) > 0 ? [frame.ink] : [],
    );
    const ink = inks.length > 0 ? intersection(inks.reduce(union), ref) : undefined;
    return { x, y, width, height, page, origin, ...(ink && { ink }) };
  }

  private likest(ref: FrameRef): { index: number; likeness: number } {
    let best = { index: -1, likeness: 0 };
    this.frames.forEach((frame, index) => {
      if (frame.page !== ref.page || sharedArea(frame, ref) === 0) return;
      // A loose cell and a tight box round the same sprite are the same frame.
      const likeness = Math.max(overlap(frame, ref), frame.ink ? overlap(frame.ink, ref) : 0);
      if (likeness > best.likeness) best = { index, likeness };
    });
    return best;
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
