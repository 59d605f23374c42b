import type { Rectangle } from '../../domain/geometry';
import { wordsOf, type Pixels } from '../pixels';
import type { Background } from './background';
import { brightness, distance, isInk, toWord } from './colour';
import type { Island } from './islands';

/**
 * The island measured without its smoothing, which fattens small letters and runs them together;
 * or undefined if it is not drawn in one colour.
 */
export function asPenStrokes(
  pixels: Pixels,
  island: Island,
  { colours, tolerance }: Background,
  spriteHeight: number,
): Island | undefined {
  if (colours.length === 0) {
    let pen: number | undefined;
    return everyInk(pixels, island, (word) => distance(word, (pen ??= word)) <= 24)
      ? island
      : undefined;
  }
  // Judged by brightness alone a sprite too may seem to be strokes, so only small things are.
  const apart = tolerance > 0 && island.height < 0.6 * spriteHeight ? apartInJpeg : apartInColour;
  for (const colour of colours) {
    const paper = toWord(colour);
    const strokes = strokesOn(paper, pixels, island, 20 + 2 * tolerance, apart);
    if (strokes) return strokes;
  }
  return undefined;
}

/**
 * Anti-aliasing blends the text's colour with the background's, so every colour lies between them.
 */
function strokesOn(
  paper: number,
  pixels: Pixels,
  island: Island,
  slack: number,
  apart: (a: number, b: number) => number,
): Island | undefined {
  let [pen, contrast] = [paper, 0];
  everyInk(pixels, island, (word) => {
    if (apart(word, paper) > contrast) [pen, contrast] = [word, apart(word, paper)];
    return true;
  });
  let [mass, runs, last] = [0, 0, -2];
  const isBlend = everyInk(pixels, island, (word, place) => {
    const strength = apart(word, paper);
    if (strength > 0.45 * contrast) {
      mass++;
      if (place !== last + 1) runs++;
      last = place;
    }
    return strength + apart(word, pen) < contrast + slack;
  });
  return isBlend && runs > 0 ? { ...island, mass, runs } : undefined;
}

/** A JPEG smears the hue of a thin stroke, so there brightness counts for most. */
function apartInJpeg(a: number, b: number): number {
  return 1.3 * Math.abs(brightness(a) - brightness(b)) + 0.25 * apartInColour(a, b);
}

function apartInColour(a: number, b: number): number {
  const red = (a & 0xff) - (b & 0xff);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = ((a >> 16) & 0xff) - ((b >> 16) & 0xff);
  return Math.sqrt(red * red + green * green + blue * blue);
}

function everyInk(
  pixels: Pixels,
  box: Rectangle,
  passes: (word: number, place: number) => boolean,
): boolean {
  const words = wordsOf(pixels);
  for (let y = box.y; y < box.y + box.height; y++) {
    const row = y * pixels.width + box.x;
    for (let place = row; place < row + box.width; place++) {
      if (isInk(words[place]!) && !passes(words[place]!, place)) return false;
    }
  }
  return true;
}
