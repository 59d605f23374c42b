import type { Size } from '../geometry';
import { median } from '../numbers';
import { uprightSize, type Frame } from './Sheet';

/** The share of the stage that a body takes, which leaves it room to run and float. */
const SHARE = 0.5;

/** The size of a usual body on this sheet. */
export function typicalSize(frames: readonly Frame[]): Size {
  const sizes = frames.map((frame) =>
    frame.ink && !frame.rotation ? frame.ink : uprightSize(frame),
  );
  return {
    width: median(sizes.map(({ width }) => width)),
    height: median(sizes.map(({ height }) => height)),
  };
}

/**
 * Screen pixels to a pixel of the art: a whole number, unless the art is too large for the stage.
 * Poses of about the usual size share one scale, so the sprite does not grow and shrink between them.
 */
export function fitScale(extent: Size, typical: Size, stage: Size, largest: number): number {
  const fit = ({ width, height }: Size): number =>
    Math.min(stage.width / Math.max(width, 1), stage.height / Math.max(height, 1));
  const whole = fit(extent);
  if (whole < 1) return whole;
  const isUsual = extent.height > typical.height * 0.5 && extent.height < typical.height * 1.8;
  const wanted = Math.min(SHARE * fit(isUsual ? typical : extent), 0.9 * whole, largest);
  return Math.max(Math.floor(wanted), 1);
}
