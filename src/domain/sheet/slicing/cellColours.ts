import { area, type Rectangle } from '../../geometry';
import type { Pixels } from '../sheet';
import { distance, isInk, wordsOf } from './colour';
import { BLUR, SMALLEST_CELL } from './paintedCells';
import { borderOf, commonestColour } from './sampling';
import { share, spread } from './statistics';

const PROBES = 48;

/**
 * The colours of the boxes that sprites stand in, if they do. From a few places off the sheet's
 * colour it walks to the edges, and asks whether that is a plain box with a picture inside.
 */
export function findCellColours(
  pixels: Pixels,
  places: readonly number[],
  sheet: number,
  tolerance: number,
): number[] {
  const words = wordsOf(pixels);
  const has = (colour: number) => (place: number) => distance(words[place]!, colour) <= tolerance;
  const onSheet = has(sheet);
  const probes = spread(
    places.filter((place) => !onSheet(place)),
    PROBES,
  );
  const blur = tolerance > 0 ? BLUR : 0;
  const found = probes.flatMap((probe) => {
    const box = inset(boxAround(pixels, probe, onSheet), blur);
    if (Math.min(box.width, box.height) < SMALLEST_CELL) return [];
    const rim = borderOf(pixels, box);
    const colour = commonestColour(rim.map((place) => words[place]!));
    if (share(rim, has(colour)) < 0.6 || share(rim, onSheet) > 0.02) return [];
    const plain = share(latticeIn(pixels, box), has(colour));
    const sheetBeyond = share(borderOf(pixels, grownWithin(pixels, box, 2 * blur + 1)), onSheet);
    const framed = blur > 0 || sheetBeyond > 0.4;
    return isInk(colour) && framed && plain > 0.2 && plain < 0.93 ? [colour] : [];
  });
  if (found.length < 0.4 * probes.length) return [];
  const colours: number[] = [];
  for (const colour of found) {
    const isSame = (other: number): boolean => distance(colour, other) <= tolerance;
    if (!colours.some(isSame) && share(found, isSame) >= 0.15) colours.push(colour);
  }
  return colours;
}

function boxAround(image: Pixels, place: number, stops: (place: number) => boolean): Rectangle {
  const walk = (step: number, room: number): number => {
    let steps = 0;
    while (steps < room && !stops(place + (steps + 1) * step)) steps++;
    return steps;
  };
  const [x, y] = [place % image.width, Math.floor(place / image.width)];
  const [left, up] = [walk(-1, x), walk(-image.width, y)];
  return {
    x: x - left,
    y: y - up,
    width: left + 1 + walk(1, image.width - x - 1),
    height: up + 1 + walk(image.width, image.height - y - 1),
  };
}

function inset({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function grownWithin(image: Pixels, box: Rectangle, by: number): Rectangle {
  const [x, y] = [Math.max(box.x - by, 0), Math.max(box.y - by, 0)];
  const width = Math.min(box.x + box.width + by, image.width) - x;
  return { x, y, width, height: Math.min(box.y + box.height + by, image.height) - y };
}

function latticeIn(image: Pixels, box: Rectangle): number[] {
  const step = Math.ceil(Math.sqrt(area(box) / 400));
  const places: number[] = [];
  for (let y = box.y; y < box.y + box.height; y += step) {
    for (let x = box.x; x < box.x + box.width; x += step) places.push(y * image.width + x);
  }
  return places;
}
