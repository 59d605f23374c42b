import { clamp, type Size } from '../../../domain/geometry';
import type { OfferedCut } from '../../../protocol/sheetEditor';
import { element } from '../../page/dom';
import { whereCutsDiffer } from './whereCutsDiffer';

/** In CSS pixels. */
const [WIDTH, HEIGHT, FRAME_SIDE] = [128, 52, 26];

/** What all of the thumbnails show: their size, and the sheet's scale and corner, in device pixels. */
interface Framing extends Size {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** The whole sheet or, if its frames would be too small to tell apart, a part where the cuts differ. */
export function frameThumbnails(sheet: Size, cuts: readonly OfferedCut[]): Framing {
  const room = { width: WIDTH * devicePixelRatio, height: HEIGHT * devicePixelRatio };
  const fit = Math.min(room.width / sheet.width, room.height / sheet.height);
  const side = Math.sqrt((sheet.width * sheet.height) / (cuts[0]?.boxes.length ?? 1));
  const close = (FRAME_SIDE * devicePixelRatio) / side;
  const scale = close > 1.5 * fit ? close : fit;
  // No blank margin, so that a narrow column need not shrink the art for its sake.
  const width = Math.min(room.width, Math.ceil(sheet.width * scale));
  const height = Math.min(room.height, Math.ceil(sheet.height * scale));
  const { x, y } = whereCutsDiffer(cuts, { width: width / scale, height: height / scale });
  const start = (shown: number, length: number, middle: number): number =>
    clamp(shown / 2 - middle * scale, Math.min(0, shown - length * scale), 0);
  const [left, top] = [start(width, sheet.width, x), start(height, sheet.height, y)];
  return { width, height, scale, left, top };
}

/** The sheet with a cut's frames outlined. */
export function cutThumbnail(
  picture: ImageBitmap | undefined,
  { boxes }: OfferedCut,
  { width, height, scale, left, top }: Framing,
  colour: string,
): HTMLCanvasElement {
  const canvas = element('canvas', { width, height, 'aria-hidden': true });
  canvas.style.width = `${width / devicePixelRatio}px`;
  const context = canvas.getContext('2d');
  if (!picture || !context) return canvas;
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
