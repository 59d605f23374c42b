// Which part of a sheet Cut Region acts on.

import { union, type Rectangle } from '../../domain/geometry';
import type { CorrectedSheet } from './CorrectedSheet';
import type { Place } from './corrections';
import { FrameFinder } from './FrameFinder';

/**
 * An area that was dragged out, grown to hold the art of the frames that lie mostly in it. If the
 * drag only brushed its frames, or there was none, the box round the selected frames.
 */
export function selectedRegion(
  sheet: CorrectedSheet,
  selected: readonly number[],
  dragged: Place | undefined,
): Place | undefined {
  const frames = selected.map((index) => sheet.frameAt(index));
  const held = dragged ? FrameFinder.of(frames).within(dragged) : [];
  if (dragged && (held.length > 0 || frames.length === 0)) {
    const art = held.map((at) => frames[at]!.ink ?? frames[at]!);
    return around([dragged, ...art], dragged.page);
  }
  const page = frames[0]?.page;
  return page === undefined || frames.some((each) => each.page !== page)
    ? undefined
    : around(frames, page);
}

function around(boxes: readonly Rectangle[], page: number): Place {
  const { x, y, width, height } = boxes.reduce(union);
  return { x, y, width, height, page };
}
