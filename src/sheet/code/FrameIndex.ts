import { area, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { BoxTree, type Entry } from './BoxTree';
import { RectangleSet } from './RectangleSet';
import { Spans } from './Spans';

const indexes = new WeakMap<readonly Frame[], FrameIndex>();

/** Ways to search some frames without looking at each. Every part is built when first used. */
export class FrameIndex {
  private places: RectangleSet | undefined;
  private rectangleTree: BoxTree<Frame> | undefined;
  private inkTree: BoxTree<Frame> | undefined;
  private inkSpans: { across: Spans; down: Spans } | undefined;

  private constructor(private readonly frames: readonly Frame[]) {}

  /** The same index for the same array. */
  static of(frames: readonly Frame[]): FrameIndex {
    let index = indexes.get(frames);
    if (!index) indexes.set(frames, (index = new FrameIndex(frames)));
    return index;
  }

  get rectangles(): BoxTree<Frame> {
    return (this.rectangleTree ??= treeOf(this.frames, (frame) => frame));
  }

  /** Of the frames that have ink. */
  get inks(): BoxTree<Frame> {
    return (this.inkTree ??= treeOf(this.frames, ({ ink }) => ink));
  }

  hasFrameAt(place: Rectangle): boolean {
    return (this.places ??= new RectangleSet(this.frames)).has(place);
  }

  /** Whether the lines of its four edges, however far extended, pass through no ink. */
  liesBetweenInks({ x, y, width, height }: Rectangle): boolean {
    const { across, down } = (this.inkSpans ??= spansOf(this.frames));
    return !(
      across.isCrossedAt(x) ||
      across.isCrossedAt(x + width) ||
      down.isCrossedAt(y) ||
      down.isCrossedAt(y + height)
    );
  }
}

function treeOf(
  frames: readonly Frame[],
  boxOf: (frame: Frame) => Rectangle | undefined,
): BoxTree<Frame> {
  const entries: Entry<Frame>[] = [];
  frames.forEach((item, order) => {
    const box = boxOf(item);
    if (!box) return;
    // Copies with the same fields in the same order, which JavaScript engines read much faster.
    const { x, y, width, height } = box;
    entries.push({ box: { x, y, width, height }, item, order });
  });
  return new BoxTree(entries);
}

function spansOf(frames: readonly Frame[]): { across: Spans; down: Spans } {
  const inks = frames
    .map(({ ink }) => ink)
    .filter((ink): ink is Rectangle => !!ink && area(ink) > 0);
  const along = (start: 'x' | 'y', length: 'width' | 'height'): Spans =>
    new Spans(
      inks.map((ink) => ink[start]),
      inks.map((ink) => ink[start] + ink[length]),
    );
  return { across: along('x', 'width'), down: along('y', 'height') };
}
