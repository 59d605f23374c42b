import { sharedArea, type Rectangle } from '../../../domain/geometry';
import { BoxIndex } from '../../../sheet/slicing/BoxIndex';

const INDEX_CELL_SIZE = 64;

/** On the screen: a frame, what is drawn in it, and how wide its label is. */
export interface Labelled {
  readonly box: Rectangle;
  readonly art: Rectangle;
  readonly width: number;
}

/** For each frame, a place for its label that covers no art and no other label, if there is one. */
export function placeLabels(
  frames: readonly Labelled[],
  height: number,
  screen: Rectangle,
  removed: readonly Rectangle[] = [],
): (Rectangle | undefined)[] {
  // The index is given only what is on the screen, however far a zoomed frame reaches.
  const onScreen = ({ x, y, width, height }: Rectangle): Rectangle => {
    const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
    return {
      x: left,
      y: top,
      width: Math.min(x + width, screen.width) - left,
      height: Math.min(y + height, screen.height) - top,
    };
  };
  const visible = (boxes: Rectangle[]): Rectangle[] =>
    boxes.filter((box) => sharedArea(box, screen) > 0).map(onScreen);
  const taken = new BoxIndex(INDEX_CELL_SIZE, visible(frames.map(({ art }) => art)));
  const boxes = new BoxIndex(
    INDEX_CELL_SIZE,
    visible([...frames.map(({ box }) => box), ...removed]),
  );
  const isFree = (index: BoxIndex<Rectangle>, label: Rectangle): boolean =>
    sharedArea(label, screen) > 0 &&
    index.near(onScreen(label), 0).every((other) => sharedArea(other, label) === 0);

  return frames.map(({ box, width }) => {
    const inside = { x: box.x, y: box.y, width, height };
    const above = { ...inside, y: box.y - height };
    // Within another frame it would be read as that frame's.
    const fitsAbove = isFree(boxes, above) && isFree(taken, above);
    const fitsInside = width <= box.width && height <= box.height && isFree(taken, inside);
    const place = fitsInside ? inside : fitsAbove ? above : undefined;
    if (place) taken.add(onScreen(place));
    return place;
  });
}
