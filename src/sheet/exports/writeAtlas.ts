import { clamp, type Point, type Size } from '../../domain/geometry';
import { DEFAULT_DURATION, uprightSize, type Frame, type Sheet } from '../../domain/sprite/Sheet';
import type { Grid } from '../pixels';
import { ATLAS_LIMITS, checkLimit, type Atlas } from '../sources/atlas/atlas';
import type { FrameExtras } from '../sources/atlas/jsonSchemas';
import { round } from '../sources/atlas/unpackFrame';
import { untrimmedBox } from './frameBoxes';
import { layOutTags, type Copy } from './layOutTags';

export interface SavedSheet {
  /** The image's file name. */
  readonly image: string;
  readonly size: Size;
  readonly sheet: Sheet;
  readonly grid?: Grid;
  readonly background?: readonly number[];
  readonly exportOf?: Atlas['exportOf'];
  /** Whether each frame keeps its own untrimmed size, in place of one that all share. */
  readonly isPacked?: boolean;
}

/** The full frame that an entry is trimmed from, and where the origin lies in it. */
interface Canvas extends Size {
  readonly origin: Point;
}

/** Aseprite-style JSON that `readAtlas` turns back into the same sheet. */
export function writeAtlas(saved: SavedSheet): string {
  const { image, size, sheet, grid, background, exportOf, isPacked } = saved;
  const { frames } = sheet;
  if (frames.length === 0) throw new Error('The sheet has no frames to save.');
  if (frames.some(({ page }) => page !== 0)) {
    throw new Error('The sheet has several pages, and an Aseprite atlas can hold only one.');
  }
  const { copies, frameTags } = layOutTags(sheet);
  const shared = isPacked ? undefined : sharedCanvas(frames);
  const frameExtras = [...[...frames.map(extrasOf), ...copies.map(extrasOfCopy)].entries()].filter(
    ([, extras]) => Object.keys(extras).length > 0,
  );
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
    sidecade: { exportOf, isPacked, grid, background, notes: Object.fromEntries(frameExtras) },
  };
  const copied = copies.map(({ index, duration }) => ({
    ...frames[index]!,
    ...(duration !== undefined && { duration }),
  }));
  const lines = [...frames, ...copied].map((frame, at) =>
    JSON.stringify(entryFor(frame, at, shared ?? ownCanvas(frame))),
  );
  const metaText = JSON.stringify(meta, undefined, 2).replaceAll('\n', '\n  ');
  const text = `{\n  "frames": [\n    ${lines.join(',\n    ')}\n  ],\n  "meta": ${metaText}\n}\n`;
  checkLimit(text.length, ATLAS_LIMITS.characters, 'characters');
  return text;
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

function ownCanvas(frame: Frame): Canvas {
  const { x, y, width, height } = untrimmedBox(frame);
  return { width, height, origin: { x: frame.origin.x - x, y: frame.origin.y - y } };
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

function extrasOfCopy({ index, duration }: Copy): FrameExtras {
  return { copyOf: String(index), ...(duration !== undefined && { step: true }) };
}
