import type { Rectangle } from '../../domain/geometry';
import type { Grid } from '../pixels';
import type { Span } from './cellSpan';

export type Spans = readonly [across: Span, down: Span];

/** Frames that one method found: the cells of a grid, or tight boxes. */
export interface Finding {
  /** In reading order. */
  readonly boxes: readonly Rectangle[];
  readonly grid?: Grid;
  readonly spans?: Spans;
  readonly isExtruded?: boolean;
  /** Set for cells that were painted, which need not lie on a grid. */
  readonly areCells?: boolean;
  /** Whether islands were cut apart to get the boxes. */
  readonly isParted?: boolean;
  /** How ready the boxes' ink still is to come apart at a seam, from 0 to 1. */
  readonly seams?: number;
}

/** One way to cut: a single finding, or one for each region that was cut on its own. */
export type Proposal = readonly Finding[];

export function countOf(proposal: Proposal): number {
  return proposal.reduce((count, { boxes }) => count + boxes.length, 0);
}

/** The same for the same boxes, in any order. */
export function hashOf(proposal: Proposal): number {
  let hash = 0;
  for (const { x, y, width, height } of proposal.flatMap(({ boxes }) => boxes)) {
    hash = (hash + Math.imul(x + 8209 * y + 1, 0x9e3779b1 ^ (width + 8209 * height))) | 0;
  }
  return hash;
}
