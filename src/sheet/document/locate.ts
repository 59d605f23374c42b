import { area, sharedArea, type Point } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { LIMITS } from '../limits';

/** The smallest frame that holds a pixel, or -1. */
export function frameUnder(frames: readonly Frame[], pixel: Point & { page: number }): number {
  const dot = { ...pixel, width: 1, height: 1 };
  return best(frames, (frame) =>
    frame.page === pixel.page && sharedArea(frame, dot) > 0 ? area(frame) : Infinity,
  );
}

/** The frame that an arrow key leads to in the row below (1) or above (-1), also across pages, or -1. */
export function frameInNextRow(frames: readonly Frame[], from: Frame, direction: 1 | -1): number {
  const middle = ({ x, y, width, height }: Frame): Point => ({
    x: x + width / 2,
    y: y + height / 2,
  });
  return best(frames, (frame) => {
    const ahead = (middle(frame).y - middle(from).y) * direction;
    const pages = (frame.page - from.page) * direction;
    if (pages < 0 || (pages === 0 && ahead < from.height / 2)) return Infinity;
    return 8 * LIMITS.side * pages + 2 * ahead + Math.abs(middle(frame).x - middle(from).x);
  });
}

function best(frames: readonly Frame[], costOf: (frame: Frame) => number): number {
  let [found, least] = [-1, Infinity];
  frames.forEach((frame, index) => {
    const cost = costOf(frame);
    if (cost < least) [found, least] = [index, cost];
  });
  return found;
}
