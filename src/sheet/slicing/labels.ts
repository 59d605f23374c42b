import { area, type Rectangle, sharedArea } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import type { Background } from './background';
import { BoxIndex } from './BoxIndex';
import { distance, isInk } from './colour';
import {
  findIslands,
  findRegions,
  type Island,
  massOf,
  typical,
  usualMass,
  weighsAbout,
} from './islands';
import { asPenStrokes } from './pen';
import { Runs } from './Runs';
import { commonestColour } from './sampling';
import { share, spread } from './statistics';
import { findWriting, type Line, mayBeLetter } from './writing';

const LARGEST_PLAQUE = 200_000;
const MOST_PLAQUES = 64;

/** The ids of the islands that are labels and credits rather than sprites. */
export function findLabels(
  pixels: Pixels,
  islands: readonly Island[],
  background: Background,
): Set<number> {
  const spriteHeight = typical(islands, ({ height }) => height);
  const strokes = islands
    .filter((island) => mayBeLetter(island) || mayBeSmoothedWord(island))
    .flatMap((island) => asPenStrokes(pixels, island, background, spriteHeight) ?? []);
  let lines = findWriting(strokes);
  if (massOf(lines.map(({ box }) => box)) > 0.8 * massOf(islands)) {
    // The sprites themselves are strokes, as in a font. Only smaller writing is a label.
    lines = lines.filter(({ box }) => box.height < 0.6 * spriteHeight);
  }
  lines = unlikeSprites(lines, islands);
  const plaques = findPlaques(pixels, islands, spriteHeight);
  if (lines.length + plaques.length === 0) return new Set();

  const index = new BoxIndex(64, islands);
  const labels = [
    ...plaques.flatMap((plaque) => index.near(plaque, 0).filter((other) => liesIn(other, plaque))),
    ...lines.flatMap((line) => withMarks(line, index.near(line.box, line.box.height))),
    ...inSameFont(pixels, strokes, lines),
  ];
  const ids = new Set(labels.map(({ id }) => id));
  return ids.size < islands.length ? ids : new Set();
}

/** Drops the lines whose letters are as big as the other sprites: rows of pale or wiry poses. */
function unlikeSprites(lines: Line[], islands: readonly Island[]): Line[] {
  const written = new Set(lines.flatMap(({ letters }) => letters.map(({ id }) => id)));
  const sprites = islands.filter(({ id }) => !written.has(id));
  if (lines.length === 0 || sprites.length === 0) return lines;
  const [height, mass] = [typical(sprites, (each) => each.height), usualMass(sprites)];
  const isSprite = ({ id }: Island): boolean =>
    isAsTall(islands[id]!, height) && weighsAbout(islands[id]!, mass);
  return lines.filter(({ letters }) => share(letters, isSprite) < 0.6);
}

function isAsTall(island: Island, height: number): boolean {
  return Math.abs(island.height - height) < 0.2 * height;
}

function mayBeSmoothedWord({ height }: Island): boolean {
  return height >= 5 && height <= 20;
}

/** A line with its dots and commas; or nothing, where it is a detail within a sprite. */
function withMarks({ box, letters }: Line, near: readonly Island[]): Island[] {
  if (
    near.some(
      (other) => liesIn(box, other) && other.height > 1.5 * box.height && other.mass > 4 * box.mass,
    )
  )
    return [];
  const isMark = ({ y, height, mass }: Island): boolean =>
    y >= box.y - box.height / 2 &&
    y + height <= box.y + 1.5 * box.height &&
    height <= box.height + 1 &&
    mass <= box.height ** 2;
  return [...letters, ...near.filter(isMark)];
}

/** Lone letters and numbers, known by the height and the flat colour of the words. */
function inSameFont(pixels: Pixels, islands: readonly Island[], lines: readonly Line[]): Island[] {
  const font = (letter: Island): string =>
    `${letter.height} ${[...new Set(sampleInk(pixels, letter))].join()}`;
  const letters = spread(
    lines.flatMap((line) => line.letters),
    200,
  );
  const heights = new Set(letters.map(({ height }) => height));
  const fonts = new Set(letters.map(font));
  return islands.filter(
    (island) => heights.has(island.height) && mayBeLetter(island) && fonts.has(font(island)),
  );
}

function liesIn(inner: Rectangle, outer: Rectangle): boolean {
  return sharedArea(inner, outer) > 0.5 * area(inner);
}

/** Wide islands with writing in one of their colours: credits in a box, and outlined words. */
function findPlaques(pixels: Pixels, islands: readonly Island[], spriteHeight: number): Island[] {
  const isWide = (island: Island): boolean =>
    island.height >= 6 && island.width >= 2 * island.height && area(island) <= LARGEST_PLAQUE;
  const wide = islands.filter(isWide);
  if (wide.length > MOST_PLAQUES) return [];
  const plaques = wide.filter((island) => {
    const colours = fewColours(sampleInk(pixels, island));
    // Frames that touch are wide too, but ragged, colourful and as tall as the rest.
    const isRagged = island.mass < 0.9 * area(island);
    if (isRagged && colours.length > 2 && isAsTall(island, spriteHeight)) return false;
    const picture = crop(pixels, island);
    return colours.some((word) => {
      const runs = Runs.ofColour(picture, word, 48);
      const lines = findWriting(findIslands(runs, findRegions(runs, 'corners')));
      return lines.some(({ box, letters }) => letters.length >= 4 && box.width > island.width / 4);
    });
  });
  return massOf(plaques) < 0.5 * massOf(islands) ? plaques : [];
}

/** The handful of colours that make up most of a sample; none if it takes more. */
function fewColours(sample: readonly number[]): number[] {
  const colours: number[] = [];
  let rest = sample;
  while (rest.length > 0 && colours.length < 5) {
    const colour = commonestColour(rest);
    colours.push(colour);
    rest = rest.filter((word) => distance(word, colour) > 20);
  }
  return rest.length < 0.15 * sample.length ? colours : [];
}

function sampleInk(pixels: Pixels, { x, y, width, height }: Rectangle): number[] {
  const words = wordsOf(pixels);
  return [1, 2, 3, 4]
    .map((fifth) => (y + Math.floor((fifth * height) / 5)) * pixels.width + x)
    .flatMap((row) => [...words.subarray(row, row + Math.min(width, 512))])
    .filter(isInk);
}

function crop(pixels: Pixels, { x, y, width, height }: Rectangle): Pixels {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * pixels.width + x);
    data.set(pixels.data.subarray(from, from + 4 * width), 4 * row * width);
  }
  return { width, height, data };
}
