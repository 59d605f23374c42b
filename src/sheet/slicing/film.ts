import { union, type Rectangle, type Size } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { LIMITS } from '../limits';
import { blankPixels, crop, paste, wordsOf, type Grid, type Pixels } from '../pixels';
import { findBackground, removeBackground, type Background } from './background';
import { distance, toWord } from './colour';
import { inkBounds } from './inkBounds';
import { findSharedOrigin } from './origin';
import { Runs } from './Runs';
import { isScene } from './scene';
import { BlankImage, slice, type SlicedSheet, type SliceOptions } from './slice';
import { spread } from './statistics';

/** The frames of an animated image: all of one size, with their milliseconds. */
export interface Film extends Size {
  readonly durations: readonly number[];
}

/** How many frames are looked at to tell a scene from a sprite. */
const SAMPLED_FRAMES = 5;

/** Puts the frames side by side on one image. */
export async function layOutFilm(
  film: Film,
  frames: Iterable<Pixels> | AsyncIterable<Pixels>,
): Promise<Pixels> {
  const cells = cellsOf(film);
  const sheet = blankPixels(cells.reduce(union));
  let index = 0;
  for await (const frame of frames) paste(sheet, frame, cells[index++]!);
  return sheet;
}

/** As `slice`, for what `layOutFilm` gave. */
export function sliceFilm(pixels: Pixels, film: Film, options: SliceOptions): SlicedSheet {
  const cells = cellsOf(film);
  const background = clearFrames(pixels, cells, options.colours);
  if (options.grid) return { ...slice(pixels, { ...options, colours: [] }), background };

  const inks = cells.map((cell) => inkBounds(pixels, cell));
  const drawn = cells.filter((_, index) => inks[index]);
  if (drawn.length === 0) throw new BlankImage('The image is blank.');
  const origin = findSharedOrigin(Runs.ofInk(pixels), drawn);
  const frames = cells.map((cell, index): Frame => {
    const ink = inks[index];
    return { ...cell, page: 0, origin, duration: film.durations[index], ...(ink && { ink }) };
  });
  const grid: Grid = { width: film.width, height: film.height, left: 0, top: 0, gapX: 0, gapY: 0 };
  return {
    frames,
    animations: [{ name: 'all frames', frames: [...cells.keys()] }],
    grid,
    background,
  };
}

/** Removes the background of frames that were pictures of their own, each from its own edges. */
export function clearFrames(
  pixels: Pixels,
  cells: readonly Rectangle[],
  chosenColours: readonly number[] | undefined,
): Background {
  const background = findFilmBackground(pixels, cells, chosenColours);
  for (const cell of background.colours.length > 0 ? cells : []) {
    const frame = crop(pixels, cell);
    removeBackground(frame, background);
    paste(pixels, frame, cell);
  }
  return background;
}

function findFilmBackground(
  pixels: Pixels,
  cells: readonly Rectangle[],
  chosenColours: readonly number[] | undefined,
): Background {
  if (chosenColours) return findBackground(crop(pixels, cells[0]!), chosenColours);
  const sample = spread(cells, SAMPLED_FRAMES).map((cell) => crop(pixels, cell));
  // A frame of one colour may be empty or may be a tile, so it has no vote.
  const votes = sample.filter(hasTwoColours).map((frame) => findBackground(frame));
  const agrees = ({ colours: [a] }: Background, { colours: [b], tolerance }: Background): boolean =>
    a !== undefined && b !== undefined && distance(toWord(a), toWord(b)) <= tolerance;
  const winner = votes.find(
    (one) => 2 * votes.filter((other) => agrees(other, one)).length > votes.length,
  );
  return winner && !isScene(sample, winner) ? winner : { colours: [], tolerance: 0 };
}

function hasTwoColours(frame: Pixels): boolean {
  return wordsOf(frame).some((word, _, words) => word !== words[0]);
}

/** In rows, about as wide as high. */
function cellsOf({ width, height, durations }: Film): Rectangle[] {
  const square = Math.ceil(Math.sqrt((durations.length * height) / width));
  const columns = Math.min(square, durations.length, Math.floor(LIMITS.side / width));
  return durations.map((_, index) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  }));
}
