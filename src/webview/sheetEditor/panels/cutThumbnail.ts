import { clamp } from '../../../domain/geometry';
import type { OfferedCut } from '../../../protocol/sheetEditor';
import { element } from '../../page/dom';

/** In CSS pixels. */
const [WIDTH, HEIGHT, FRAME_SIDE] = [128, 52, 26];

/**
 * The sheet with a cut's frames outlined. Where they would be too small to tell apart, just the
 * part round the likeliest cut's first frame, so that all of the thumbnails show the same.
 */
export function cutThumbnail(
  picture: ImageBitmap | undefined,
  { boxes }: OfferedCut,
  [likeliest]: readonly OfferedCut[],
  colour: string,
): HTMLCanvasElement {
  const [width, height] = [WIDTH * devicePixelRatio, HEIGHT * devicePixelRatio];
  const canvas = element('canvas', { width, height, 'aria-hidden': true });
  const context = canvas.getContext('2d');
  if (!picture || !context || !likeliest) return canvas;
  const fit = Math.min(width / picture.width, height / picture.height);
  const side = Math.sqrt((picture.width * picture.height) / likeliest.boxes.length);
  const close = (FRAME_SIDE * devicePixelRatio) / side;
  const scale = close > 1.5 * fit ? close : fit;
  const start = (room: number, length: number, first = 0): number => {
    const spare = room - length * scale;
    return spare > 0 ? spare / 2 : clamp(2 - first * scale, spare, 0);
  };
  const [x, y] = likeliest.boxes[0] ?? [];
  const [left, top] = [start(width, picture.width, x), start(height, picture.height, y)];
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(picture, left, top, picture.width * scale, picture.height * scale);
  context.strokeStyle = colour;
  for (const [boxX, boxY, across, down] of boxes) {
    const [fromX, toX] = edges(left + boxX * scale, across * scale);
    const [fromY, toY] = edges(top + boxY * scale, down * scale);
    if (fromX < width && fromY < height) context.strokeRect(fromX, fromY, toX - fromX, toY - fromY);
  }
  return canvas;
}

/** The middles of a box's first and last pixel, where a thin line is sharp. */
function edges(start: number, length: number): [number, number] {
  return [Math.round(start) + 0.5, Math.round(start + length) - 0.5];
}
