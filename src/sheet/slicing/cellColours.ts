import { clamp, type Rectangle, type Size } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { BLUR, SMALLEST_CELL } from './paintedCells';
import { borderOf, coloursAt, commonColours, commonestColour } from './sampling';
import { share, spread } from './statistics';

const PROBES = 48;
const SMALLEST_SPRITE = 7;

type Test = (place: number) => boolean;

/** The sheet's colour and those of the plain boxes that sprites stand in; none if they do not. */
export function withCells(
  pixels: Pixels,
  places: number[],
  sheet: number,
  noise: number,
): number[] {
  const words = wordsOf(pixels);
  const has = (colour: number) => (place: number) => distance(words[place]!, colour) <= noise;
  const offSheet = places.filter((place) => !has(sheet)(place));
  const probes = spread(offSheet, PROBES);
  const blur = noise > 0 ? BLUR : 0;
  const cells = probes.flatMap((probe) => {
    const box = boxAround(pixels, probe, blur, has(sheet));
    const { x, y, width, height } = box;
    if (Math.min(width, height) < SMALLEST_CELL) return [];
    const ring = (by: number): readonly number[] =>
      borderOf(pixels, { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by });
    const colour = commonestColour(coloursAt(pixels, ring(0)));
    const corners = [y, y + height - 1].flatMap((row) =>
      [x, x + width - 1].map((at) => row * pixels.width + at),
    );
    const isCell =
      share(ring(0), has(sheet)) < 0.1 &&
      // An outline is one colour too, but it is thin, and seldom runs around a whole box.
      [0, 1, 2].every((depth) => share(ring(depth), has(colour)) > 0.6 - 0.2 * depth) &&
      share(corners, has(colour)) > 0.5 &&
      holdsSprite(pixels, box, has(colour));
    return isCell && isInk(colour) ? [{ ...box, colour }] : [];
  });
  if (cells.length <= 0.3 * probes.length) return [];
  const found = cells.map(({ colour }) => colour);
  const colours = commonColours(found, 6, noise, 0.15 * found.length);
  // One box as wide as the image is the sheet itself, and what lies beyond it is a banner.
  const spans = cells.filter(({ width }) => width + 2 * blur >= pixels.width);
  const isSheet = new Set(spans.map(({ y }) => y)).size === 1;
  return isSheet || colours.length === 0 ? colours : [sheet, ...colours];
}

/** The colour of a line that runs from one side of the sheet to the other, if one does. */
export function findRuledLine(pixels: Pixels, sheet: number, noise: number): number[] {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  const isLine = (start: number, step: number, length: number): boolean => {
    let i = distance(words[start]!, sheet) > noise ? 0 : Infinity;
    while (i < length && distance(words[start + i * step]!, words[start]!) <= noise) i++;
    return i === length && isInk(words[start]!);
  };
  for (let x = 0; x < width; x++) if (isLine(x, width, height)) return [words[x]!];
  for (let y = 0; y < height; y++) if (isLine(y * width, 1, width)) return [words[y * width]!];
  return [];
}

/** What stands in a cell is long both ways, unlike the eyes and mouth of a box-shaped sprite. */
function holdsSprite(image: Size, box: Rectangle, isPlain: Test): boolean {
  const corner = box.y * image.width + box.x;
  const reaches = (length: number, step: number, breadth: number, sideStep: number): boolean => {
    const enough = clamp(length / 5, SMALLEST_SPRITE, 2 * SMALLEST_SPRITE);
    for (let line = 0; line < breadth; line += Math.ceil(breadth / 32)) {
      for (let at = 0, stretch = 0; at < length; at++) {
        stretch = isPlain(corner + line * sideStep + at * step) ? 0 : stretch + 1;
        if (stretch >= enough) return true;
      }
    }
    return false;
  };
  return (
    reaches(box.width, 1, box.height, image.width) && reaches(box.height, image.width, box.width, 1)
  );
}

/** Slides up and left into a corner, then measures along the two sides, `blur` pixels inside. */
function boxAround(image: Size, place: number, blur: number, stops: Test): Rectangle {
  let [x, y] = [place % image.width, Math.floor(place / image.width)];
  const isFree = (atX: number, atY: number): boolean =>
    atX >= 0 &&
    atX < image.width &&
    atY >= 0 &&
    atY < image.height &&
    !stops(atY * image.width + atX);
  while (isFree(x - 1, y) || isFree(x, y - 1)) {
    if (isFree(x - 1, y)) x--;
    else y--;
  }
  let [width, height] = [0, 0];
  while (isFree(x + blur + width, y + blur)) width++;
  while (isFree(x + blur, y + blur + height)) height++;
  return { x: x + blur, y: y + blur, width: width - blur, height: height - blur };
}
