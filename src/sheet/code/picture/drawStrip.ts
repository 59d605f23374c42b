import { area, union, type Point, type Rectangle, type Size } from '../../../domain/geometry';
import { uprightSize, type Frame } from '../../../domain/sprite/Sheet';
import { blankPixels, type Pixels } from '../../pixels';
import { inkBounds } from '../../slicing/inkBounds';
import type { FoundRectangle } from '../Reading';

/** Frames side by side, upright, each with its origin at the same point of its cell. */
export interface Strip {
  readonly pixels: Pixels;
  readonly cell: Size;
  /** From one cell to the next. The gap keeps a neighbour from bleeding in. */
  readonly stride: number;
  /** How many of the image's pixels lie along one of the strip's. */
  readonly shrink: number;
}

const GAP = 4;
/** Along each side of a shrunk pixel, so that a huge rectangle costs no more than a small one. */
const MOST_SAMPLES = 4;
const LARGEST_TRIMMED = 512 * 512;

/**
 * What lies off its page stays empty, and so does a rectangle without a positive size. A lone page
 * serves every rectangle.
 */
export function drawStrip(
  pages: readonly Pixels[],
  rectangles: readonly FoundRectangle[],
  largest: Size,
  { isTrimmed = false } = {},
): Strip {
  const frames = rectangles.map(toFrame);
  const imageOf = ({ page }: Frame): Pixels => pages[page] ?? pages[0]!;
  const boxes = frames.flatMap(
    (frame) => (frame && boxOnStage(imageOf(frame), frame, isTrimmed)) ?? [],
  );
  const stage = boxes.length > 0 ? boxes.reduce(union) : { x: 0, y: 0, width: 1, height: 1 };
  const shrink = Math.ceil(Math.max(stage.width / largest.width, stage.height / largest.height));
  const cell = { width: Math.ceil(stage.width / shrink), height: Math.ceil(stage.height / shrink) };
  const stride = cell.width + GAP;
  const pixels = blankPixels({ width: stride * frames.length - GAP, height: cell.height });
  frames.forEach((frame, index) => {
    if (!frame) return;
    const image = imageOf(frame);
    const [left, top] = [stage.x + frame.origin.x, stage.y + frame.origin.y];
    for (let y = 0; y < cell.height; y++) {
      for (let x = 0; x < cell.width; x++) {
        const from = { x: left + x * shrink, y: top + y * shrink };
        const to = 4 * (y * pixels.width + index * stride + x);
        pixels.data.set(averageAt(image, frame, from, shrink), to);
      }
    }
  });
  return { pixels, cell, stride, shrink };
}

function toFrame(rectangle: FoundRectangle): Frame | undefined {
  const [x, y] = [Math.round(rectangle.x), Math.round(rectangle.y)];
  const [width, height] = [Math.round(rectangle.width), Math.round(rectangle.height)];
  const frame = { ...rectangle, x, y, width, height, origin: { x: 0, y: 0 } };
  const size = uprightSize(frame);
  const origin = rectangle.origin ?? { x: Math.floor(size.width / 2), y: size.height };
  frame.origin = { x: Math.round(origin.x), y: Math.round(origin.y) };
  const isSound = [x, y, width, height, frame.origin.x, frame.origin.y].every(Number.isSafeInteger);
  return isSound && width > 0 && height > 0 ? frame : undefined;
}

/** Measured from the frame's origin. */
function boxOnStage(image: Pixels, frame: Frame, isTrimmed: boolean): Rectangle | undefined {
  const { x, y } = frame.origin;
  if (!isTrimmed || frame.rotation || area(frame) > LARGEST_TRIMMED)
    return { x: -x, y: -y, ...uprightSize(frame) };
  const ink = inkBounds(image, frame);
  return ink && { ...ink, x: ink.x - frame.x - x, y: ink.y - frame.y - y };
}

/** The colour of a square of the upright frame. */
function averageAt(image: Pixels, frame: Frame, corner: Point, side: number): number[] {
  const { data } = image;
  const samples = Math.min(side, MOST_SAMPLES);
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let sample = 0; sample < samples * samples; sample++) {
    const across = corner.x + Math.floor((((sample % samples) + 0.5) * side) / samples);
    const down = corner.y + Math.floor(((Math.floor(sample / samples) + 0.5) * side) / samples);
    const at = placeInImage(image, frame, across, down);
    if (at < 0) continue;
    const weight = data[at + 3]!;
    red += weight * data[at]!;
    green += weight * data[at + 1]!;
    blue += weight * data[at + 2]!;
    alpha += weight;
  }
  return alpha ? [red / alpha, green / alpha, blue / alpha, alpha / samples ** 2] : [];
}

/** Where a pixel of the upright frame is in the image's bytes, or -1. */
function placeInImage(image: Size, frame: Frame, across: number, down: number): number {
  const { width, height, rotation = 0 } = frame;
  const isTurned = rotation % 180 !== 0;
  let x = isTurned ? down : across;
  let y = isTurned ? across : down;
  if (x < 0 || y < 0 || x >= width || y >= height) return -1;
  x = frame.x + (rotation === 90 || rotation === 180 ? width - 1 - x : x);
  y = frame.y + (rotation >= 180 ? height - 1 - y : y);
  return x < 0 || y < 0 || x >= image.width || y >= image.height ? -1 : 4 * (y * image.width + x);
}
