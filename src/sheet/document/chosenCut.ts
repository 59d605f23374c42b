// Gives the frames of a cut that the user has taken, whatever the slicer proposes now.

import { liesWithin } from '../../domain/geometry';
import { median } from '../../domain/numbers';
import type { Animation, Frame } from '../../domain/sprite/Sheet';
import type { ChosenCut, Cut, FoundSheet } from '../FoundSheet';
import { blankPixels, crop, paste, type Pixels } from '../pixels';
import { arrange } from '../slicing/arrange';
import { withHashes } from '../slicing/fingerprints';
import { inkBounds } from '../slicing/inkBounds';

type Found = Pick<FoundSheet, 'frames' | 'animations' | 'grid' | 'cuts' | 'fingerprint'>;

/**
 * The rectangles stand on their own image, and on a new export while they still hold all of the
 * art. Otherwise the cut with the most similar frames is used. `pixels` have no background.
 */
export function withChosenCut<Whole extends Found>(
  found: Whole,
  chosen: ChosenCut,
  pixels: Pixels,
): Whole {
  const kept = chosen.frames.flatMap((frame): Frame[] => {
    const ink = liesWithin(frame, pixels) && inkBounds(pixels, frame);
    return ink ? [{ ...frame, page: 0, ink }] : [];
  });
  const similar = mostSimilar(found.cuts ?? [], chosen) ?? found;
  const stands =
    kept.length > 0 && (chosen.image === found.fingerprint || holdsArt(kept, similar, pixels));
  const { frames, grid }: Cut = stands ? { frames: kept } : similar;
  const animations = rowsOf(frames, grid !== undefined);
  return { ...found, frames: withHashes(frames, [pixels]), animations, grid };
}

/** The frames keep their order, which `arrange` could change where rows are ragged. */
function rowsOf(frames: readonly Frame[], onGrid: boolean): Animation[] {
  const positions = new Map(frames.map((frame, at) => [frame, at]));
  const arranged = arrange(frames, onGrid);
  return arranged.animations.map(({ name, frames: steps }) => ({
    name,
    frames: steps.map((step) => positions.get(arranged.frames[step]!)!),
  }));
}

/** By the usual size of a frame, since the art may have moved or been added to. */
function mostSimilar(cuts: readonly Cut[], chosen: ChosenCut): Cut | undefined {
  const distanceOf = (cut: Cut): number => {
    const along = (side: 'width' | 'height'): number => {
      const usual = ({ frames }: Cut | ChosenCut): number =>
        median(frames.map((each) => each[side]));
      return Math.abs(Math.log(usual(cut) / usual(chosen)));
    };
    return along('width') + along('height');
  };
  return cuts.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** Whether the frames cover all that the cut takes for art. */
function holdsArt(frames: readonly Frame[], cut: Cut, pixels: Pixels): boolean {
  const rest = crop(pixels, { ...pixels, x: 0, y: 0 });
  for (const frame of frames) paste(rest, blankPixels(frame), frame);
  return cut.frames.every((frame) => !inkBounds(rest, frame));
}
