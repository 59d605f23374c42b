import type { Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { BoxTree, type Entry } from './BoxTree';

export interface FrameTrees {
  readonly rectangles: BoxTree<Frame>;
  /** Of the frames that have ink. */
  readonly inks: BoxTree<Frame>;
}

const trees = new WeakMap<readonly Frame[], FrameTrees>();

/** Made once for each array. */
export function treesOf(frames: readonly Frame[]): FrameTrees {
  let made = trees.get(frames);
  if (!made) {
    made = { rectangles: treeOf(frames, (frame) => frame), inks: treeOf(frames, ({ ink }) => ink) };
    trees.set(frames, made);
  }
  return made;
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
    entries.push({
      box: { x: box.x, y: box.y, width: box.width, height: box.height },
      item,
      order,
    });
  });
  return new BoxTree(entries);
}
