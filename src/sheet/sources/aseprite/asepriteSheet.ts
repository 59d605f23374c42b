// An .aseprite file as one image with its frames side by side, a row for each tag.

import type { Point } from '../../../domain/geometry';
import type { Frame, Sheet } from '../../../domain/sprite/Sheet';
import { freeName } from '../../../domain/text';
import { isLayerShown, type LayerChoice, type SheetLayer } from '../../layers';
import { blankPixels, paste, type Grid, type Pixels } from '../../pixels';
import { findAnimations } from '../atlas/animations';
import { expandTags } from '../atlas/tags';
import type { ImageInfo } from '../image/probeImage';
import { layOutRows, type Layout } from '../layOutRows';
import { drawFrames } from './drawFrames';
import { readSprite } from './readSprite';
import type { Sprite } from './Sprite';

export interface AsepriteSheet extends Sheet {
  readonly info: ImageInfo;
  readonly grid: Grid;
  readonly layers: readonly SheetLayer[];
}

/** All but the pixels. */
export function readAseprite(file: Uint8Array): AsepriteSheet {
  const sprite = readSprite(file);
  const { width, height } = sprite;
  const { size, boxes } = layOut(sprite);
  const origins = originsOf(sprite);
  // Corrections know a frame by its name, wherever a change of tags moves it on the sheet.
  const frames = sprite.frames.map(({ duration }, at): Frame => {
    return {
      ...boxes[at]!,
      page: 0,
      origin: origins[at]!,
      duration,
      name: `Aseprite frame ${at + 1}`,
    };
  });
  const tags = expandTags(sprite.tags, frames.length).filter((tag) => tag.frames.length > 0);
  return {
    info: { type: 'aseprite', ...size, frameCount: 1 },
    frames,
    animations:
      tags.length > 0
        ? findAnimations({ images: [], frames, tags })
        : [{ name: 'all frames', frames: [...frames.keys()] }],
    grid: { width, height, left: 0, top: 0, gapX: 0, gapY: 0 },
    layers: listLayers(sprite).filter((_, at) => !sprite.layers[at]!.isReference),
  };
}

export function drawAseprite(file: Uint8Array, choices?: readonly LayerChoice[]): Pixels {
  const sprite = readSprite(file);
  const { size, boxes } = layOut(sprite);
  const isShown = listLayers(sprite).map((layer) => isLayerShown(layer, choices));
  const sheet = blankPixels(size);
  let index = 0;
  for (const frame of drawFrames(sprite, isShown)) paste(sheet, frame, boxes[index++]!);
  return sheet;
}

function layOut({ width, height, frames, tags }: Sprite): Layout {
  // A tag within another, such as the part of a run that loops, stays in that one's row.
  const starts = new Set<number>();
  let end = -1;
  for (const { from, to } of tags.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (from > end) starts.add(from).add(to + 1);
    end = Math.max(end, to);
  }
  return layOutRows(frames.map((_, at) => ({ width, height, startsRow: starts.has(at) })));
}

/** The pivot of the first slice that has one in that frame, or else the nearest frame's. */
function originsOf({ width, height, frames, pivots }: Sprite): Point[] {
  const found = frames.map((): Point | undefined => undefined);
  for (const keys of pivots.toReversed()) {
    keys.forEach(({ frame, pivot }, at) => pivot && found.fill(pivot, frame, keys[at + 1]?.frame));
  }
  let last = found.find(Boolean) ?? { x: width / 2, y: height };
  return found.map((pivot) => (last = pivot ?? last));
}

function listLayers({ layers }: Sprite): SheetLayer[] {
  const paths: string[] = [];
  const taken = new Set<string>();
  return layers.map(({ name, parent, depth, isGroup, isVisible }) => {
    const group = parent === undefined ? '' : `${paths[parent]!}/`;
    const path = freeName(group + (name.slice(0, 100) || 'Layer'), taken);
    paths.push(path);
    taken.add(path);
    return { path, name: path.slice(group.length), depth, isGroup, isVisible };
  });
}
