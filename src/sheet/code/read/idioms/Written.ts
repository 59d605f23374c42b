import type { CodeGrid, CodePlace, FoundRectangle, Span } from '../../Reading';
import type { Node } from '../syntax/Node';

export type Details = Partial<Pick<FoundRectangle, 'page' | 'origin' | 'duration' | 'rotation'>>;

/** Four expressions that an idiom takes for a rectangle, before they are worked out. */
export interface WrittenRectangle {
  /** The call, tuple or record. */
  readonly node: Node;
  /** Where only a part of the node is meant. */
  readonly span?: Span;
  readonly numbers: readonly Node[];
  /** The last two are the far corner and not the size. */
  readonly hasCorners?: boolean;
  readonly details?: Details;
  /** What the idiom itself shows; names and uses may show more. */
  readonly certainty?: CodePlace['certainty'];
  /** At most this, whatever the names say. */
  readonly isDoubtful?: boolean;
  readonly image?: Node;
  /** What holds it, if that is not the node's parent: `clip` for `clip.x = …`. */
  readonly holder?: Node;
  readonly name?: string;
}

export interface WrittenGrid {
  readonly node: Node;
  readonly span?: Span;
  readonly grid: CodeGrid;
  /** A size that may be for the text's rectangles, and so is a grid only if there are none. */
  readonly isFallback?: boolean;
  readonly certainty: CodePlace['certainty'];
  readonly image?: Node;
  readonly name?: string;
}

export function frameOf(
  numbers: readonly number[],
  { hasCorners, details }: WrittenRectangle,
): FoundRectangle {
  const [x = 0, y = 0, third = 0, fourth = 0] = numbers;
  const [width, height] = hasCorners ? [third - x, fourth - y] : [third, fourth];
  return { x, y, width, height, page: 0, ...details };
}
