import { wordsOf, type Pixels } from '../pixels';
import { brightness, distance, isInk } from './colour';
import { findRegions } from './islands';
import { Runs } from './Runs';

const OUTLINE_CONTRAST = 20;

/** Clears what compression smeared around the sprites, once the background itself has gone. */
export function clearFringe(pixels: Pixels, colours: readonly number[], tolerance: number): void {
  const { width, height } = pixels;
  const words = wordsOf(pixels);
  const ink = Runs.ofInk(pixels);
  const strength = (place: number): number => {
    const word = words[place] ?? 0;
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

  // An outline is darker or lighter than both of its sides, which no blend of them can be.
  const isOutline = (place: number, art: number): boolean => {
    const [own, inner] = [brightness(words[place]!), brightness(words[art]!)];
    return colours.every((colour) => {
      const outer = brightness(colour);
      return (
        Math.max(Math.min(inner, outer) - own, own - Math.max(inner, outer)) > OUTLINE_CONTRAST
      );
    });
  };

  // An edge pixel is a blend with the art behind it. Mostly background, it goes; else it takes
  // that art's colour, so that no tint of the background remains.
  const [places, replacements]: [number[], number[]] = [[], []];
  const check = (place: number, inwards: number): void => {
    const [next, inner] = [place + inwards, place + 2 * inwards];
    const art = strength(inner) > strength(next) ? inner : next;
    for (let at = place; at !== art && isInk(words[next] ?? 0); at += inwards) {
      const portion = strength(at) / strength(art);
      if (portion >= (at === place ? 0.9 : 0.6) || isOutline(at, art)) return;
      places.push(at);
      replacements.push(portion < 0.6 ? 0 : words[art]!);
      if (portion >= 0.6) return;
    }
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
  places.forEach((place, index) => {
    if (isInk(words[place]!)) words[place] = replacements[index]!;
  });
}
