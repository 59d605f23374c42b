import type { Pixels } from '../sheet';
import { distance, isInk, wordsOf } from './colour';
import { findRegions } from './islands';
import { Runs } from './Runs';

/** Clears what compression smeared around the sprites, once the background itself has gone. */
export function clearFringe(pixels: Pixels, colours: readonly number[], tolerance: number): void {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  const ink = Runs.ofInk(pixels);
  const strength = (place: number): number => {
    const word = words[place]!;
    let least = isInk(word) ? 255 : 0;
    for (const colour of colours) least = Math.min(least, distance(word, colour));
    return least;
  };

  // An island that never differs much from the background is a speck of noise.
  const { count, ofRun } = findRegions(ink, 'corners');
  const isArt = new Uint8Array(count);
  ink.forEach((start, end, y, run) => {
    for (let x = start; x < end && !isArt[ofRun[run]!]; x++) {
      if (strength(y * width + x) > 2 * tolerance) isArt[ofRun[run]!] = 1;
    }
  });

  // An edge pixel is fringe when it has more of the background than of the art behind it.
  const fringe: number[] = [];
  const check = (place: number, inwards: number): void => {
    const behind = words[place + inwards] === undefined ? 0 : strength(place + inwards);
    if (strength(place) < 0.6 * behind) fringe.push(place);
  };
  ink.forEach((start, end, y, run) => {
    const row = y * width;
    if (!isArt[ofRun[run]!]) return void words.fill(0, row + start, row + end);
    if (start > 0) check(row + start, 1);
    if (end < width) check(row + end - 1, -1);
    if (y === 0 || y === height - 1) return;
    for (let place = row + start; place < row + end; place++) {
      if (!isInk(words[place - width]!)) check(place, width);
      else if (!isInk(words[place + width]!)) check(place, -width);
    }
  });
  for (const place of fringe) words[place] = 0;
}
