import { sharedArea, type Rectangle } from '../../../domain/geometry';
import type { SheetView, SpriteView } from '../../../protocol/sprite';
import type { SharpCanvas } from '../SharpCanvas';
import type { OnPage, Viewport } from './Viewport';

/** Fixed colours with a dark edge, because they are drawn over the user's art, not the theme. */
const COLOURS = {
  frame: '#8a93a699',
  playing: '#4db8ff',
  picked: '#ffd23f',
  flagged: '#ff6b6b',
  meant: '#6ee7a0',
  chosen: '#ffffff',
  edge: '#101018',
};

export interface Scene {
  readonly view: SpriteView;
  readonly sheet: SheetView;
  readonly pictures: readonly ImageBitmap[];
  readonly chosen: number;
  readonly drawing?: OnPage<Rectangle>;
}

export function paintMap(canvas: SharpCanvas, viewport: Viewport, scene: Scene): void {
  const { context, element } = canvas;
  const { view, sheet, pictures, chosen, drawing } = scene;
  const unit = Math.max(Math.round(devicePixelRatio), 1);
  const screen = { x: 0, y: 0, width: element.width, height: element.height };

  const outline = (box: Rectangle, colour: string, weight: number, dashes: number[] = []): void => {
    const stroke = (style: string, width: number): void => {
      context.strokeStyle = style;
      context.lineWidth = width * unit;
      const half = (weight * unit) / 2;
      context.strokeRect(box.x + half, box.y + half, box.width - 2 * half, box.height - 2 * half);
    };
    if (weight > 1) stroke(COLOURS.edge, weight + 1);
    context.setLineDash(dashes.map((dash) => dash * unit));
    stroke(colour, weight);
    context.setLineDash([]);
  };
  const tag = (text: string, x: number, y: number, fill: string, textColour: string): void => {
    context.fillStyle = fill;
    context.fillRect(x, y, context.measureText(text).width + 3 * unit, 11 * unit);
    context.fillStyle = textColour;
    context.fillText(text, x + 1.5 * unit, y + 8.5 * unit);
  };

  canvas.clear();
  context.font = `${9 * unit}px system-ui, sans-serif`;
  context.imageSmoothingEnabled = viewport.zoom < 1;
  pictures.forEach((picture, page) => {
    const { width, height } = picture;
    const box = viewport.toScreen({ x: 0, y: 0, width, height, page });
    context.drawImage(picture, box.x, box.y, box.width, box.height);
  });

  const boxes = view.frames.map((frame) => viewport.toScreen(frame));
  const playing = new Set(view.animations.find(({ name }) => name === view.animation)?.frames);
  const previewed = new Set(sheet.preview);
  const order = new Map(sheet.picks.map((index, at) => [index, at + 1]));
  const visible = [...boxes.entries()].filter(([, box]) => sharedArea(box, screen) > 0);
  for (const [index, box] of visible) {
    const isMarked = playing.has(index) || previewed.has(index);
    if (order.has(index)) outline(box, COLOURS.picked, 2);
    else outline(box, isMarked ? COLOURS.playing : COLOURS.frame, isMarked ? 2 : 1);
  }
  const [frame, box] = [view.frames[chosen], boxes[chosen]];
  if (frame && box) {
    const grown = {
      x: box.x - 2 * unit,
      y: box.y - 2 * unit,
      width: box.width + 4 * unit,
      height: box.height + 4 * unit,
    };
    outline(grown, COLOURS.chosen, 1.5, [3, 2]);
    if (!frame.rotation) {
      const [x, y] = [
        box.x + frame.origin.x * viewport.zoom,
        box.y + frame.origin.y * viewport.zoom,
      ];
      outline(
        { x: x - 2 * unit, y: y - 2 * unit, width: 4 * unit, height: 4 * unit },
        COLOURS.chosen,
        2,
      );
    }
  }
  for (const [index, box] of visible) {
    const pickNumber = order.get(index);
    // On a small frame the number goes above it, and on a tiny one it would hide the art.
    const y = box.height < 44 * unit ? Math.max(box.y - 8 * unit, 0) : box.y;
    const hasRoom = Math.max(box.width, box.height) >= 20 * unit;
    if (pickNumber) tag(`#${pickNumber}`, box.x, y, COLOURS.picked, COLOURS.edge);
    else if (index < sheet.frameCount && hasRoom)
      tag(String(index), box.x, y, `${COLOURS.edge}c0`, COLOURS.chosen);
  }

  for (const { rectangle, meant } of sheet.flags) {
    const box = viewport.toScreen(rectangle);
    if (meant)
      outline(viewport.toScreen({ ...meant, page: rectangle.page }), COLOURS.meant, 2, [2, 2]);
    outline(box, COLOURS.flagged, 2, [5, 3]);
    tag(' ! ', box.x + box.width - 6 * unit, box.y - 5 * unit, COLOURS.flagged, COLOURS.edge);
  }

  if (drawing) outline(viewport.toScreen(drawing), COLOURS.picked, 2, [4, 3]);
}
