import type { Pose } from '../../domain/companion/mood';
import { stillOf } from '../../domain/companion/poseSteps';
import type { Size } from '../../domain/geometry';
import { scaleToFit, sharpnessOf, svgOf, type Appearance } from '../code/picture/svg';

/** Cells of one size side by side in a PNG, and the order in which they play. */
export interface Reel {
  /** A data URI. */
  readonly png: string;
  readonly size: Size;
  readonly cell: Size;
  /** How many of the art's pixels lie along one of the PNG's. */
  readonly shrink: number;
  readonly steps: readonly { readonly left: number; readonly duration: number }[];
  /** A colour to put behind art that would be lost against the theme. */
  backdrop?(appearance: Appearance): string | undefined;
}

export type Reels = Readonly<Record<Pose, Reel>>;

/** Of the line's height, what shrunk art takes when it stands. The rest is room to hop. */
const STANDING = 8 / 9;
const SHORTEST_STEP = 16;

/** An SVG as high as the box, in which the pose plays by itself. All poses share one scale if they fit. */
export function drawPose(
  reels: Reels,
  pose: Pose,
  box: Size,
  appearance: Appearance,
): { svg: string; width: number } {
  const reel = reels[pose];
  const { png, size, cell, shrink, steps } = reel;
  const { idle } = reels;
  const usual = scaleToFit(
    { width: idle.cell.width * idle.shrink, height: idle.cell.height * idle.shrink },
    box,
  );
  const scale = Math.min(
    shrink * (usual < 1 ? STANDING * usual : usual),
    box.width / cell.width,
    box.height / cell.height,
  );
  const [width, height] = [
    Math.round(cell.width * scale) || 1,
    Math.round(cell.height * scale) || 1,
  ];
  const backdrop = reel.backdrop?.(appearance);
  const still = -stillOf(pose, steps).left;
  const plays = steps.length > 1 && appearance.reduceMotion !== 'on';
  const content = [
    plays && appearance.reduceMotion !== 'off'
      ? `<style>@media(prefers-reduced-motion:reduce){image{x:${still}px!important}}</style>`
      : '',
    backdrop ? `<rect width="100%" height="100%" rx="3" fill="${backdrop}"/>` : '',
    `<svg y="${box.height - height}" width="${width}" height="${height}" viewBox="0 0 ${cell.width} ${cell.height}" preserveAspectRatio="none">`,
    `<image x="${still}" width="${size.width}" height="${size.height}" style="${sharpnessOf(shrink, scale)}" href="${png}">`,
    plays ? loopOf(steps) : '',
    '</image></svg>',
  ];
  return { svg: svgOf({ width, height: box.height }, content.join('')), width };
}

/** The browser sleeps between `set`s, but wakes 60 times a second for CSS, and this plays all day. */
function loopOf(steps: Reel['steps']): string {
  const sets = steps.map(({ left, duration }, at) => {
    const begin = at > 0 ? `s${at - 1}.end` : `0;s${steps.length - 1}.end`;
    const time = Math.max(Math.round(duration), SHORTEST_STEP);
    return `<set id="s${at}" attributeName="x" to="${-left}" begin="${begin}" dur="${time}ms" fill="freeze"/>`;
  });
  return sets.join('');
}
