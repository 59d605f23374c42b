// Only numbers and data URIs are written here, so no text of the user's can reach an SVG.

import { clamp, union, type Rectangle, type Size } from '../../../domain/geometry';
import { wordsOf, type Pixels } from '../../pixels';
import { brightness, isInk } from '../../slicing/colour';
import type { Strip } from './drawStrip';

export interface Appearance {
  readonly isDark: boolean;
  /** As `workbench.reduceMotion`. */
  readonly reduceMotion: string;
}

/** A strip with its PNG as a data URI. */
export interface EncodedStrip extends Strip {
  readonly png: string;
}

const MARKER = '#ff3d81';

export function svgOf({ width, height }: Size, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
}

/** Pixels are enlarged by a whole number, so that all stay the same size. */
export function scaleToFit(size: Size, box: Size): number {
  const scale = Math.min(box.width / size.width, box.height / size.height);
  return scale < 1 ? scale : Math.floor(scale);
}

/** The strip in the middle of a backdrop. With several durations it plays, by CSS alone. */
export function tileOf(
  strip: EncodedStrip,
  durations: readonly number[],
  box: Size,
  appearance: Appearance,
  padding = 0,
): string {
  const { cell, stride } = strip;
  const scale = scaleToFit(cell, { width: box.width - padding, height: box.height - padding });
  const [width, height] = [cell.width * scale, cell.height * scale];
  const [x, y] = [(box.width - width) >> 1, (box.height - height) >> 1];
  const name = `k${stride}-${durations.join('-')}`;
  const total = durations.reduce((sum, each) => sum + each, 0);
  const plays = durations.length > 1;
  return (
    (plays ? `<style>${keyframesOf(name, stride, durations, total, appearance)}</style>` : '') +
    `<rect width="${box.width}" height="${box.height}" rx="3" fill="${backdropOf(strip.pixels, appearance)}"/>` +
    `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="0 0 ${cell.width} ${cell.height}">` +
    imageOf(strip, scale, plays ? `animation:${name} ${total}ms steps(1) infinite` : '') +
    '</svg>'
  );
}

/** The whole sheet with `marked` outlined and `others` more faintly, even where they leave it. */
export function mapOf(
  sheet: EncodedStrip,
  image: Size,
  marked: readonly Rectangle[],
  others: readonly Rectangle[],
  box: Size,
  appearance: Appearance,
): string {
  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  const outlines = [...others, ...marked].map((each) => nearImage(each, image));
  const view = outlines.reduce(union, whole);
  const scale = scaleToFit(view, box);
  const margin = 3;
  const toMap = ({ x, y, width, height }: Rectangle, grow: number): string =>
    `<rect x="${Math.round((x - view.x) * scale) + margin - grow}" y="${Math.round((y - view.y) * scale) + margin - grow}" ` +
    `width="${Math.ceil(width * scale) + 2 * grow}" height="${Math.ceil(height * scale) + 2 * grow}"`;
  const outline = (each: Rectangle, at: number): string =>
    at < others.length
      ? `${toMap(each, 0.5)} opacity=".45"/>`
      : marked.length > 1
        ? `${toMap(each, 0.5)}/>`
        : `${toMap(each, 1)} stroke-width="2"/>`;
  const zoom = scale * sheet.shrink;
  return svgOf(
    {
      width: Math.ceil(view.width * scale) + 2 * margin,
      height: Math.ceil(view.height * scale) + 2 * margin,
    },
    `${toMap(whole, 0)} fill="${backdropOf(sheet.pixels, appearance)}"/>` +
      `<g transform="translate(${Math.round(margin - view.x * scale)} ${Math.round(margin - view.y * scale)}) scale(${zoom})">${imageOf(sheet, zoom, '')}</g>` +
      `<g fill="none" stroke="${MARKER}">${outlines.map(outline).join('')}</g>`,
  );
}

/** Held within half the image's size of it, so that a wild number does not shrink the map to a dot. */
function nearImage({ x, y, width, height }: Rectangle, image: Size): Rectangle {
  const span = (from: number, length: number, side: number): [number, number] => {
    const [a, b] = [from, from + length].map((at) => clamp(at || 0, -side / 2, 1.5 * side));
    return [Math.min(a!, b!), Math.abs(b! - a!)];
  };
  const [[left, across], [top, down]] = [
    span(x, width, image.width),
    span(y, height, image.height),
  ];
  return { x: left, y: top, width: across, height: down };
}

function imageOf({ pixels, png, shrink }: EncodedStrip, scale: number, style: string): string {
  return `<image width="${pixels.width}" height="${pixels.height}" style="${sharpnessOf(shrink, scale)}${style}" href="${png}"/>`;
}

/** Art that loses many of its pixels reads better blended. */
export function sharpnessOf(shrink: number, scale: number): string {
  return shrink === 1 && scale >= 0.7 ? 'image-rendering:pixelated;' : '';
}

function keyframesOf(
  name: string,
  stride: number,
  durations: readonly number[],
  total: number,
  { reduceMotion }: Appearance,
): string {
  let time = 0;
  const steps = durations.map((duration, index) => {
    const percent = Number(((100 * time) / total).toFixed(2));
    time += duration;
    return `${percent}%{transform:translate(${-index * stride}px)}`;
  });
  const bySystem = '@media(prefers-reduced-motion:reduce){image{animation:none!important}}';
  return `@keyframes ${name}{${steps.join('')}}${reduceMotion === 'off' ? '' : bySystem}`;
}

function backdropOf(pixels: Pixels, appearance: Appearance): string {
  return contrastFor(pixels, appearance) ?? '#8883';
}

/** A colour to put behind art of which nearly all would be lost against the theme. */
export function contrastFor(pixels: Pixels, { isDark }: Appearance): string | undefined {
  let [ink, visible] = [0, 0];
  for (const word of wordsOf(pixels)) {
    if (!isInk(word)) continue;
    ink++;
    if (isDark ? brightness(word) > 80 : brightness(word) < 190) visible++;
  }
  if (visible >= ink / 5) return undefined;
  return isDark ? '#bbb' : '#555';
}
