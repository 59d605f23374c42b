import { clamp, type Point, type Size } from '../../domain/geometry';
import { DEFAULT_DURATION, uprightSize, type Frame, type Sheet } from '../../domain/sprite/Sheet';
import type { Grid } from '../pixels';
import { ATLAS_LIMITS, checkLimit } from '../sources/atlas/atlas';
import type { FrameExtras, Tag } from '../sources/atlas/jsonSchemas';
import { readAtlas } from '../sources/atlas/readAtlas';
import { round } from '../sources/atlas/unpackFrame';

interface SavedSheet {
  /** The image's file name. */
  readonly image: string;
  readonly size: Size;
  readonly sheet: Sheet;
  readonly grid?: Grid;
  readonly background?: readonly number[];
}

/** The full frame that all frames share, with their origins on one point. */
interface Canvas extends Size {
  readonly origin: Point;
}

/** Aseprite-style JSON that `readAtlas` turns back into the same sheet. */
export function writeAtlas({ image, size, sheet, grid, background }: SavedSheet): string {
  const { frames } = sheet;
  if (frames.length === 0) throw new Error('The sheet has no frames to save.');
  if (frames.some(({ page }) => page !== 0)) {
    throw new Error('The sheet has several pages, and an Aseprite atlas can hold only one.');
  }
  const { order, frameTags } = layOutTags(sheet);
  const canvas = sharedCanvas(frames);
  const frameExtras = order
    .map((index, at): [number, FrameExtras] => [
      at,
      index === at ? extrasOf(frames[index]!) : { copyOf: String(index) },
    ])
    .filter(([, extras]) => Object.keys(extras).length > 0);
  const meta = {
    app: 'Sidecade',
    version: '1',
    image,
    format: 'RGBA8888',
    size: { w: size.width, h: size.height },
    scale: '1',
    frameTags,
    layers: [],
    slices: [],
    sidecade: { grid, background, notes: Object.fromEntries(frameExtras) },
  };
  const lines = order.map((index, at) => JSON.stringify(entryFor(frames[index]!, at, canvas)));
  const metaText = JSON.stringify(meta, undefined, 2).replaceAll('\n', '\n  ');
  const text = `{\n  "frames": [\n    ${lines.join(',\n    ')}\n  ],\n  "meta": ${metaText}\n}\n`;
  checkLimit(text.length, ATLAS_LIMITS.characters, 'characters');
  return text;
}

/** Whether Save Atlas wrote this text. A damaged file counts as another program's. */
export function isOwnAtlas(text: string): boolean {
  try {
    return readAtlas(text)?.own === true;
  } catch {
    return false;
  }
}

/** A tag is a range, so any other animation gets copies of its frames at the end of the list. */
function layOutTags({ frames, animations }: Sheet): { order: number[]; frameTags: Tag[] } {
  const order = [...frames.keys()];
  const frameTags: Tag[] = [];
  for (const { name, frames: steps } of animations) {
    const [first] = steps;
    if (first === undefined) continue;
    const isRange = steps.every((index, i) => index === first + i);
    const from = isRange ? first : order.length;
    if (!isRange) for (const index of steps) order.push(index);
    checkLimit(order.length, ATLAS_LIMITS.entries, 'frames and copies of frames');
    frameTags.push({ name, from, to: from + steps.length - 1, direction: 'forward' });
  }
  return { order, frameTags };
}

/** Centred on the origin, so an engine that mirrors the full frame keeps the body in place. */
function sharedCanvas(frames: readonly Frame[]): Canvas {
  let [reach, above, below] = [0.5, 0, 0];
  for (const frame of frames) {
    const { width, height } = uprightSize(frame);
    reach = Math.max(reach, frame.origin.x, width - frame.origin.x);
    above = Math.max(above, frame.origin.y);
    below = Math.max(below, height - frame.origin.y);
  }
  const width = Math.ceil(2 * reach);
  return { width, height: Math.ceil(above + below) || 1, origin: { x: width / 2, y: above } };
}

function entryFor(frame: Frame, at: number, canvas: Canvas): object {
  const { width: w, height: h } = uprightSize(frame);
  // Loaders expect whole offsets, so the pivot holds the remaining fraction.
  const x = clamp(round(canvas.origin.x - frame.origin.x), 0, canvas.width - w);
  const y = clamp(round(canvas.origin.y - frame.origin.y), 0, canvas.height - h);
  return {
    // Phaser looks frames up by their number.
    filename: String(at),
    frame: { x: frame.x, y: frame.y, w, h },
    rotated: frame.rotation === 90 || frame.rotation === 270,
    trimmed: w !== canvas.width || h !== canvas.height,
    spriteSourceSize: { x, y, w, h },
    sourceSize: { w: canvas.width, h: canvas.height },
    pivot: { x: (x + frame.origin.x) / canvas.width, y: (y + frame.origin.y) / canvas.height },
    duration: frame.duration ?? DEFAULT_DURATION,
  };
}

function extrasOf({ name, duration, rotation, origin }: Frame): FrameExtras {
  const survivesRounding = round(origin.x, 1000) === origin.x && round(origin.y, 1000) === origin.y;
  return {
    ...(name !== undefined && { name }),
    ...(duration === DEFAULT_DURATION && { timed: true }),
    ...((rotation === 180 || rotation === 270) && { rotation }),
    ...(!survivesRounding && { origin }),
  };
}
