import { area, sharedArea, type Rectangle, type Size } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { Pixels } from '../../pixels';
import { flawOf, type Flaw } from '../checkRectangle';
import { FrameIndex } from '../FrameIndex';
import { mayTouch, mostShared, touches } from '../overlap';
import { countCutPixels, countInk, SAME_COLOUR } from './ink';
import { nudge } from './nudge';

export interface JudgedImage {
  /** With the background removed. */
  readonly pixels: Pixels;
  readonly frames: readonly Frame[];
}

/** What one rectangle holds, before the file's other rectangles have had their say. */
export interface Contents {
  readonly box: Rectangle;
  /**
   * `one`: a whole sprite. `two`: two of like size. `part`: a piece of something much larger.
   * `other`: a strip, a word, a scene or a tile, of which nothing bad is known.
   */
  readonly kind: Flaw | 'one' | 'two' | 'part' | 'other';
  /** The box of the sprite that it covers most of. */
  readonly main?: Rectangle;
  /** Where it would cut nothing, if that is close by. */
  readonly nudged?: Rectangle;
}

/** Across a corner, a misplaced rectangle touches four sprites. One that touches more is a scene. */
const MOST_TOUCHED = 4;
/** Something this many times as long as a rectangle is not the sprite that it was written for. */
const MUCH_LONGER = 1.6;

export function inspect(box: Rectangle, image: JudgedImage): Contents {
  const contents = inspectByFrames(box, image);
  const mayCut = ['other', 'part', 'cuts'].includes(contents.kind);
  const nudged = mayCut && nudge(box, image.pixels);
  return nudged ? { ...contents, kind: 'cuts', nudged } : contents;
}

/** Starts from the flaw that the frames' boxes show, and keeps it only if the pixels bear it out. */
function inspectByFrames(box: Rectangle, image: JudgedImage): Contents {
  const { pixels, frames } = image;
  const flaw = flawOf({ ...box, page: 0 }, frames, pixels);
  if (flaw === 'noSize' || flaw === 'leaves') return { box, kind: flaw };
  const index = FrameIndex.of(frames);
  const main = index.inks.best(
    (group) => (mayTouch(box, group) ? mostShared(box, group) : -1),
    (entry) => sharedArea(box, entry.box),
    { score: 1 },
  ).entry?.box;
  if (!main) return { box, kind: flaw === 'empty' && !countInk(pixels, box) ? flaw : 'other' };
  const as = (kind: Contents['kind']): Contents => ({ box, kind, main });
  if (area(box) === area(pixels)) return as('other');
  if (index.hasFrameAt(box)) return as('one');

  const touched = touchedBy(box, index);
  if (touched.length > 1 && cornerAsSize(box, image)) return as('several');
  const isStrip =
    touched.length > 2 && (box.width >= 3 * main.width || box.height >= 3 * main.height);
  const isScene = touched.length > MOST_TOUCHED && sharedArea(box, main) < area(box) / 3;
  if (isStrip || isScene) return as('other');
  if (flaw === 'cuts') {
    const cut = touched.filter(({ ink }) => isCut(box, ink!, pixels));
    if (cut.length > 0 && isOnLattice(box, main)) return as('other');
    if (cut.length > 0 && isMuchLonger(main, box)) {
      return as(followsSeam(box, main, pixels) ? 'other' : 'part');
    }
    if (cut.some((frame) => standsFree(frame, pixels) || slipsOff(box, frame))) return as('cuts');
    if (cut.length > 0) return as('other');
    if (!countInk(pixels, box)) return as('empty');
  }
  const held = touched.filter(({ ink }) => sharedArea(box, ink!) >= 0.4 * area(main));
  if (held.length === 2 && held.every((frame) => standsFree(frame, pixels))) return as('two');
  return as(held.length === 1 ? 'one' : 'other');
}

/** The sprite that it would hold if its size were its far corner. */
export function cornerAsSize(box: Rectangle, image: JudgedImage): Rectangle | undefined {
  const { x, y } = box;
  const meant = { x, y, width: box.width - x, height: box.height - y };
  if (x === 0 && y === 0) return undefined;
  const isFrame = touches(meant, meant) && FrameIndex.of(image.frames).hasFrameAt(meant);
  return isFrame && standsFree(meant, image.pixels) ? meant : undefined;
}

export function isMuchLonger(a: Size, b: Size): boolean {
  return a.width >= MUCH_LONGER * b.width || a.height >= MUCH_LONGER * b.height;
}

/** A few of them at most. */
function touchedBy(box: Rectangle, { inks }: FrameIndex): Frame[] {
  const touched: Frame[] = [];
  inks.find(
    (group) => mayTouch(box, group),
    (entry) => touches(box, entry.box) && touched.push(entry.item) > 4 * MOST_TOUCHED,
  );
  return touched;
}

/** A stray pixel is not missed from a large sprite. */
function isCut(box: Rectangle, ink: Rectangle, pixels: Pixels): boolean {
  return countCutPixels(pixels, box, ink) > (box.width + box.height) / 100;
}

/** Where art runs on past a frame, as in a tileset, the frame's edges are only a guess. */
function standsFree(frame: Rectangle, pixels: Pixels): boolean {
  return countCutPixels(pixels, frame) <= (frame.width + frame.height) / 16;
}

/** Tiles that touch are found as one sprite, which they then divide at multiples of 16. */
function isOnLattice(box: Rectangle, main: Rectangle): boolean {
  const along = (start: 'x' | 'y', length: 'width' | 'height'): boolean => {
    const offset = box[start] - main[start];
    if (offset <= 0 && offset + box[length] >= main[length]) return true;
    return [offset, box[length], main[length]].every((each) => each % 16 === 0);
  };
  return area(box) < area(main) && along('x', 'width') && along('y', 'height');
}

/** Where two sprites touch, few pixels meet, or the colour changes. */
function followsSeam(box: Rectangle, main: Rectangle, pixels: Pixels): boolean {
  const alike = countCutPixels(pixels, box, main, SAME_COLOUR);
  const side = Math.min(box.width, box.height);
  return alike < side / 3 || alike < 0.6 * countCutPixels(pixels, box, main);
}

/** A tile's size, a little off its place, and off the grid that this size would make. */
function slipsOff(box: Rectangle, tile: Frame): boolean {
  const { x, y, width, height } = box;
  return (
    width === tile.width &&
    height === tile.height &&
    sharedArea(box, tile) >= 0.7 * area(tile) &&
    (x % width !== 0 || y % height !== 0)
  );
}
