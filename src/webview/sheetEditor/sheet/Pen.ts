import type { Point, Rectangle } from '../../../domain/geometry';
import { element } from '../../page/dom';

/** Draws marks whose sizes are in CSS pixels, on whole pixels of the screen. */
export class Pen {
  readonly unit = Math.max(Math.round(devicePixelRatio), 1);

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** Just outside each box, so that it covers none of the frame's own art. */
  outline(boxes: readonly Rectangle[], colour: string, weight = 1, dash = 0): void {
    const { context, unit } = this;
    const line = weight * unit;
    context.strokeStyle = context.fillStyle = colour;
    context.lineWidth = line;
    context.setLineDash(dash ? [dash * unit, dash * unit] : []);
    for (const { x, y, width, height } of boxes) {
      context.strokeRect(x - line / 2, y - line / 2, width + line, height + line);
    }
  }

  fill(boxes: readonly Rectangle[], colour: string | CanvasPattern, opacity = 1): void {
    const { context } = this;
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    for (const { x, y, width, height } of boxes) context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
    const extra = by * this.unit;
    return { x: x - extra, y: y - extra, width: width + 2 * extra, height: height + 2 * extra };
  }

  /** White on black, to be seen on any art. */
  target({ x, y }: Point, radius: number): void {
    const { context, unit } = this;
    const [inner, outer] = [radius * unit, (radius + 4) * unit];
    context.setLineDash([]);
    context.beginPath();
    context.arc(x, y, inner, 0, 2 * Math.PI);
    for (const side of [-1, 1]) {
      context.moveTo(x + side * inner, y);
      context.lineTo(x + side * outer, y);
      context.moveTo(x, y + side * inner);
      context.lineTo(x, y + side * outer);
    }
    for (const [colour, weight] of [
      ['#000', 3.5],
      ['#fff', 1.5],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = weight * unit;
      context.stroke();
    }
  }

  checkers(corner: Point): CanvasPattern | string {
    const side = 8 * this.unit;
    const tile = element('canvas', { width: 2 * side, height: 2 * side });
    const context = tile.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = '#8080801c';
    context.fillRect(0, 0, 2 * side, 2 * side);
    context.fillRect(0, 0, side, side);
    context.fillRect(side, side, side, side);
    const pattern = this.context.createPattern(tile, 'repeat');
    pattern?.setTransform({ e: corner.x, f: corner.y });
    return pattern ?? context.fillStyle;
  }
}
