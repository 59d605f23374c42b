import { liesWithin, type Rectangle, type Size, union } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import type { Pixels } from '../pixels';
import { findArt } from '../slicing/art';
import { chooseCuts } from '../slicing/chooseCuts';
import { inkBounds } from '../slicing/inkBounds';
import { Runs } from '../slicing/Runs';
import { cutGrid } from '../slicing/slice';
import type { Place } from './corrections';
import { indexOfCut } from './cuts';

/** A drag may stop this many pixels short of the cells' edges. */
const SLACK = 8;

/**
 * The ways to cut one part of a page that has no background, the likeliest first and all of it as
 * one frame last. With `cell`, only that grid, from the region's top left.
 */
export function sliceRegion(pixels: Pixels, region: Place, cell?: Size): Cut[] {
  const ink = inkBounds(pixels, region);
  if (!ink) return [];
  const runs = Runs.ofInk(pixels).within(region);
  const cuts = cell ? [cutIntoCells(runs, region, cell)] : cutFreely(pixels, runs, region, ink);
  return cuts.map(({ frames }) => ({
    frames: frames.map((frame) => ({ ...frame, page: region.page })),
  }));
}

/** It is cut where it lies, as cells line up with the page and not with the edges of a drag. */
function cutFreely(pixels: Pixels, runs: Runs, region: Rectangle, ink: Rectangle): readonly Cut[] {
  const art = findArt(pixels, runs, { colours: [], tolerance: 0 }, withSlack(pixels, region));
  const { cuts } = chooseCuts(art, [], []);
  const origin = { x: Math.floor(ink.width / 2), y: ink.height };
  const whole: Frame = { ...ink, page: 0, origin, ink };
  return indexOfCut(cuts, [whole]) < 0 ? [...cuts, { frames: [whole] }] : cuts;
}

/** The region with the empty lines around it. */
function withSlack(pixels: Pixels, region: Rectangle): Rectangle {
  let room = region;
  for (let step = 0; step < SLACK; step++) {
    const { x, y, width, height } = room;
    const lines = [
      ...[x - 1, x + width].map((left) => ({ x: left, y, width: 1, height })),
      ...[y - 1, y + height].map((top) => ({ x, y: top, width, height: 1 })),
    ];
    room = lines
      .filter((line) => liesWithin(line, pixels) && !inkBounds(pixels, line))
      .reduce(union, room);
  }
  return room;
}

/** The last cells may reach past the region, as far as the page goes, so that no art is left out. */
function cutIntoCells(runs: Runs, { x, y, width, height }: Rectangle, cell: Size): Cut {
  const room = {
    x,
    y,
    width: Math.min(width + cell.width - 1, runs.size.width - x),
    height: Math.min(height + cell.height - 1, runs.size.height - y),
  };
  return cutGrid(runs, { ...cell, left: x, top: y, gapX: 0, gapY: 0 }, room);
}
