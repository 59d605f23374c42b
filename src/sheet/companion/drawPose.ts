import type { Pose } from '../../domain/companion/mood';
import { stillOf } from '../../domain/companion/poseSteps';
import type { Size } from '../../domain/geometry';
import { playerOf, scaleToFit, svgOf } from '../code/picture/svg';
import type { Appearance, Reel } from '../code/picture/svg';

/** `backdrop` gives a colour for art that would be lost against the theme. */
export type Reels = Readonly<
  Record<Pose, Reel & { backdrop?(appearance: Appearance): string | undefined }>
>;

/** Of the line's height, what shrunk art takes when it stands. The rest is room to hop. */
const STANDING = 8 / 9;

/** An SVG as high as the box, in which the pose plays by itself. All poses share one scale if they fit. */
export function drawPose(
  reels: Reels,
  pose: Pose,
  box: Size,
  appearance: Appearance,
): { svg: string; width: number } {
  const fit = ({ cell, shrink }: Reel): number =>
    scaleToFit({ width: cell.width * shrink, height: cell.height * shrink }, box);
  const reel = reels[pose];
  const usual = fit(reels.idle);
  const scale = reel.shrink * Math.min(usual < 1 ? STANDING * usual : usual, fit(reel));
  const size = { width: Math.ceil(reel.cell.width * scale), height: box.height };
  const corner = { x: 0, y: Math.floor(box.height - reel.cell.height * scale) };
  const still = stillOf(pose, reel.steps);
  const steps = appearance.reduceMotion === 'on' ? [still] : reel.steps;
  const backdrop = reel.backdrop?.(appearance);
  const content =
    (backdrop ? `<rect width="100%" height="100%" rx="3" fill="${backdrop}"/>` : '') +
    playerOf({ ...reel, steps }, corner, scale, appearance, still);
  return { svg: svgOf(size, content), width: size.width };
}
