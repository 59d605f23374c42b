import type { Rectangle, Size } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Cut } from '../FoundSheet';
import { blankPixels, crop, paste, type Pixels } from '../pixels';
import { inkBounds } from '../slicing/inkBounds';
import { slice } from '../slicing/slice';
import type { Place } from './corrections';
import { indexOfCut } from './cuts';

/**
 * The ways to cut one part of a page that has no background, the likeliest first and all of it as
 * one frame last. With `cell`, only that grid, from the region's top left.
 */
export function sliceRegion(pixels: Pixels, region: Place, cell?: Size): Cut[] {
  const part = crop(pixels, region);
  const ink = inkBounds(part, { ...region, x: 0, y: 0 });
  if (!ink) return [];
  const cuts = cell ? [cutIntoCells(part, cell, region, pixels)] : cutFreely(part, ink);
  const moved = <Box extends Rectangle>(box: Box): Box => ({
    ...box,
    x: box.x + region.x,
    y: box.y + region.y,
  });
  return cuts.map(({ frames }) => ({
    frames: frames.map((frame) => ({
      ...moved(frame),
      page: region.page,
      ink: frame.ink && moved(frame.ink),
    })),
  }));
}

function cutFreely(part: Pixels, ink: Rectangle): readonly Cut[] {
  const { cuts = [] } = slice(part, { colours: [] });
  const origin = { x: Math.floor(ink.width / 2), y: ink.height };
  const whole: Frame = { ...ink, page: 0, origin, ink };
  return indexOfCut(cuts, [whole]) < 0 ? [...cuts, { frames: [whole] }] : cuts;
}

/** The last cells may reach past the region, as far as the page goes, so that no art is left out. */
function cutIntoCells(part: Pixels, cell: Size, { x, y }: Place, page: Size): Cut {
  const padded = blankPixels({
    width: Math.min(Math.ceil(part.width / cell.width) * cell.width, page.width - x),
    height: Math.min(Math.ceil(part.height / cell.height) * cell.height, page.height - y),
  });
  paste(padded, part, { x: 0, y: 0 });
  return slice(padded, { colours: [], grid: { ...cell, left: 0, top: 0, gapX: 0, gapY: 0 } });
}
