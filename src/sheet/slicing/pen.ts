import type { Rectangle } from '../../domain/geometry';
import { crop, wordsOf, type Pixels } from '../pixels';
import type { Background } from './background';
import { brightness, channels, distance, isInk, isKeyColour, toWord } from './colour';
import { Runs } from './Runs';
import { commonColours } from './sampling';
import { largest, share, spread } from './statistics';
import { findWriting, type Line } from './writing';

const paperOf = ({ colours }: Background): number | undefined => colours.map(toWord).at(-1);

/** Whether a box has one colour, or two as with an outline, and their blends with the background. */
export function isPlain(pixels: Pixels, box: Rectangle, on: Background, pens: 1 | 2): boolean {
  const [sample, paper] = [spread(sampleInk(pixels, box), 60), paperOf(on)];
  const detour = (word: number, a: number, b = a): number =>
    apart(word, a) + apart(word, b) - apart(a, b);
  const pen = largest(sample, (word) => apart(word, paper ?? sample[0]!));
  const second = pens === 1 ? pen : largest(sample, (word) => detour(word, pen, paper));
  // Text that was smoothed for a screen blends red, green and blue each by its own amount.
  const isFringe = (word: number): boolean =>
    pens === 2 &&
    paper !== undefined &&
    isKeyColour(paper) &&
    channels(word).every(
      (value, at) => (value - channels(pen)[at]!) * (value - channels(paper)[at]!) <= 0,
    );
  const isBlend = (word: number): boolean =>
    isFringe(word) ||
    Math.min(detour(word, pen, paper), detour(word, second, paper), detour(word, pen, second)) <
      30 + 2 * on.tolerance;
  return share(sample, (word) => word === pen || word === second || isBlend(word)) >= 0.95;
}

/** The writing in a box: all of its ink, or what stands out from an outline, shadow or plaque. */
export function readBox(pixels: Pixels, box: Rectangle, on?: Background): Line[] {
  const [picture, sample] = [crop(pixels, box), sampleInk(pixels, box)];
  for (const ground of [...(on ? [paperOf(on) ?? 0] : []), ...commonColours(sample, 2, 48)]) {
    // A JPEG smears the hue of a thin stroke, so brightness counts for most.
    const contrast = (word: number): number =>
      Math.abs(brightness(word) - brightness(ground)) + distance(word, ground) / 4;
    const strength = (word: number): number => (word >>> 24) * (ground === 0 ? 1 : contrast(word));
    const least = 0.4 * Math.max(...sample.map(strength));
    const lines = findWriting(Runs.where(picture, (word) => strength(word) > least));
    if (lines.length > 0) return lines;
  }
  return [];
}

function apart(a: number, b: number): number {
  const red = (a & 0xff) - (b & 0xff);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = ((a >> 16) & 0xff) - ((b >> 16) & 0xff);
  return Math.sqrt(red * red + green * green + blue * blue);
}

export function sampleInk(pixels: Pixels, { x, y, width, height }: Rectangle): readonly number[] {
  const words = wordsOf(pixels);
  const sample: number[] = [];
  for (let row = y + (height >> 3); row < y + height; row += Math.ceil(height / 6)) {
    for (let place = row * pixels.width + x, end = place + width; place < end; place++) {
      if (isInk(words[place]!)) sample.push(words[place]!);
    }
  }
  return spread(sample, 1500);
}
