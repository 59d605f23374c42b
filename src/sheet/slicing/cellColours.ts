import { area, clamp, type Rectangle, type Size } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { BLUR, SMALLEST_CELL } from './paintedCells';
import { borderOf, coloursAt, commonestColour } from './sampling';
import { share, spread } from './statistics';

const PROBES = 48;
const SMALLEST_SPRITE = 7;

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
  const cells = probes.flatMap((probe) => {
    const box = boxAround(pixels, probe, blur, onSheet);
    if (Math.min(box.width, box.height) < SMALLEST_CELL) return [];
    const ring = (depth: number): readonly number[] => borderOf(pixels, inset(pixels, box, depth));
    const colour = commonestColour(coloursAt(pixels, ring(0)));
    const plain = share(latticeIn(pixels, box), has(colour));
    // Blur hides whether the sides are straight, but the corners still show.
    const isSquareCut =
      blur > 0
        ? share(cornersOf(pixels, box), has(colour)) > 0.5
        : share(ring(-1), (place) => onSheet(place) || isAtEdge(pixels, place)) > 0.95;
    const isCell =
      share(ring(0), onSheet) < 0.1 &&
      // An outline is one colour too, but it is thin, and seldom runs around a whole box.
      [0, 1, 2].every((depth) => share(ring(depth), has(colour)) > 0.6 - 0.2 * depth) &&
      isSquareCut &&
      plain > 0.2 &&
      plain < 0.95;
    return isCell ? [{ box, colour }] : [];
  });
  if (cells.length < 0.3 * probes.length) return [];
  if (share(cells, ({ box, colour }) => holdsSprite(pixels, box, has(colour))) < 0.5) return [];
  const found = cells.map(({ colour }) => colour);
  const colours: number[] = [];
  for (const colour of found.filter(isInk)) {
    const isSame = (other: number): boolean => distance(colour, other) <= tolerance;
    if (!colours.some(isSame) && share(found, isSame) >= 0.15) colours.push(colour);
  }
  return colours;
}

/** The colour of a line that runs from one side of the sheet to the other, if one does. */
export function findRuledLine(
  pixels: Pixels,
  sheet: number,
  tolerance: number,
): number | undefined {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  const isLine = (start: number, step: number, length: number): boolean => {
    const colour = words[start]!;
    let i = 0;
    while (i < length && distance(words[start + i * step]!, colour) <= tolerance) i++;
    return i === length && isInk(colour);
  };
  const isOffSheet = (place: number): boolean => distance(words[place]!, sheet) > tolerance;
  for (let x = 0; x < width; x++) if (isOffSheet(x) && isLine(x, width, height)) return words[x];
  for (let row = 0; row < width * height; row += width)
    if (isOffSheet(row) && isLine(row, 1, width)) return words[row];
  return undefined;
}

/** What stands in a cell is long both ways, unlike the eyes and mouth of a box-shaped sprite. */
function holdsSprite(image: Size, box: Rectangle, isPlain: (place: number) => boolean): boolean {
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

function cornersOf(image: Size, { x, y, width, height }: Rectangle): number[] {
  return [y, y + height - 1].flatMap((row) =>
    [x, x + width - 1].map((at) => row * image.width + at),
  );
}

/** Slides up and left into a corner, then measures along the two sides, `blur` pixels inside. */
function boxAround(
  image: Size,
  place: number,
  blur: number,
  stops: (place: number) => boolean,
): Rectangle {
  let [x, y] = [place % image.width, Math.floor(place / image.width)];
  const isFree = (atX: number, atY: number): boolean =>
    atX >= 0 &&
    atX < image.width &&
    atY >= 0 &&
    atY < image.height &&
    !stops(atY * image.width + atX);
  for (;;) {
    if (isFree(x - 1, y)) x--;
    else if (isFree(x, y - 1)) y--;
    else break;
  }
  [x, y] = [x + blur, y + blur];
  let [width, height] = [0, 0];
  while (isFree(x + width, y)) width++;
  while (isFree(x, y + height)) height++;
  return { x, y, width: width - blur, height: height - blur };
}

/** A negative depth grows the box, as far as the image goes. */
function inset(image: Size, box: Rectangle, depth: number): Rectangle {
  const [x, y] = [Math.max(box.x + depth, 0), Math.max(box.y + depth, 0)];
  const width = Math.min(box.x + box.width - depth, image.width) - x;
  return { x, y, width, height: Math.min(box.y + box.height - depth, image.height) - y };
}

function isAtEdge({ width, height }: Size, place: number): boolean {
  return place < width || place >= width * (height - 1) || (place + 1) % width < 2;
}

function latticeIn(image: Pixels, box: Rectangle): number[] {
  const step = Math.ceil(Math.sqrt(area(box) / 400));
  const places: number[] = [];
  for (let y = box.y; y < box.y + box.height; y += step) {
    for (let x = box.x; x < box.x + box.width; x += step) places.push(y * image.width + x);
  }
  return places;
}
