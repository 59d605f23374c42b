// What can still be said of a rectangle that depends on the running game, or on the image's size.

import type { CodePlace, FoundRectangle } from '../Reading';
import { gridOfSize } from './idioms/grids';
import { frameOf, type WrittenRectangle } from './idioms/Written';
import type { Text } from './Text';
import type { Case } from './values/cases';
import { Evaluation, IMAGE_SIDE, isShareOfImage } from './values/Evaluation';

export type Shape = Pick<CodePlace, 'frames' | 'grid'>;

const NOTHING: Shape = { frames: [] };

/** Rectangles that are measured in the image's own size are cells of a grid. */
export function shapeOf(frames: readonly FoundRectangle[]): Shape {
  if (!frames.some(({ x, y, width, height }) => [x, y, width, height].some(isShareOfImage)))
    return { frames };
  const [{ width, height }] = frames as [FoundRectangle];
  const cells = frames.map(({ x, y }) => ({ column: x / width, row: y / height }));
  const isEven = cells.every(({ column, row }) =>
    [column, row].every((count) => Number.isInteger(count) && count >= 0 && count < 1000),
  );
  const isPart = Math.min(width, height) > 0 && Math.min(width, height) < IMAGE_SIDE;
  return isEven && isPart ? { frames: [], grid: { ...gridOfSize(width, height), cells } } : NOTHING;
}

/** `frame * 16` is a row of cells, whatever `frame` is. What is not known is tried as 0 and as 1. */
export function guessShape(written: WrittenRectangle, cases: readonly Case[], text: Text): Shape {
  const [{ choices, numbers }] = cases as [Case];
  const tryWith = (value: number, under = choices): FoundRectangle => {
    const evaluation = new Evaluation(text, under, value);
    return frameOf(
      written.numbers.map((node) => evaluation.number(node)),
      written,
    );
  };
  const [first, next] = [tryWith(0), tryWith(1)];
  const { width, height } = first;
  const [stepX, stepY] = [next.x - first.x, next.y - first.y];
  const hasSize = width > 1 && height > 1 && next.width === width && next.height === height;
  // A smaller step moves a sprite over the screen.
  if (!hasSize || !(stepX === 0 || stepX >= width) || !(stepY === 0 || stepY >= height))
    return NOTHING;
  // Whoever writes `(column - 1) * 16` counts from 1.
  const [shiftX, shiftY] = [first.x < 0 ? stepX : 0, first.y < 0 ? stepY : 0];
  const [x, y] = [first.x + shiftX, first.y + shiftY];
  if (x < 0 || y < 0) return NOTHING;

  const [movesX, movesY] = written.numbers.map(
    (node, at) =>
      Number.isNaN(numbers[at]) &&
      new Evaluation(text, choices, 0).resolve(node).kind === 'operation',
  );
  const isTight = [0, width].includes(stepX) && [0, height].includes(stepY);
  if (cases.length === 1 && isTight && movesX && x === 0 && (movesY ? y === 0 : y % height === 0)) {
    return {
      frames: [],
      grid: { ...gridOfSize(width, height), ...(!movesY && { row: y / height }) },
    };
  }
  const frames = cases
    .map((each) => tryWith(0, each.choices))
    .map((frame) => ({ ...frame, x: frame.x + shiftX, y: frame.y + shiftY }));
  return frames.every((frame) => Number.isFinite(frame.x + frame.y + frame.width + frame.height))
    ? shapeOf(frames)
    : NOTHING;
}
