import { area, type Size } from '../../domain/geometry';
import type { Grid } from '../pixels';
import type { Art } from './art';
import { cellSpan, isExtruded, type Span } from './cellSpan';
import { bestPlaced, findDivisions } from './divisions';
import { cellsOf, tightened } from './grids';
import type { Profile } from './Profile';
import type { Finding, Spans } from './Proposal';

type Profiles = readonly [columns: Profile, rows: Profile];

/** Pairs the `most` likely divisions of each axis, and adds square cells of the best. */
export function* proposeGrids(
  art: Art,
  [columns, rows]: Profiles,
  most: number,
): Iterable<Finding> {
  const [acrosses, downs] = [spansOf(columns, most), spansOf(rows, most)];
  const best = (spans: Span[]): Span[] => spans.slice(0, 1 + most / 2);
  // Frames that fill their cells show nothing in a profile, so only the scorer can tell.
  const isSolid = columns.mass > 0.9 * area(art.room) && area(art.room) < 1e6;
  const isLikely = ({ damage, repeats, ends }: Span): boolean =>
    damage <= 0.7 || repeats >= 0.6 || (isSolid && ends === 2);
  const isSliver = ([x, y]: Spans): boolean => Math.max(x.size / y.size, y.size / x.size) > 11;
  const hasRim = ([x, y]: Spans): boolean =>
    x.size === y.size && isExtruded(columns, x) && isExtruded(rows, y);
  const pairs = [
    ...acrosses.flatMap((x, rank) => pair([x], downs.slice(0, most + 2 - Math.max(rank, 1)))),
    ...best(downs).flatMap((y) => pair(spanOf(columns, y.pitch), [y])),
    ...best(acrosses).flatMap((x) => pair([x], spanOf(rows, x.pitch))),
  ].sort((a, b) => b[0].merit + b[1].merit - a[0].merit - a[1].merit);
  for (const spans of pairs)
    if (spans.every(isLikely) && !isSliver(spans))
      yield findingOf(art, spans, Number(hasRim(spans)));
}

/** The grids of a stated size: with no gaps, and with any that the ink suggests. */
export function proposeStated(art: Art, [columns, rows]: Profiles, size: Size): Finding[] {
  const stated = (profile: Profile, side: number): Span[] =>
    [...spanOf(profile, side), ...spansOf(profile, 6, side)].filter((span) => span.size === side);
  const pairs = pair(stated(columns, size.width), stated(rows, size.height));
  return pairs.map((spans) => findingOf(art, spans, 0));
}

function spansOf(profile: Profile, most: number, size?: number): Span[] {
  return findDivisions(profile, most).flatMap((each) => cellSpan(profile, each, size) ?? []);
}

function spanOf(profile: Profile, pitch: number): Span[] {
  if (pitch < 2 || pitch > profile.to - profile.from) return [];
  return [cellSpan(profile, bestPlaced(profile, pitch), pitch) ?? []].flat();
}

function pair(acrosses: readonly Span[], downs: readonly Span[]): Spans[] {
  return acrosses.flatMap((x) =>
    downs.flatMap((y): Spans[] => (x.strips * y.strips > 1 ? [[x, y]] : [])),
  );
}

function findingOf({ ink, labels, room }: Art, spans: Spans, rim: number): Finding {
  const [x, y] = spans;
  const [width, height, left, top] = [
    x.size - 2 * rim,
    y.size - 2 * rim,
    x.margin + rim,
    y.margin + rim,
  ];
  const cut = (grid: Grid): Finding => ({
    grid,
    spans,
    isExtruded: rim > 0,
    boxes: cellsOf(ink, grid, room),
  });
  const finding = cut({ width, height, left, top, gapX: x.pitch - width, gapY: y.pitch - height });
  // A label inside a cell would be shown as part of the frame.
  const isClear = ({ boxes }: Finding): boolean =>
    !labels || !boxes.some((box) => labels.hasAnyIn(box));
  return isClear(finding)
    ? finding
    : ([cut(tightened(ink, finding.grid!))].find(isClear) ?? finding);
}
