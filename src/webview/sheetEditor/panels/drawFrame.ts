import { union, type Point, type Rectangle, type Size } from '../../../domain/geometry';
import { uprightSize, type Frame } from '../../../domain/sprite/Sheet';
import { element } from '../../page/dom';

/** Where the origin goes on a canvas, and the screen pixels to a pixel of the art. */
export interface Stand extends Point {
  readonly scale: number;
}

/** What the frames cover when they all stand on one origin, at (0, 0). */
export function extentOf(frames: readonly Frame[]): Rectangle {
  const boxes = frames.map((frame) => {
    const { x, y, origin, rotation, ink } = frame;
    return ink && !rotation
      ? { ...ink, x: ink.x - x - origin.x, y: ink.y - y - origin.y }
      : { ...uprightSize(frame), x: -origin.x, y: -origin.y };
  });
  return boxes.length > 0 ? boxes.reduce(union) : { x: 0, y: 0, width: 1, height: 1 };
}

/** In the middle of the canvas, at a whole scale unless it has to shrink. */
export function standFor(extent: Rectangle, canvas: Size, share: number): Stand {
  const fit = Math.min(canvas.width / (extent.width || 1), canvas.height / (extent.height || 1));
  const whole = Math.min(Math.floor(fit * share), 8 * Math.ceil(devicePixelRatio));
  const scale = whole || Math.min(fit * share, 1);
  return {
    x: Math.round(canvas.width / 2 - (extent.x + extent.width / 2) * scale),
    y: Math.round(canvas.height / 2 - (extent.y + extent.height / 2) * scale),
    scale,
  };
}

export function drawFrame(
  context: CanvasRenderingContext2D,
  pictures: readonly ImageBitmap[],
  { x, y, width, height, page, origin, rotation }: Frame,
  { scale, ...at }: Stand,
): void {
  const picture = pictures[page];
  if (!picture || width === 0 || height === 0) return;
  const [left, top] = [at.x - Math.round(origin.x * scale), at.y - Math.round(origin.y * scale)];
  context.setTransform(scale, 0, 0, scale, left, top);
  if (rotation === 90) context.transform(0, -1, 1, 0, 0, width);
  if (rotation === 180) context.transform(-1, 0, 0, -1, width, height);
  if (rotation === 270) context.transform(0, 1, -1, 0, height, 0);
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(picture, x, y, width, height, 0, 0, width, height);
}

/** `side` is in CSS pixels. Thumbnails that share an `extent` share a scale and a ground. */
export function thumbnail(
  pictures: readonly ImageBitmap[],
  frame: Frame | undefined,
  side: number,
  extent = extentOf(frame ? [frame] : []),
): HTMLCanvasElement {
  const length = Math.round(side * devicePixelRatio);
  const canvas = element('canvas', { width: length, height: length, 'aria-hidden': true });
  const context = canvas.getContext('2d');
  if (frame && context) drawFrame(context, pictures, frame, standFor(extent, canvas, 1));
  return canvas;
}
