import type { Rectangle } from '../../domain/geometry';
import { describeRectangle } from './corrections';

/** Where to cut, in the image's coordinates, or into how many equal parts. */
export interface Split {
  readonly x?: number;
  readonly y?: number;
  readonly columns?: number;
  readonly rows?: number;
}

/** The parts in reading order. With no word on where, it halves the longer side. */
export function splitRectangle(whole: Rectangle, split: Split): Rectangle[] {
  const isOpen = [split.x, split.y, split.columns, split.rows].every((each) => each === undefined);
  const half = whole.width >= whole.height ? { columns: 2 } : { rows: 2 };
  const { x, y, columns = 1, rows = 1 }: Split = isOpen ? half : split;
  const across = spans(whole.x, whole.width, x, columns);
  const parts = spans(whole.y, whole.height, y, rows).flatMap(([top, height]) =>
    across.map(([left, width]) => ({ x: left, y: top, width, height })),
  );
  if (parts.length > 1 && parts.every(({ width, height }) => width > 0 && height > 0)) return parts;
  throw new RangeError(`${describeRectangle(whole)} cannot be split there.`);
}

function spans(
  start: number,
  length: number,
  cut: number | undefined,
  parts: number,
): [number, number][] {
  const edges =
    cut === undefined
      ? Array.from({ length: parts + 1 }, (_, at) => start + Math.round((length * at) / parts))
      : [start, cut, start + length];
  return edges.slice(1).map((end, at) => [edges[at]!, end - edges[at]!]);
}
