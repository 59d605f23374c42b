import type { Size } from '../../../domain/geometry';
import { drawStrip, type Strip } from '../../../sheet/code/picture/drawStrip';
import { durationsOf } from '../../../sheet/code/picture/pictures';
import { mapOf, scaleToFit, svgOf, tileOf } from '../../../sheet/code/picture/svg';
import type { EncodedStrip, Appearance } from '../../../sheet/code/picture/svg';
import type { FoundRectangle } from '../../../sheet/code/Reading';
import type { Pixels } from '../../../sheet/pixels';
import { encodeStrip, toUri } from '../../dataUris';

type Frames = readonly FoundRectangle[];

export const MOST_STEPS = 48;
const CROP = { width: 128, height: 112 };
const MAP = { width: 176, height: 116 };
const PADDING = 8;
/** Characters of each PNG. With the SVG's own base64, three stay well under Markdown's 100,000. */
const LONGEST = { crop: 24_000, map: 9_000 };
/** Strip pixels to a thumbnail's, for dense screens and a smooth reduction. */
const FINENESS = 4;
const THUMBNAIL_GAP = 2;
const maps = new WeakMap<Pixels, Promise<EncodedStrip>>();

/** Part of an SVG, for `rowOf`. Empty margins are left out, to make the most of the room. */
export async function drawThumbnail(
  image: Pixels,
  frames: Frames,
  side: number,
  appearance: Appearance,
): Promise<string> {
  const largest = { width: FINENESS * side, height: FINENESS * side };
  const strip = await encodeStrip(drawStrip([image], frames, largest, { isTrimmed: true }));
  return tileOf(strip, durationsOf(frames), { width: side, height: side }, appearance);
}

export function rowOf(thumbnails: readonly string[], side: number): { uri: string; width: number } {
  const step = side + THUMBNAIL_GAP;
  const width = thumbnails.length * step - THUMBNAIL_GAP;
  const tiles = thumbnails.map((tile, at) => `<g transform="translate(${at * step})">${tile}</g>`);
  return { uri: toUri(svgOf({ width, height: side }, tiles.join(''))), width };
}

export async function drawEnlarged(
  image: Pixels,
  frames: Frames,
  appearance: Appearance,
): Promise<string> {
  const strip = await encodeWithin(LONGEST.crop, CROP, (size) => drawStrip([image], frames, size));
  const scale = scaleToFit(strip.cell, CROP);
  const box = {
    width: Math.ceil(strip.cell.width * scale) + PADDING,
    height: Math.ceil(strip.cell.height * scale) + PADDING,
  };
  return toUri(svgOf(box, tileOf(strip, durationsOf(frames), box, appearance, PADDING)));
}

export async function drawMap(
  image: Pixels,
  marked: Frames,
  others: Frames,
  appearance: Appearance,
): Promise<string> {
  const whole = { x: 0, y: 0, width: image.width, height: image.height, page: 0 };
  const draw = (size: Size): Strip => {
    const strip = drawStrip([image], [whole], size);
    // Fewer colours pack far better, and every hover carries the map.
    const { data } = strip.pixels;
    if (strip.shrink > 1) data.set(data.map((value) => Math.round(value / 51) * 51));
    return strip;
  };
  const fine = { width: 2 * MAP.width, height: 2 * MAP.height };
  const sheet = maps.get(image) ?? encodeWithin(LONGEST.map, fine, draw);
  maps.set(image, sheet);
  return toUri(mapOf(await sheet, image, marked, others, MAP, appearance));
}

async function encodeWithin(
  longest: number,
  largest: Size,
  draw: (largest: Size) => Strip,
): Promise<EncodedStrip> {
  const strip = await encodeStrip(draw(largest));
  if (strip.png.length <= longest) return strip;
  const ratio = Math.min(0.9, Math.sqrt(longest / strip.png.length));
  const side = Math.max(1, Math.floor(Math.max(strip.cell.width, strip.cell.height) * ratio));
  return encodeWithin(longest, { width: side, height: side }, draw);
}
