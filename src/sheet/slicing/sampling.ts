import { area, type Rectangle, type Size } from '../../domain/geometry';
import { Random } from '../../domain/Random';
import { wordsOf, type Pixels } from '../pixels';
import { distance, shade } from './colour';
import { type Group, groupBy, largest, spread } from './statistics';

const SAMPLE_SIZE = 8000;

/** Indexes of pixels. They are scattered, because even steps could line up with a grid. */
export function samplePlaces(image: Size): number[] {
  const count = area(image);
  if (count <= SAMPLE_SIZE) return Array.from({ length: count }, (_, place) => place);
  const random = new Random(1);
  return Array.from({ length: SAMPLE_SIZE }, () => random.integer(count));
}

/** Some of an image's rows or columns. The count is a prime, so as not to keep step with a grid. */
export function someUpTo(length: number, count = 61): readonly number[] {
  return spread([...Array(length).keys()], count);
}

/** Indexes of pixels along the inside of a box's four sides, by default the image's. */
export function borderOf(
  image: Size,
  { x, y, width, height }: Rectangle = { x: 0, y: 0, width: image.width, height: image.height },
): readonly number[] {
  const corner = y * image.width + x;
  const places: number[] = [];
  for (let i = 0; i < width; i++) places.push(corner + i);
  for (let i = 0; i < width; i++) places.push(corner + (height - 1) * image.width + i);
  for (let i = 0; i < height; i++) places.push(corner + i * image.width);
  for (let i = 0; i < height; i++) places.push(corner + i * image.width + width - 1);
  return spread(places, SAMPLE_SIZE / 4);
}

export function coloursAt(pixels: Pixels, places: readonly number[]): number[] {
  const words = wordsOf(pixels);
  return places.map((place) => words[place]!);
}

/** The commonest colour of the commonest shade, so that noise does not split the vote. */
export function commonestColour(words: readonly number[]): number {
  const most = (groups: Group<number>[]): Group<number> => largest(groups, ({ length }) => length);
  return most(groupBy(most(groupBy(words, shade)), (word) => word))[0];
}

/** Up to `most` colours, the commonest first, `apart` from each other, that have `least` words. */
export function commonColours(
  words: readonly number[],
  most: number,
  apart: number,
  least = 1,
): number[] {
  if (most === 0 || words.length < least) return [];
  const first = commonestColour(words);
  const rest = words.filter((word) => distance(word, first) > apart);
  return words.length - rest.length < least
    ? []
    : [first, ...commonColours(rest, most - 1, apart, least)];
}
